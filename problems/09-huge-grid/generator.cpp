// The size is the longer side. The arguments are those of lamps::draw_shape.
#include <lampjudge/limits.hpp>

#include "../draw_board.hpp"

void generate(const lj::Recipe& recipe, lj::Random& random, lj::Writer& out) {
  const lamps::Shape shape =
      lamps::draw_shape(recipe, random, {limits::max_side, limits::max_side});
  out.line(shape.rows, shape.columns);
}

int main(int argc, char** argv) { return lj::run_generator(argc, argv, generate); }
