#include <thread>

#include "test_support/sum_kit.hpp"

namespace lampjudge {
namespace {

using testing::HasSubstr;
using testing::Not;

class Explain : public testing::Test {
 protected:
  Explain() { write_sum_kit(kit); }

  // The explanation of a solution that runs `statements`, on its line 6, before it prints.
  Json explain(const std::string& statements, const std::string& file = "a.c") {
    kit.write(file, sum_solution(statements));
    const Finished run = kit.judge({"submit", "sum", file, "--json"});
    EXPECT_EQ(run.status, 1) << run;
    return run.json()["explanation"];
  }

  void remove_solutions() {
    fs::remove_all(kit.path() / "solutions/01-sum");
    fs::remove(kit.path() / "testdata/01-sum/generated.json");
    kit.write("problems/01-sum/problem.json", R"({"format": 1, "title": "Sum",
      "time_limit_seconds": 1, "memory_limit_mib": 64, "limits": {"max_n": 1000},
      "groups": [{"name": "small", "points": 40}, {"name": "large", "points": 60}]})");
    kit.write("testdata/01-sum/handwritten/one.ans", "7\n");
    kit.write("testdata/01-sum/handwritten/five.ans", "15\n");
  }

  void remove_generator() {
    fs::remove(kit.path() / "problems/01-sum/generator.cpp");
    fs::remove(kit.path() / "testdata/01-sum/generated.json");
  }

  Workspace kit;
};

TEST_F(Explain, OffersASmallInputOnlyWhenTheFailingTestIsLarge) {
  EXPECT_EQ(explain("if (n > 6) sum += 5;")["small_case"]["evidence"]["input"]["text"],
            "7\n0 0 0 0 0 0 0\n");
  EXPECT_EQ(explain("sum += 5;")["small_case"], nullptr);
}

TEST_F(Explain, NamesAMistakeByItsBehaviour) {
  kit.write("a.c", sum_solution("sum += n >= 4;"));
  EXPECT_EQ(kit.judge({"submit", "sum", "a.c", "--json"}).json()["hints"], Json({"Mind n > 3."}));
  EXPECT_EQ(explain("sum += n >= 4;")["hints"][0]["mistake"], "large");
  EXPECT_THAT(explain("sum -= n >= 4;")["hints"].dump(), Not(HasSubstr("large")));
  kit.write("a.c", sum_solution("sum += n >= 4;"));
  EXPECT_THAT(kit.judge({"submit", "sum", "a.c"}).out, HasSubstr("your program acts like"));
}

TEST_F(Explain, RemembersWhichTestsItDrewOnWhereThereAreKnownMistakes) {
  remove_generator();
  EXPECT_FALSE(explain("sum -= n >= 4;").value("drawn_from", Json::array()).empty());
}

TEST_F(Explain, ALowMemoryLimitDoesNotSpoilLaterHints) {
  kit.write("solutions/01-sum/wrong/large.cpp",
            "#include <sys/resource.h>\n" +
                sum_solution("struct rlimit stack; getrlimit(RLIMIT_STACK, &stack);\n"
                             "if (stack.rlim_cur < 32 << 20) return 1;\nif (n > 3) ++sum;"));
  kit.write("a.c", sum_solution("sum += n >= 4;"));
  EXPECT_EQ(kit.judge({"submit", "sum", "a.c", "--memory-limit", "8"}).status, 1);
  EXPECT_EQ(explain("sum += n >= 4;")["hints"][0]["mistake"], "large");
}

TEST_F(Explain, AFreopenThatDoesNoHarmHidesNoMistake) {
  const Json hints = explain(
      R"(if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin); sum += n >= 4;)")["hints"];
  ASSERT_EQ(hints.size(), 1U);
  EXPECT_EQ(hints[0]["mistake"], "large");
}

TEST_F(Explain, NeverShowsAHiddenTestEvenIfTheSearchComesUponIt) {
  kit.write("testdata/01-sum/hidden/1.in", "7\n0 0 0 0 0 0 0\n");
  kit.write("testdata/01-sum/hidden/2.in", "3\n271 829 181\n");
  EXPECT_EQ(explain("if (n == 7) sum += 5;")["small_case"]["evidence"]["input"]["text"].dump().find(
                "0 0 0 0 0 0 0"),
            std::string::npos);
  kit.write("a.c",
            sum_solution("int a[1] = {0}; if (sum == 1281 && number == 181) return 9 + a[n];"));
  const Finished run = kit.judge({"submit", "sum", "a.c"});
  EXPECT_THAT(run.out, HasSubstr("on hidden/2"));
  // Odd numbers, which no figure of memory can be.
  for (const char* secret : {"829", "1281", "index 3"})
    EXPECT_THAT(run.out, Not(HasSubstr(secret)));
}

TEST_F(Explain, WithoutSolutionsItFallsBackOnTheVisibleTests) {
  remove_solutions();
  std::string big = "40\n";
  for (int i = 0; i < 40; ++i) big += "1 ";
  kit.write("testdata/01-sum/handwritten/big.in", big);
  kit.write("testdata/01-sum/handwritten/big.ans", "40\n");
  EXPECT_EQ(explain("if (n > 3) ++sum;")["small_case"]["name"], "handwritten/five");
  EXPECT_THAT(explain("if (n > 9) ++sum;")["notes"].dump(), HasSubstr("needs a reference"));
}

TEST_F(Explain, GivesTheLineAndTheCauseOfUndefinedBehaviour) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"sum += 1 + (7 << (n - 3));", "a shift by -1"},
      {"static int a[2]; a[n] = 1; sum += 1 + a[0];", "index 2 is out of range"},
      {"int* a = __builtin_calloc(n, 4); sum += 1 + (a[n] & 1);", "outside an array"},
      {"volatile long long zero = n - 2; sum /= zero;", "a division by zero"}};
  for (const auto& [statements, cause] : faults) {
    const Json finding = explain(statements)["finding"];
    EXPECT_EQ(finding["location"], "a.c:6") << statements;
    EXPECT_THAT(finding["cause"]["en"].dump(), HasSubstr(cause));
  }
  // Nothing is undefined here, so the line comes from a changed copy.
  EXPECT_EQ(explain("sum += 1LL << n % 8;")["hints"][0]["code"], "small_change");
}

