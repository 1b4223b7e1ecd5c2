// The size is the longer side. The arguments are those of lamps::draw_shape and lamps::draw_puzzle.
#include <lampjudge/limits.hpp>

#include "../draw_board.hpp"

void generate(const lj::Recipe& recipe, lj::Random& random, lj::Writer& out) {
  const lamps::Shape shape =
      lamps::draw_shape(recipe, random, {limits::max_side, limits::max_side});
  const lamps::Puzzle puzzle = lamps::draw_puzzle(recipe, random, shape);
  out.line(shape.rows, shape.columns);
  lamps::write_board(out, puzzle.start);
  lamps::write_board(out, puzzle.target);
}

int main(int argc, char** argv) { return lj::run_generator(argc, argv, generate); }
