#include "test_support/sum_kit.hpp"

namespace lampjudge {
namespace {

using testing::HasSubstr;

class Harden : public testing::Test {
 protected:
  Harden() { write_sum_kit(kit); }

  Json harden(std::vector<std::string> words, int status) {
    words.insert(words.begin(), {"harden", "sum", "--json"});
    const Finished run = kit.judge(words);
    EXPECT_EQ(run.status, status) << run;
    return run.json();
  }

  Workspace kit;
};

TEST_F(Harden, FindsTheTestThatAClassShowsToBeMissing) {
  kit.write("class/ann.c", sum_solution());
  kit.write("class/bob.c", sum_solution("++sum;"));
  kit.write("class/cy/a.c", sum_solution("sum += n == 40;"));
  kit.write("class/di.py", "n = int(input())\nprint(sum(map(int, input().split())) + (n == 999))");
  const Json found = harden({"class", "--mutants", "0", "--save", "--hidden"}, 1);
  EXPECT_EQ(found["given"],
            Json({{"caught", 1}, {"missed", 2}, {"no_failure_found", 1}, {"not_compiled", 0}}));
  EXPECT_EQ(found["survivors"][0]["failure"], nullptr);
  EXPECT_THAT(found["survivors"][1]["failure"]["input"].get<std::string>(),
              testing::StartsWith("40\n0 0 0 0"));
  EXPECT_EQ(found["saved"].size(), 2);
  EXPECT_TRUE(kit.has("testdata/01-sum/hidden/2.in"));
  EXPECT_EQ(harden({"class", "--mutants", "0"}, 0)["given"]["caught"], 3);
}

TEST_F(Harden, MutatesTheRightSolutionsAndRepeatsUnderASeed) {
  // No test has n = 4, so none can tell whether the fourth number is counted.
  kit.write("solutions/01-sum/bitwise.cpp", sum_solution("if (n == 4) sum -= number;\n"
                                                         "if (n == 4) sum += number;"));
  const Json found = harden({"--mutants", "16", "--seed", "2", "-j", "2"}, 1);
  EXPECT_GT(found["mutants"]["caught"], 0);
  EXPECT_GT(found["mutants"]["missed"], 0);
  EXPECT_EQ(found, harden({"--mutants", "16", "--seed", "2", "-j", "1"}, 1));
  const Finished shown = kit.judge({"harden", "sum", "--mutants", "16", "--seed", "2", "--save"});
  EXPECT_THAT(shown.out, HasSubstr("Missed: bitwise.cpp, line "));
  EXPECT_THAT(shown.out, HasSubstr("  - if (n == 4) sum"));
  EXPECT_EQ(harden({"--mutants", "16", "--seed", "2"}, 0)["mutants"]["no_failure_found"],
            found["mutants"]["no_failure_found"]);
}

TEST_F(Harden, StopsAMutantAtSeveralSizesAndReachesTheEdges) {
  fs::remove_all(kit.path() / "testdata/01-sum/handwritten");
  kit.write("testdata/01-sum/handwritten/four.in", "4\n0 0 0 0\n");
  kit.write("testdata/01-sum/sample/1.in", "2\n0 0\n");
  kit.write("testdata/01-sum/sample/1.ans", "0\n");
  fs::remove(kit.path() / "testdata/01-sum/generated.json");
  const Json found = harden({"--mutants", "12", "--save"}, 1);
  std::vector<int> counts;
  for (const Json& test : found["new_tests"]) counts.push_back(std::stoi(test.value("input", "")));
  EXPECT_EQ(std::ranges::count(counts, 1), 2);
  EXPECT_THAT(counts, testing::IsSupersetOf({3, 1000}));
  for (const Json& survivor : found["survivors"]) {
    if (!survivor["failure"].is_null()) {
      EXPECT_GE(survivor["failure"]["stopped_by"].size(), 3);
    }
  }
  // The largest is kept as a recipe, whose hashes hold when it is made again.
  EXPECT_EQ(found["saved"].back()["name"], "generated/harden");
  EXPECT_EQ(harden({"--mutants", "12"}, 0)["new_tests"].size(), 0);
}

TEST_F(Harden, SaysWhatItLacks) {
  EXPECT_THAT(kit.judge({"harden", "sum", "--mutants", "0"}).err, HasSubstr("no program to try"));
  kit.write("plain/1.in", "1\n");
  kit.write("plain/1.ans", "1\n");
  EXPECT_THAT(kit.judge({"harden", "plain"}).err, HasSubstr("no generator"));
}

}  // namespace
}  // namespace lampjudge
