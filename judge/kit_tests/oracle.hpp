// The game, straight from its rule, with no code or method shared with the solutions and checkers.
#pragma once

#include <bitset>
#include <string>
#include <vector>

#include <lampjudge/random.hpp>

namespace lampjudge::kit_tests {

// Lamp (row, column) is bit row * columns + column.
using Lamps = std::bitset<1024>;

inline constexpr int unsolvable = -1;

struct Shape {
  int rows = 1;
  int columns = 1;

  int size() const { return rows * columns; }
  Lamps all_lit() const { return ~Lamps() >> (Lamps().size() - size()); }
  Lamps random_lamps(lj::Random& random) const;
  Lamps toggled_by(const Lamps& presses) const;

  // The size of the smallest set of presses that toggles exactly `wanted`, or `unsolvable`.
  int fewest_by_enumeration(const Lamps& wanted) const;
  // The same from one equation for each lamp, which also suits large boards.
  int fewest_by_elimination(const Lamps& wanted) const;

  std::string line() const;
  std::string text(const Lamps& lamps) const;
  // The number of presses, and then the presses.
  std::string answer(const Lamps& presses) const;
  // The bits in `text`, whatever stands between them.
  static Lamps parse(std::string_view text);
};

std::vector<Shape> shapes_up_to(int most_rows, int most_columns, int most_lamps = 1024);

// A test of one of the problems whose output is -1, or a count and the presses.
struct Puzzle {
  std::string input;
  Shape shape;
  Lamps wanted;  // The lamps to toggle.
};

Puzzle light_row(int length);
Puzzle light_grid(Shape shape);
Puzzle row_to_row(int length, const Lamps& start, const Lamps& target);
Puzzle grid_to_grid(Shape shape, const Lamps& start, const Lamps& target);

// Problem 9's rule: whether pressing below each dark lamp, after `first_row`, lights the board.
bool first_row_lights(Shape shape, std::string_view first_row);

}  // namespace lampjudge::kit_tests
