#include "teaching/starter.hpp"

#include "base/text.hpp"
#include "teaching/tests/filled_starters.hpp"
#include "test_support/sum_kit.hpp"

namespace lampjudge {
namespace {

using testing::HasSubstr;

class StarterIn : public testing::TestWithParam<std::string> {
 protected:
  void start(const std::string& problem, const std::string& form, const char* lang = "en") {
    fs::remove(here.path() / file);
    const Finished run = here.judge({"start", problem, file, "--form", form, "--lang", lang});
    ASSERT_EQ(run.status, 0) << run;
  }

  void fill(const Filling& filling) {
    std::string code = filling.c_family;
    if (GetParam() == "java") {
      code = replaced(replaced(code, "basis[30] = {0}", "basis[] = new long[30]"), "Word", "long");
    }
    if (GetParam() == "py") code = replaced(filling.python, "\n", "\n    ");
    here.edit(file, (GetParam() == "py" ? "#" : "//") + std::string(" Your solution goes here."),
              code);
  }

  Json submit(const std::string& problem) {
    return here.judge({"submit", problem, file, "--json"}).json();
  }

  Workspace here;
  const std::string file = "Main." + GetParam();
};

TEST_P(StarterIn, AFewLinesEarnFullMarks) {
  for (const Filling& filling : fillings) {
    start(filling.problem, filling.form);
    fill(filling);
    const Json result = submit(filling.problem);
    EXPECT_EQ(result["score"], 100) << filling.problem << ' ' << filling.form << ": " << result;
  }
}

TEST_P(StarterIn, ManyCasesAreReadAndHeaded) {
  for (const Filling& filling : fillings) {
    if (filling.problem != "7") continue;
    start("10", filling.form);
    fill(filling);
    const Finished run = here.judge({"submit", "10", file, "--samples"});
    EXPECT_EQ(run.status, 0) << run;
  }
}

// The forms that are not filled in above, and Chinese comments.
TEST_P(StarterIn, UntouchedItCompilesWithNoWarningAndEarnsNothing) {
  for (int number = 1; number <= 10; ++number) {
    start(std::to_string(number), number % 2 == 1 ? "bitwise" : "array", "zh");
    EXPECT_THAT(here.read(file), HasSubstr("在这里写你的解法"));
    const Json result = submit(std::to_string(number));
    EXPECT_EQ(result["verdict"], "WA") << number << ": " << result;
    EXPECT_EQ(result["score"], 0) << number;
    EXPECT_EQ(result["compiler_log"], "") << number;
  }
}

INSTANTIATE_TEST_SUITE_P(Each, StarterIn, testing::Values("cpp", "c", "py", "java"),
                         [](const auto& one) { return one.param; });

class SumStarter : public testing::Test {
 protected:
  SumStarter() { write_sum_kit(kit); }

  void describe(const std::string& input, const std::string& more = "") const {
    kit.write(
        "problems/01-sum/starter.json",
        R"({"format": 1, "task": "Add.", "output": "bits[max_n]", "input": )" + input + more + "}");
  }

  Workspace kit;
};

TEST_F(SumStarter, WithoutADescriptionItIsThePlainOne) {
  ASSERT_EQ(kit.judge({"start", "1"}).status, 0);
  EXPECT_EQ(kit.read("sum.cpp"), Languages().named("cpp").starter);
  const Finished run = kit.judge({"start", "1", "bits.cpp", "--form", "bitwise"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("no bitwise starter"));
  EXPECT_FALSE(kit.has("bits.cpp"));
}

// Each would fail or print nothing if it used the streams.
TEST_F(SumStarter, ItOpensTheProblemsNamedFiles) {
  write_files(kit.path() / "p",
              {{"1.in", "7\n"}, {"1.out", "7\n"}, {"config.yaml", "filename: 灯 \"1\"\n"}});
  const std::vector<std::array<std::string, 3>> echoes{
      {"a.c", "// Your solution goes here.", R"(printf("%lld", first);)"},
      {"a.cpp", "// Your solution goes here.", "std::cout << numbers.at(0);"},
      {"a.py", R"("""Your solution goes here.""")", "print(numbers[0])"},
      {"Main.java", "// Your solution goes here.", "answer.append(first);"},
      {"a.go", "// Your solution goes here.", "answer = numbers"},
      {"a.rs", "// Your solution goes here.", R"(write!(_out, "{}", _numbers[0])?; //)"}};
  for (const auto& [file, place, code] : echoes) {
    ASSERT_EQ(kit.judge({"start", "./p", file}).status, 0);
    kit.edit(file, place, code);
    const Finished run = kit.judge({"submit", "./p", file});
    EXPECT_EQ(run.status, 0) << run;
  }
}

TEST_F(SumStarter, OneWithASignatureOpensThemToo) {
  describe(R"(["n <= max_n", "row[n]"])");
  kit.edit("problems/01-sum/problem.json", R"("format": 1,)", R"("format": 1, "io": "sum",)");
  for (const std::string file : {"a.c", "a.cpp", "a.py", "Main.java"}) {
    ASSERT_EQ(kit.judge({"start", "1", file}).status, 0);
    EXPECT_THAT(kit.read(file),
                testing::AllOf(HasSubstr("(\"sum.in\""), HasSubstr("(\"sum.out\"")));
  }
}

TEST_F(SumStarter, AGridWiderThanAWordHasOnlyTheArrayForm) {
  describe(R"(["n <= max_n", "grid[n][n]"])");
  EXPECT_EQ(kit.judge({"start", "1", "--form", "bitwise"}).status, 2);
  ASSERT_EQ(kit.judge({"start", "1"}).status, 0);
  EXPECT_THAT(kit.read("sum.cpp"), HasSubstr("void solve(int n, int grid[][max_n], int bits[])"));
}

TEST_F(SumStarter, ABadDescriptionIsRefusedByNameAndFailsVerify) {
  for (const char* input : {R"(["n", "row[n]"])", R"(["n <= nothing"])", R"(["row[max_n"])",
                            R"(["n", "n"])", R"([""])", R"(["count"])", R"(["a;b"])"}) {
    describe(input);
    const Finished run = kit.judge({"start", "1"});
    EXPECT_EQ(run.status, 2) << input;
    EXPECT_THAT(run.err, HasSubstr("starter.json"));
  }
  const Finished run = kit.judge({"verify"});
  EXPECT_NE(run.status, 0);
  EXPECT_THAT(run.out + run.err, HasSubstr("starter.json"));
}

TEST_F(SumStarter, TheClassReportKnowsEachFormAsStarterCode) {
  describe(R"(["n <= max_n", "row[n]"])");
  fs::create_directory(kit.path() / "class");
  for (const std::string student : {"ann", "bo"}) {
    kit.judge({"start", "1", "class/" + student + ".c", "--lang", "zh"});
    kit.judge({"start", "1", "class/" + student + "2.c", "--form", "bitwise"});
  }
  const auto copies = [&] {
    return kit.judge({"grade", "class", "--out", "out", "--json"}).json()["problems"][0]["copies"];
  };
  EXPECT_EQ(copies().size(), 0U);
  EXPECT_THAT(kit.read("out/sources/sum/c-starter/bitwise.c"), HasSubstr("Word row[]"));
  // The same files are copies, once they are no longer what the kit hands out.
  fs::remove(kit.path() / "problems/01-sum/starter.json");
  EXPECT_EQ(copies().size(), 2U);
}

}  // namespace
}  // namespace lampjudge
