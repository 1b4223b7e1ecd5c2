#include "kit_tests/oracle.hpp"

#include <gtest/gtest.h>

namespace lampjudge::kit_tests {
namespace {

TEST(Oracle, APressTogglesItsNeighboursAndDoesNotWrap) {
  const Shape shape{3, 3};
  EXPECT_EQ(shape.toggled_by(Shape::parse("000 010 000")), Shape::parse("010 111 010"));
  EXPECT_EQ(shape.toggled_by(Shape::parse("001 000 000")), Shape::parse("011 001 000"));
  EXPECT_EQ(shape.toggled_by(Shape::parse("000 100 100")), Shape::parse("100 010 010"));
}

TEST(Oracle, EliminationAgreesWithTryingEverySetOfPresses) {
  lj::Random random(1);
  for (const Shape shape : shapes_up_to(8, 8, 16)) {
    for (const Lamps& wanted :
         {shape.random_lamps(random), shape.toggled_by(shape.random_lamps(random))}) {
      ASSERT_EQ(shape.fewest_by_elimination(wanted), shape.fewest_by_enumeration(wanted))
          << shape.text(wanted);
    }
  }
}

}  // namespace
}  // namespace lampjudge::kit_tests
