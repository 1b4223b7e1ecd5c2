// The size is n. The arguments are those of lamps::draw_puzzle.
#include "../draw_board.hpp"

void generate(const lj::Recipe& recipe, lj::Random& random, lj::Writer& out) {
  const lamps::Puzzle puzzle = lamps::draw_puzzle(recipe, random, {1, recipe.size});
  out.line(recipe.size);
  lamps::write_board(out, puzzle.start);
  lamps::write_board(out, puzzle.target);
}

int main(int argc, char** argv) { return lj::run_generator(argc, argv, generate); }