TEST_F(Explain, FollowsACrashOutOfTheStandardLibraryAndOutOfPython) {
  kit.write("a.cpp", "#include <vector>\nint main() {\n  std::vector<int> a;\n  return a[5];\n}\n");
  kit.write("a.py", "import sys\nprint([1][len(sys.stdin.read())])\n");
  for (const std::string place : {"a.cpp:4", "a.py:2"}) {
    const Finished run = kit.judge({"submit", "sum", place.substr(0, place.find(':'))});
    EXPECT_THAT(run.out, HasSubstr(place + ": an index is out of range"));
    EXPECT_LT(run.out.find("RE (runtime error)"), run.out.find(place + ": an index"));
  }
}

TEST_F(Explain, AFailureShowsTheCompilersWarnings) {
  kit.write("a.c", sum_solution("if (n == 2 & 1) ++sum;"));
  EXPECT_THAT(kit.judge({"submit", "sum", "a.c"}).out, HasSubstr("-Wparentheses"));
}

TEST_F(Explain, RunsOnTheStudentsOwnInputAndStoresNothing) {
  kit.write("a.c", sum_solution(R"(fputs("thinking", stderr); if (n > 2) ++sum;)"));
  const Finished right = kit.judge({"submit", "sum", "a.c", "--input", "-", "--json"}, "2 40 2");
  EXPECT_EQ(right.status, 0) << right;
  EXPECT_EQ(right.json()["stdout"], "42\n");
  EXPECT_EQ(right.json()["stderr"], "thinking");
  kit.write("mine.txt", "3\r\n1 1 1\r\n");
  const Finished wrong = kit.judge({"submit", "sum", "a.c", "--input", "mine.txt"});
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.out, HasSubstr(R"(expected "3")"));
  const Finished invalid = kit.judge({"submit", "sum", "a.c", "--input", "-"}, "1\n5000\n");
  EXPECT_EQ(invalid.status, 2);
  EXPECT_THAT(invalid.err, HasSubstr("stdin: line 2"));
  EXPECT_EQ(list_folder(kit.path() / "testdata/01-sum/handwritten").size(), 2);
}

TEST_F(Explain, OwnInputIsNotCalledRightWithoutAnAnswer) {
  remove_solutions();
  kit.write("a.c", sum_solution("++sum;"));
  const std::vector<std::string> command{"submit", "sum", "a.c", "--input", "-", "--json"};
  EXPECT_EQ(kit.judge(command, "2 40 2").json()["verdict"], nullptr);
  EXPECT_EQ(kit.judge(command, "2 1 2").json()["verdict"], "WA");  // The sample.
}

TEST_F(Explain, WatchJudgesEachSaveHoweverItIsMade) {
  kit.write("a.c", sum_solution("return 3;"));
  const Started watch = kit.start_judge({"submit", "sum", "a.c", "--watch"});
  const auto shows = [&](const std::string& text) {
    for (int look = 0; look < 6000; ++look) {
      if (watch.out_so_far().find(text) != std::string::npos) return true;
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return false;
  };
  ASSERT_TRUE(shows("RE (runtime error)"));
  kit.write("a.c", sum_solution("oops"));
  ASSERT_TRUE(shows("CE (compile error)"));
  fs::rename(kit.path() / "a.c", kit.path() / "a.c~");
  std::this_thread::sleep_for(std::chrono::milliseconds(200));
  kit.write("new", sum_solution());
  fs::rename(kit.path() / "new", kit.path() / "a.c");
  EXPECT_TRUE(shows("AC (accepted)"));
}

}  // namespace
}  // namespace lampjudge
