#include <algorithm>
#include <set>

#include <gmock/gmock.h>
#include <lampjudge/random.hpp>

#include "kit_tests/lamp_problems.hpp"
#include "kit_tests/program.hpp"

namespace lampjudge::kit_tests {
namespace {

using testing::HasSubstr;

std::vector<Frame> generate(const Problem& problem, const std::vector<Frame>& requests) {
  return Program(problem.folder.filename(), "generator").ask(requests);
}

// Valid, and already in the form that the validator would give.
void expect_valid(const Problem& problem, const std::vector<Frame>& requests) {
  std::vector<Frame> inputs;
  for (const Frame& reply : generate(problem, requests)) {
    ASSERT_EQ(reply[0], "ok") << problem.id << ": " << reply[1];
    inputs.push_back({reply[1]});
  }
  const std::vector<Frame> replies = Program(problem.folder.filename(), "validator").ask(inputs);
  for (std::size_t index = 0; index < replies.size(); ++index) {
    SCOPED_TRACE(problem.id + " at size " + requests[index][2]);
    ASSERT_EQ(replies[index][0], "ok") << replies[index][1];
    ASSERT_TRUE(replies[index][1] == inputs[index][0]);
    ASSERT_NE(problem.find_group(replies[index][2]), nullptr);
  }
}

TEST(Generators, MakeValidInputsAtEverySize) {
  for (const Problem& problem : lamp_problems()) {
    std::vector<Frame> requests{{"seed", "1", std::to_string(problem.max_size)}};
    for (int size = 1; size <= std::min(problem.max_size, 300LL); ++size) {
      for (int round = 0; round < 4; ++round) {
        requests.push_back({"seed", std::to_string(requests.size()), std::to_string(size)});
      }
      Frame& race = requests.emplace_back(requests.back());
      race.insert(race.end(), problem.speed_arguments.begin(), problem.speed_arguments.end());
    }
    expect_valid(problem, requests);
  }
}

TEST(Generators, MakeValidInputsFromAnyDraws) {
  lj::Random random(4);
  for (const Problem& problem : lamp_problems()) {
    std::vector<Frame> requests;
    for (int round = 0; round < 300; ++round) {
      lj::Draws draws(round % 100);
      for (std::uint64_t& draw : draws) draw = random.between(-1, 1 << random.between(0, 20));
      requests.push_back(
          {"replay",
           std::string(reinterpret_cast<const char*>(draws.data()), draws.size() * sizeof draws[0]),
           std::to_string(random.between(1, std::min(problem.max_size, 40LL)))});
    }
    expect_valid(problem, requests);
  }
}

TEST(Generators, GiveTheSameInputFromASeedAndFromItsRecordedDraws) {
  for (const Problem& problem : lamp_problems()) {
    for (const char* seed : {"1", "2", "3"}) {
      const std::vector<Frame> made =
          generate(problem, {{"seed", seed, "17"}, {"record", seed, "17"}});
      EXPECT_EQ(made[0][1], made[1][1]) << problem.id;
      EXPECT_EQ(generate(problem, {{"replay", made[1][2], "17"}})[0], made[1]) << problem.id;
    }
  }
}

// A search for a counterexample finds only what the generator can make.
TEST(Generators, ReachEveryInputOfASmallSize) {
  struct Reach {
    int problem;
    const char* size;
    std::size_t inputs;
  };
  for (const auto& [problem, size, inputs] :
       {Reach{2, "20", 11}, {5, "3", 64}, {6, "5", 9}, {8, "2", 16 + 16 + 256}, {9, "5", 9}}) {
    std::vector<Frame> requests(problem == 8 ? 12000 : 2000);
    for (std::size_t seed = 0; seed < requests.size(); ++seed) {
      requests[seed] = {"seed", std::to_string(seed), size};
    }
    std::set<std::string> seen;
    for (const Frame& reply : generate(lamp_problem(problem), requests)) seen.insert(reply[1]);
    EXPECT_EQ(seen.size(), inputs) << "problem " << problem;
  }
}

TEST(Generators, RunByHand) {
  Program generator("06-light-grid", "generator");
  EXPECT_EQ(generator.run({"1", "7", "rows=3"}, "").output, "3 7\n");
  for (const std::vector<std::string>& arguments : {Frame{}, Frame{"1", "large"}}) {
    const Program::Result result = generator.run(arguments, "");
    EXPECT_EQ(result.exit_status, 2);
    EXPECT_THAT(result.errors, HasSubstr("usage: generator SEED SIZE"));
  }
}

}  // namespace
}  // namespace lampjudge::kit_tests
