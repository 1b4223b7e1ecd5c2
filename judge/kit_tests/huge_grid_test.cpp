// Problem 9's solutions, where they are likeliest to go wrong: rectangles and singular sizes.
#include <algorithm>

#include <gtest/gtest.h>

#include "kit_tests/oracle.hpp"
#include "kit_tests/program.hpp"

namespace lampjudge::kit_tests {
namespace {

constexpr const char* huge_grid = "09-huge-grid";

std::vector<std::string> first_rows(const std::string& name, const std::vector<Shape>& shapes) {
  std::vector<std::string> inputs;
  inputs.reserve(shapes.size());
  for (const Shape shape : shapes) inputs.push_back(shape.line());
  return Program(huge_grid, name).solve(inputs);
}

// Boards too large for the oracle go to the checker, which chases them.
void expect_checker_accepts(const std::vector<Shape>& shapes,
                            const std::vector<std::string>& outputs) {
  std::vector<Frame> requests(shapes.size());
  for (std::size_t index = 0; index < shapes.size(); ++index) {
    requests[index] = {shapes[index].line(), outputs[index], "", "printed"};
  }
  const std::vector<Frame> replies = Program(huge_grid, "checker").ask(requests);
  for (std::size_t index = 0; index < shapes.size(); ++index) {
    ASSERT_EQ(replies[index][0], "ok") << shapes[index].line() << replies[index].back();
  }
}

std::vector<Shape> random_shapes(int count, int longest, std::uint64_t seed) {
  lj::Random random(seed);
  // Sides of the form k * 2^j - 1 give large common factors, and the halving gives thin boards.
  const auto side = [&] {
    const int drawn = random.between(1, longest >> random.between(0, 4));
    return std::min(longest, random.chance(50) ? drawn : drawn | ((1 << random.between(1, 7)) - 1));
  };
  std::vector<Shape> shapes(count);
  for (Shape& shape : shapes) shape = {side(), side()};
  return shapes;
}

TEST(HugeGrid, EverySolutionLightsSmallBoards) {
  std::vector<Shape> shapes = shapes_up_to(12, 12);
  for (const int side : {19, 30, 31, 32, 33, 63, 64, 65, 127, 128, 129}) {
    shapes.insert(shapes.end(), {{side, side}, {1, side}, {side, 1}, {side + 1, side}});
  }
  for (const char* name : {"array", "bitwise", "polynomial", "polynomial_portable"}) {
    const std::vector<std::string> rows = first_rows(name, shapes);
    for (std::size_t index = 0; index < shapes.size(); ++index) {
      const Shape shape = shapes[index];
      ASSERT_EQ(rows[index].substr(shape.columns), "\n") << name << " on " << shape.line();
      ASSERT_TRUE(first_row_lights(shape, rows[index])) << name << " on " << shape.line();
    }
  }
}

// A singular board has many answers, so two rows may differ only if each lights the board.
TEST(HugeGrid, PolynomialsAndEliminationBothSolveRandomRectangles) {
  const std::vector<Shape> shapes = random_shapes(400, 1500, 9);
  const std::vector<std::string> by_elimination = first_rows("bitwise", shapes);
  const std::vector<std::string> by_polynomials = first_rows("polynomial", shapes);
  expect_checker_accepts(shapes, by_elimination);
  expect_checker_accepts(shapes, by_polynomials);
  EXPECT_NE(by_elimination, by_polynomials) << "no board was singular";
  EXPECT_EQ(first_rows("polynomial_portable", shapes), by_polynomials);
}

// Only here are the polynomials long enough for Karatsuba's method and the split division.
TEST(HugeGrid, BothMultiplicationsSolveLargeAndSingularBoards) {
  std::vector<Shape> shapes = random_shapes(60, 30000, 10);
  for (const int side : {4999, 19999, 65534, 65535, 81919, 100000}) shapes.push_back({side, side});
  shapes.insert(shapes.end(), {{1, 100000}, {100000, 1}, {3100, 99999}, {99999, 3100}});
  const std::vector<std::string> rows = first_rows("polynomial", shapes);
  expect_checker_accepts(shapes, rows);
  EXPECT_TRUE(first_rows("polynomial_portable", shapes) == rows);
}

}  // namespace
}  // namespace lampjudge::kit_tests
