// The size is the longer side. The arguments are those of lamps::draw_shape.
//
// A search stops at its first solution, so on squares its time jumps about with the size. The race
// in problem.json has 348 rows, where for n from 10 to 24 that solution always comes late.
#include <lampjudge/limits.hpp>

#include "../draw_board.hpp"

void generate(const lj::Recipe& recipe, lj::Random& random, lj::Writer& out) {
  const lamps::Shape shape = lamps::draw_shape(recipe, random, {limits::max_m, limits::max_n});
  out.line(shape.rows, shape.columns);
}

int main(int argc, char** argv) { return lj::run_generator(argc, argv, generate); }
