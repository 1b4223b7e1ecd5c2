#include <map>

#include <gtest/gtest.h>
#include <lampjudge/random.hpp>

namespace lj {
namespace {

// Every pinned hash in every kit depends on these, which are SplitMix64's first outputs.
TEST(Random, GivesTheSameNumbersEverywhere) {
  Random random(0);
  for (int round = 0; round < 3; ++round) random.between(INT64_MIN, INT64_MAX);
  EXPECT_EQ(random.draws(), (Draws{0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F}));
  EXPECT_EQ(Random(0).between(1, 1000), 1 + 0xE220A8397B1DCDAF % 1000);
}

TEST(Random, CoversItsRangeEvenly) {
  Random random(1);
  std::map<long long, int> counts;
  for (int round = 0; round < 5000; ++round) ++counts[random.between(-2, 2)];
  EXPECT_EQ(counts.size(), 5U);
  for (long long value = -2; value <= 2; ++value) EXPECT_NEAR(counts[value], 1000, 120);
  EXPECT_THROW(random.between(1, 0), std::invalid_argument);
}

TEST(Random, KeepsToItsChances) {
  Random random(2);
  for (const int percent : {0, 10, 100}) {
    int hits = 0;
    for (int round = 0; round < 5000; ++round) hits += random.chance(percent);
    EXPECT_NEAR(hits, 50 * percent, percent == 10 ? 80 : 0);
  }
}

TEST(Random, ReplaysDrawsWithinTheRangesNowAskedFor) {
  Random random(Draws{3, UINT64_MAX, 7});
  EXPECT_EQ(random.between(10, 20), 13);
  EXPECT_EQ(random.between(10, 20), 20);
  EXPECT_TRUE(random.chance(50));
  EXPECT_EQ(random.between(10, 20), 10);
  EXPECT_FALSE(random.chance(50));
  EXPECT_EQ(random.draws(), (Draws{3, 10, 1, 0, 0}));
}

}  // namespace
}  // namespace lj
