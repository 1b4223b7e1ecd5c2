#include "kit_tests/oracle.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace lampjudge::kit_tests {
namespace {

constexpr int most_free_choices = 20;

std::vector<int> reach_of(Shape shape, int lamp) {
  std::vector<int> reached{lamp};
  if (lamp % shape.columns > 0) reached.push_back(lamp - 1);
  if ((lamp + 1) % shape.columns > 0) reached.push_back(lamp + 1);
  if (lamp >= shape.columns) reached.push_back(lamp - shape.columns);
  if (lamp + shape.columns < shape.size()) reached.push_back(lamp + shape.columns);
  return reached;
}

struct Move {
  Lamps presses;
  Lamps toggled;

  void add(const Move& other) {
    presses ^= other.presses;
    toggled ^= other.toggled;
  }
};

Move single_press(Shape shape, int lamp) {
  Move move{Lamps().set(lamp), {}};
  for (const int reached : reach_of(shape, lamp)) move.toggled.set(reached);
  return move;
}

// Adds each subset of `choices` to `move`, and counts the presses of those that toggle nothing.
int fewest_among(Move move, const std::vector<Move>& choices) {
  if (choices.size() > most_free_choices) throw std::length_error("too many subsets to try");
  int fewest = unsolvable;
  for (unsigned subset = 0; subset < 1U << choices.size(); ++subset) {
    if (subset > 0) move.add(choices[std::countr_zero(subset)]);
    if (move.toggled.any()) continue;
    const int count = move.presses.count();
    if (fewest == unsolvable || count < fewest) fewest = count;
  }
  return fewest;
}

}  // namespace

Lamps Shape::random_lamps(lj::Random& random) const {
  const int percent = random.between(0, 10) * 10;
  Lamps lamps;
  for (int lamp = 0; lamp < size(); ++lamp) lamps[lamp] = random.chance(percent);
  return lamps;
}

Lamps Shape::toggled_by(const Lamps& presses) const {
  Lamps toggled;
  for (int lamp = 0; lamp < size(); ++lamp) {
    if (presses[lamp]) toggled ^= single_press(*this, lamp).toggled;
  }
  return toggled;
}

int Shape::fewest_by_enumeration(const Lamps& wanted) const {
  std::vector<Move> presses(size());
  for (int lamp = 0; lamp < size(); ++lamp) presses[lamp] = single_press(*this, lamp);
  return fewest_among({{}, wanted}, presses);
}

int Shape::fewest_by_elimination(const Lamps& wanted) const {
  std::vector<Move> pivots(size());  // By the first lamp that they toggle.
  // Returns the first lamp that no pivot can clear.
  const auto reduce = [&](Move& move) {
    int lamp = 0;
    for (; lamp < size(); ++lamp) {
      if (move.toggled.test(lamp)) move.add(pivots[lamp]);
      if (move.toggled.test(lamp)) break;
    }
    return lamp;
  };
  std::vector<Move> quiet;
  for (int lamp = 0; lamp < size(); ++lamp) {
    Move move = single_press(*this, lamp);
    const int first = reduce(move);
    (first < size() ? pivots[first] : quiet.emplace_back()) = move;
  }
  Move solution{{}, wanted};
  return reduce(solution) < size() ? unsolvable : fewest_among(solution, quiet);
}

std::string Shape::line() const {
  return std::to_string(rows) + ' ' + std::to_string(columns) + '\n';
}

std::string Shape::text(const Lamps& lamps) const {
  std::string text;
  for (int lamp = 0; lamp < size(); ++lamp) {
    text += lamps[lamp] ? '1' : '0';
    text += (lamp + 1) % columns == 0 ? '\n' : ' ';
  }
  return text;
}

std::string Shape::answer(const Lamps& presses) const {
  return std::to_string(presses.count()) + '\n' + text(presses);
}

Lamps Shape::parse(std::string_view text) {
  Lamps lamps;
  int lamp = 0;
  for (const char symbol : text) {
    if (symbol == '0' || symbol == '1') lamps.set(lamp++, symbol == '1');
  }
  return lamps;
}

std::vector<Shape> shapes_up_to(int most_rows, int most_columns, int most_lamps) {
  std::vector<Shape> shapes;
  for (int rows = 1; rows <= most_rows; ++rows) {
    for (int columns = 1; columns <= std::min(most_columns, most_lamps / rows); ++columns) {
      shapes.push_back({rows, columns});
    }
  }
  return shapes;
}

Puzzle light_row(int length) {
  const Shape shape{1, length};
  return {std::to_string(length) + '\n', shape, shape.all_lit()};
}

Puzzle light_grid(Shape shape) { return {shape.line(), shape, shape.all_lit()}; }

Puzzle row_to_row(int length, const Lamps& start, const Lamps& target) {
  const Shape shape{1, length};
  return {light_row(length).input + shape.text(start) + shape.text(target), shape, start ^ target};
}

Puzzle grid_to_grid(Shape shape, const Lamps& start, const Lamps& target) {
  return {shape.line() + shape.text(start) + shape.text(target), shape, start ^ target};
}

bool first_row_lights(Shape shape, std::string_view first_row) {
  std::string lamps(shape.size(), '0');
  for (int lamp = 0; lamp < shape.size(); ++lamp) {
    const bool pressed =
        lamp < shape.columns ? first_row.at(lamp) == '1' : lamps[lamp - shape.columns] == '0';
    if (!pressed) continue;
    for (const int reached : reach_of(shape, lamp)) lamps[reached] ^= 1;
  }
  return lamps.find('0') == std::string::npos;
}

}  // namespace lampjudge::kit_tests
