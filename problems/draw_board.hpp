// What the generators share. Choices of mode are drawn first, and then the same number of draws
// for each lamp in turn, so that the judge can shrink an input by deleting or lowering draws.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <lampjudge/generator.hpp>

#include "board.hpp"

namespace lamps {

// The value of an argument such as "rows=60".
inline std::optional<long long> setting(const lj::Recipe& recipe, const std::string& name) {
  for (const std::string& argument : recipe.arguments) {
    if (argument.starts_with(name + "=")) return std::stoll(argument.substr(name.size() + 1));
  }
  return std::nullopt;
}

// The first of `names` that the recipe has as an argument, or else one drawn at random.
template <std::size_t count>
std::string_view choose(const lj::Recipe& recipe, lj::Random& random,
                        const std::array<std::string_view, count>& names) {
  for (const std::string_view name : names) {
    if (recipe.has(name)) return name;
  }
  return names[random.between(0, count - 1)];
}

struct Shape {
  long long rows = 1;
  long long columns = 1;
};

// The longer side is the size. Arguments: "square"; or "rows=M" or "columns=N", which fix one
// side and make the size the other.
inline Shape draw_shape(const lj::Recipe& recipe, lj::Random& random, Shape most) {
  const long long rows = std::min(recipe.size, most.rows);
  const long long columns = std::min(recipe.size, most.columns);
  if (const auto fixed = setting(recipe, "rows")) return {*fixed, columns};
  if (const auto fixed = setting(recipe, "columns")) return {rows, *fixed};
  if (recipe.has("square")) return {std::min(rows, columns), std::min(rows, columns)};
  const bool tall = random.chance(50);
  if (rows > columns || (rows == columns && tall)) return {rows, random.between(1, columns)};
  return {random.between(1, rows), columns};
}

// A stream of bits, one draw each. Arguments: "mixed", "sparse", "dense", "runs", "zeros", "ones".
class Texture {
 public:
  Texture(const lj::Recipe& recipe, lj::Random& random) : name_(choose(recipe, random, names)) {}

  std::uint8_t next(lj::Random& random) {
    const bool drawn = random.chance(percent_);
    last_ = in_runs_ ? last_ != drawn : drawn;
    return last_;
  }

 private:
  static constexpr std::array<std::string_view, 8> names{"mixed", "mixed", "mixed", "sparse",
                                                         "dense", "runs",  "zeros", "ones"};

  static int percent_of(std::string_view name) {
    if (name == "mixed") return 50;
    if (name == "dense") return 90;
    if (name == "zeros") return 0;
    return name == "ones" ? 100 : 10;
  }

  std::string_view name_;
  int percent_ = percent_of(name_);
  bool in_runs_ = name_ == "runs";
  bool last_ = false;
};

// Arguments: a texture, and how the target is made:
//   "unrelated"  drawn as the start is;
//   "solvable"   the start after some presses;
//   "near-miss"  that with the last lamp toggled, which is unsolvable in a row with n mod 3 = 2;
//   "equal"      the start.
inline Puzzle draw_puzzle(const lj::Recipe& recipe, lj::Random& random, Shape shape) {
  constexpr std::array<std::string_view, 8> kinds{"unrelated", "unrelated", "unrelated", "solvable",
                                                  "solvable",  "solvable",  "near-miss", "equal"};
  const std::string_view kind = choose(recipe, random, kinds);
  Texture start_texture(recipe, random);
  Texture second_texture(recipe, random);
  Board start(shape.rows, shape.columns);
  Board second = start;
  for (std::size_t lamp = 0; lamp < start.bits.size(); ++lamp) {
    start.bits[lamp] = start_texture.next(random);
    second.bits[lamp] = second_texture.next(random);
  }
  if (kind == "unrelated") return {start, second};
  if (kind == "equal") return {start, start};
  Board target = after_presses(start, second);
  if (kind == "near-miss") target.bits.back() ^= 1;
  return {start, target};
}

inline void write_board(lj::Writer& out, const Board& board) {
  for (long long row = 0; row < board.rows; ++row) {
    out.line(std::span(board.bits).subspan(row * board.columns, board.columns));
  }
}

}  // namespace lamps
