// The grid has at most `size` lit lamps, or is made by at most `size` presses.
// Arguments: "lamps" or "presses", and a texture.
#include <array>
#include <string_view>

#include <lampjudge/limits.hpp>

#include "../draw_board.hpp"

void generate(const lj::Recipe& recipe, lj::Random& random, lj::Writer& out) {
  constexpr std::array<std::string_view, 2> kinds{"lamps", "presses"};
  const bool pressed = lamps::choose(recipe, random, kinds) == "presses";
  lamps::Texture texture(recipe, random);
  const lamps::Board dark(limits::rows, limits::columns);
  lamps::Board chosen = dark;
  // The walk starts anywhere, or the ones of a small size would all lie in the first rows.
  const long long lamp_count = limits::rows * limits::columns;
  const long long first = random.between(0, lamp_count - 1);
  for (long long step = 0; step < lamp_count; ++step) {
    const bool wanted = texture.next(random);
    chosen.bits[(first + step) % lamp_count] = wanted && chosen.ones() < recipe.size;
  }
  lamps::write_board(out, pressed ? lamps::after_presses(dark, chosen) : chosen);
}

int main(int argc, char** argv) { return lj::run_generator(argc, argv, generate); }
