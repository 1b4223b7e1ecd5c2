// The size is n. The argument "d=3" fixes d.
#include <algorithm>

#include "../draw_board.hpp"

void generate(const lj::Recipe& recipe, lj::Random& random, lj::Writer& out) {
  // Presses overlap or touch only when d is small, so half of the inputs have such a d.
  const long long half = recipe.size / 2;
  const long long most = random.chance(50) ? std::min(half, 4LL) : half;
  out.line(recipe.size, lamps::setting(recipe, "d").value_or(random.between(0, most)));
}

int main(int argc, char** argv) { return lj::run_generator(argc, argv, generate); }
