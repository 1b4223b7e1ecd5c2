#include "grading/tests/class_fixture.hpp"
#include "test_support/zip_bytes.hpp"

namespace lampjudge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Grade : public ClassFixture {
 protected:
  std::string refusal(const std::vector<std::string>& words) const {
    const Finished run = kit.judge(words);
    EXPECT_EQ(run.status, 2) << run;
    return run.err;
  }
};

TEST_F(Grade, GivesEveryStudentARowAResultAndAPage) {
  write_files(kit.path() / "class", {{"ann/main.c", right},
                                     {"bo/main.c", wrong_if_large},
                                     {"cy/main.c", "oops"},
                                     {"di.py", "input()\nprint(sum(map(int, input().split())))\n"},
                                     {"ed/a.c", right},
                                     {"ed/b.c", "oops"},
                                     {"=1+1<b>.c", "oops!"},
                                     {"roster.csv", "id,name\nann,张三\nbo\ncy\ndi\ned\nflo\n"}});
  const Json grades = grade({"--roster", "class/roster.csv"});
  EXPECT_THAT(sheet(5),
              ElementsAre("ann,100,100,张三,AC", "bo,40,40,,WA", "cy,0,0,,CE", "di,100,100,,AC",
                          "ed,,,,unclear", "flo,,,,unclear", "'=1+1<b>,0,0,,CE"));
  EXPECT_EQ(Json::parse(kit.read("out/results/sum/bo.json"))["score"], 40);
  EXPECT_EQ(grades["problems"][0]["hardest_tests"],
            Json::parse(R"([{"name": "handwritten/five", "failed": 1, "reached": 3}])"));
  EXPECT_EQ(list_folder(kit.path() / "out/feedback").size(), 7);
  EXPECT_THAT(kit.read("out/feedback/bo.html"), HasSubstr("1 2 3 4 5"));
  EXPECT_THAT(kit.read("out/feedback/ed.html"), HasSubstr("ed/a.c, ed/b.c"));
  EXPECT_THAT(kit.read("out/report.html"), HasSubstr(">=1+1&lt;b&gt;<"));
  fs::remove(kit.path() / "class/=1+1<b>.c");
  grade({"--roster", "class/roster.csv"});
  EXPECT_EQ(sheet(5).back(), "flo,0,0,,missing");
}

TEST_F(Grade, TakesAMoodleZipWithSeveralProblems) {
  write_files(kit.path() / "double", {{"a.in", "1\n4\n"}, {"a.ans", "8\n"}});
  kit.write("class",
            zip_bytes({{"hw/李四_7_assignsubmission_file/sum.c", right},
                       {"hw/李四_7_assignsubmission_file/double.c", sum_solution("sum *= 2;")},
                       {"hw/Bo_8_assignsubmission_file/1.c", wrong_if_large},
                       {"__MACOSX/hw/._x.c", ""}}));
  grade({"--problem", "double"});
  EXPECT_THAT(sheet(4), ElementsAre("Bo,40,0,40", "李四,100,100,200"));
}

TEST_F(Grade, FeedbackLeaksNoHiddenTestAndNoOtherStudent) {
  kit.write("testdata/01-sum/hidden/telltale.in", "3\n917 918 919\n");
  // The page shows a generated case, which must not hold those numbers by chance.
  kit.edit("problems/01-sum/generator.cpp", "between(0, 1000)", "between(0, 99)");
  const std::string leaky =
      sum_solution(R"(if (n == 3) fprintf(stderr, "%lld", sum), sum = number;)");
  write_files(kit.path() / "class", {{"first.c", leaky}, {"classmate.c", leaky}});
  const Json problem = grade()["problems"][0];
  EXPECT_EQ(problem["hidden_tests"], 1 + 8) << "with four private tests in each group";
  const std::string page = kit.read("out/feedback/first.html");
  EXPECT_THAT(page, HasSubstr("on hidden test 1"));
  for (const std::string& secret :
       std::vector<std::string>{"919", "2754", "telltale", "classmate",
                                problem["tests_hash"].get<std::string>().substr(0, 12)}) {
    EXPECT_THAT(page, Not(HasSubstr(secret)));
  }
}

TEST_F(Grade, HidesAPackagesSecretTestsAndRegradesWhenItsRulesChange) {
  write_files(kit.path() / "pack", {{"problem.yaml", "name: Sum\nlimits:\n  time_limit: 1\n"},
                                    {"data/sample/1.in", "1\n4\n"},
                                    {"data/sample/1.ans", "4\n"},
                                    {"data/secret/telltale.in", "4\n917 918 919 920\n"},
                                    {"data/secret/telltale.ans", "3674\n"}});
  kit.write("class/ann.c", wrong_if_large);
  const std::vector<std::string> words{"grade", "class", "--problem", "pack", "--out", "out"};
  ASSERT_EQ(kit.judge(words).status, 0);
  EXPECT_THAT(sheet(2), ElementsAre("ann,0"));
  EXPECT_THAT(kit.read("out/feedback/ann.html"),
              Not(testing::ContainsRegex("919|367[45]|telltale")));
  kit.edit("pack/problem.yaml", "limits", "validator_flags: float_absolute_tolerance 2\nlimits");
  ASSERT_EQ(kit.judge(words).status, 0);
  EXPECT_THAT(sheet(2), ElementsAre("ann,100"));
}

TEST_F(Grade, RegradesAPlainFolderWhenTheToleranceChanges) {
  write_files(kit.path() / "near", {{"a.in", "1\n4\n"}, {"a.ans", "4.01\n"}});
  kit.write("class/ann.c", right);
  for (const auto& [tolerance, row] : {std::pair("0.001", "ann,0"), {"0.1", "ann,100"}}) {
    kit.judge({"grade", "class", "--problem", "near", "--out", "out", "--tolerance", tolerance});
    EXPECT_THAT(sheet(2), ElementsAre(row));
  }
}

TEST_F(Grade, AppliesTheEncodingToTheRosterAndToTheNamesInAZip) {
  kit.write("class",
            zip_bytes({{.name = "\xD5\xC5\xC8\xFD.c", .bytes = right, .marked_utf8 = false}}));
  kit.write("roster.csv", "s1,\xD5\xC5\xC8\xFD\r\n");
  EXPECT_THAT(refusal(command()), HasSubstr("--encoding"));
  grade({"--roster", "roster.csv", "--encoding", "gbk"});
  EXPECT_THAT(sheet(4), ElementsAre("s1,100,100,张三"));

  kit.write("class", zip_bytes({{.name = "b.c", .bytes = right, .marked_utf8 = false}}));
  kit.write("roster.csv", std::string("\xFF\xFE"
                                      "i\0d\0\n\0b\0",
                                      10));
  grade({"--roster", "roster.csv", "--encoding", "UTF-16"});
  EXPECT_THAT(sheet(2), ElementsAre("b,100"));
}

TEST_F(Grade, LetsNoOneIncludeAnotherStudentOrTheReference) {
  const auto include = [](const fs::path& path) { return "#include \"" + path.string() + "\"\n"; };
  write_files(kit.path() / "class", {{"ann.c", right},
                                     {"ann.h", right},
                                     {"bo.c", include("ann.c")},
                                     {"cy.c", include("ann.h")},
                                     {"di.c", include(kit.path() / "class/ann.c")},
                                     {"ed.c", include(kit.path() / "solutions/01-sum/array.cpp")}});
  grade();
  EXPECT_THAT(sheet(2), ElementsAre("ann,100", "bo,0", "cy,0", "di,0", "ed,0"));
}

TEST_F(Grade, BuildsAProgramOfSeveralSources) {
  const std::string calls_same = sum_solution("sum = same(sum);");
  const std::string same = "long long same(long long x) { return x; }\n";
  const std::string main_py = "from util import read\nread()\nprint(sum(read()))\n";
  const std::string util_py = "def read(): return map(int, input().split())  # \xD5\xC5\n";
  write_files(kit.path() / "class",
              {{"ann/main.cpp", "#include \"util.h\"\n" + calls_same},
               {"ann/util.h", "long long same(long long x);\n"},
               {"ann/util.cpp", "#include \"util.h\"\n" + same},
               {"bo/main.c", "#include \"util.h\"\n#include \"util.c\"\n" + calls_same},
               {"bo/util.h", ""},
               {"bo/util.c", same},
               {"cy_101_900_main.py", main_py},
               {"cy_101_901_util-1.py", util_py},
               {"di/src/lab/Main.java", R"(package lab;
public class Main {
  public static void main(String[] words) { System.out.println(Sum.read()); }
})"},
               {"di/src/lab/Sum.java",
                "\uFEFF"
                R"(package lab;
class Sum {
  static long read() {
    java.util.Scanner in = new java.util.Scanner(System.in);
    long sum = 0;
    for (int left = in.nextInt(); left > 0; --left) sum += in.nextInt();
    return sum;
  }
})"},
               {"ed_102_902_main.py", main_py}});
  EXPECT_EQ(grade({"--time-limit", "20"})["unused_files"], Json::array());
  EXPECT_THAT(sheet(2), ElementsAre("ann,100", "bo,100", "cy,100", "di,100", "ed,0"));
  kit.edit("class/ann/util.cpp", "return x", "return x + 1");
  EXPECT_EQ(grade({"--time-limit", "20"})["judged"], 1);
  EXPECT_EQ(sheet(2)[0], "ann,0");
}

TEST_F(Grade, BuildsWhatSubmitBuilds) {
  const std::string main =
      "#ifndef ONLINE_JUDGE\n#include \"debug.h\"\n#endif\n#include \"same\"\n" +
      sum_solution("sum = same(sum);");
  const Files files{{"main.c", main},
                    {"debug.h", ""},
                    {"debug.c", "#include <windows.h>\n"},
                    {"same", "long long same(long long x) { return x; }\n"}};
  write_files(kit.path() / "class/ann", files);
  for (const auto& [name, text] : files) kit.write("class/bo_101_900_" + name, text);
  kit.write("class/cy_102_901_main.c", main);
  grade({});
  EXPECT_THAT(sheet(2), ElementsAre("ann,100", "bo,100", "cy,0"));
  EXPECT_EQ(kit.judge({"submit", "sum", "class/ann/main.c"}).status, 0);
}

TEST_F(Grade, RanksTheMistakesAndHintsAtEachInTheChosenLanguage) {
  write_files(kit.path() / "class", {{"ann.c", "#include <conio.h>\n"},
                                     {"bo.c", wrong_if_large},
                                     {"cy.c", sum_solution("sum += n >= 4;")},
                                     {"di.c", right}});
  const Json mistakes = grade()["problems"][0]["mistakes"];
  ASSERT_EQ(mistakes.size(), 2);
  EXPECT_EQ(mistakes[0], (Json{{"hint", "Mind n > 3."}, {"students", {"bo", "cy"}}}));
  EXPECT_THAT(kit.read("out/feedback/cy.html"), HasSubstr("Mind n &gt; 3."));
  EXPECT_EQ(grade({"--lang", "zh"})["judged"], 0);
  EXPECT_THAT(kit.read("out/feedback/ann.html"), HasSubstr("Windows 的头文件"));
}

TEST_F(Grade, CountsEveryFailureUnderItsReason) {
  const auto prompts = [](const std::string& text) {
    return sum_solution("puts(\"" + text + "\");");
  };
  write_files(kit.path() / "class", {{"ann.c", prompts("Sum:")},
                                     {"bo.c", prompts("Total:")},
                                     {"cy.c", "oops"},
                                     {"di.c", right},
                                     {"stranger.c", prompts("Sum:")}});
  kit.write("roster.csv", "id,name\nann,Ann Lee\nbo,\ncy,\ndi,\n");
  const Json failures = grade({"--roster", "roster.csv"})["problems"][0]["failures"];
  ASSERT_EQ(failures.size(), 2);
  EXPECT_EQ(failures[0]["students"], (Json{"ann", "bo"}));
  EXPECT_EQ(failures[1]["students"], Json{"cy"});
  for (const char* text : {"4 students and 1 unclaimed submission", "<small>mean </small>25.0",
                           "<a href=\"feedback/ann.html\">Ann Lee (ann)</a>"}) {
    EXPECT_THAT(kit.read("out/report.html"), HasSubstr(text));
  }
}

TEST_F(Grade, PointsOutCopiesAndLaysTheSourcesOutForOtherTools) {
  const auto long_one = [](const std::string& name, int step) {
    std::string statements;
    for (int i = 0; i < 8; ++i)
      statements += fmt::format("{{ int {0} = {1}; n += {0}; }}", name, step * i);
    return sum_solution(statements);
  };
  kit.write("solutions/01-sum/bitwise.cpp", long_one("a", 1));
  write_files(kit.path() / "class", {{"ann.c", "// Mine\n" + long_one("b", 1)},
                                     {"bo.c", long_one("mine", 2)},
                                     {"cy.c", long_one("hers", 2)},
                                     {"di.c", right},
                                     {"ed.c", right}});
  EXPECT_THAT(grade()["problems"][0]["copies"].get<std::vector<Json>>(),
              ElementsAre(Json{{"original", ""}, {"students", {"bo", "cy"}}},
                          Json{{"original", "the solution bitwise"}, {"students", {"ann"}}}));
  EXPECT_THAT(kit.read("out/grades.csv"), HasSubstr("the same code as the solution bitwise"));
  EXPECT_THAT(kit.read("out/copies/sum-1.html"), HasSubstr("<mark>hers</mark>"));
  EXPECT_EQ(kit.read("out/sources/sum/c/cy/cy.c"), long_one("hers", 2));
  EXPECT_THAT(kit.read("out/sources/sum/c/info.csv"), HasSubstr("\n./cy/cy.c,cy,\n"));
  fs::remove(kit.path() / "class/cy.c");
  grade();
  EXPECT_FALSE(kit.has("out/copies/sum-2.html") || kit.has("out/sources/sum/c/cy"));
}

TEST_F(Grade, GivesTheRosterBackWithAGroupsGradeAndNoStaleOne) {
  const auto gradebook = [](const char* red, const char* cy) {
    return fmt::format(
        "Student,ID,Team set,Lab 2 (71),Lab 3 (72)\nPoints Possible,,,10.00,20.00\n"
        "Ann,101,Red,,{0}\nBo,102,Red,,{0}\nCy,103,Blue,,{1}\n",
        red, cy);
  };
  kit.write("roster.csv", gradebook("", "7"));
  kit.write("class/red_101_900_a.c", wrong_if_large);
  grade({"--roster", "roster.csv", "--column", "Lab 3"});
  EXPECT_EQ(kit.read("out/upload.csv"), gradebook("8", "0"));
  kit.write("class/zed_104_901_a.c", right);
  grade({"--roster", "roster.csv", "--column", "Lab 3"});
  EXPECT_EQ(kit.read("out/upload.csv"), gradebook("8", "7"));
  grade({"--roster", "roster.csv"});
  EXPECT_FALSE(kit.has("out/upload.csv"));
}

TEST_F(Grade, RegradesJustWhatAChangeAffects) {
  write_files(kit.path() / "echo", {{"a.in", "1\n4\n"}, {"a.ans", "4\n"}});
  write_files(kit.path() / "class",
              {{"ann/sum.c", right}, {"ann/echo.c", right}, {"bo/sum.c", right}});
  const auto judged = [&] { return grade({"--problem", "echo"})["judged"]; };
  EXPECT_EQ(judged(), 3);
  EXPECT_EQ(judged(), 0);
  kit.write("class/bo/sum.c", wrong_if_large);
  EXPECT_EQ(judged(), 1);
  kit.write("echo/a.ans", "5\n");
  EXPECT_EQ(judged(), 1);
  kit.write("testdata/01-sum/hidden/new.in", "1\n9\n");
  EXPECT_EQ(judged(), 2);
  kit.edit("problems/01-sum/problem.json", R"("time_limit_seconds": 1)",
           R"("time_limit_seconds": 2)");
  EXPECT_EQ(judged(), 2);
  kit.edit("problems/01-sum/problem.json", "40", "30");
  kit.edit("problems/01-sum/problem.json", "60", "70");
  EXPECT_EQ(judged(), 2);
  kit.write("problems/languages.json", R"({"format": 1, "languages": {"c": {"flags": ["-O1"]}}})");
  EXPECT_EQ(judged(), 3);
  EXPECT_THAT(sheet(4), ElementsAre("ann,100,0,100", "bo,30,0,30"));
}

TEST_F(Grade, AJudgeErrorHasNoScoreAndIsJudgedAgain) {
  write_files(kit.path() / "class", {{"ann.c", right}, {"bo.c", wrong_if_large}});
  kit.write("problems/01-sum/checker.cpp", R"(#include <cstdlib>
#include <lampjudge/checker.hpp>
void check(lj::Reader&, lj::Reader& output, lj::Reader& answer) {
  if (output.integer("sum", 0, 1000000) != answer.integer("sum", 0, 1000000)) std::abort();
}
int main(int argc, char** argv) { return lj::run_checker(argc, argv, check); }
)");
  for (const int judged : {2, 1}) {
    const Finished run = kit.judge(command());
    EXPECT_EQ(run.status, 3) << run;
    EXPECT_EQ(run.json()["judged"], judged);
    EXPECT_THAT(sheet(5), ElementsAre("ann,100,100,,AC", "bo,,,,JE"));
  }
  fs::remove(kit.path() / "problems/01-sum/checker.cpp");
  EXPECT_EQ(grade()["judged"], 2);
  EXPECT_THAT(sheet(2), ElementsAre("ann,100", "bo,40"));
}

TEST_F(Grade, TouchesOnlyItsOwnFiles) {
  write_files(kit.path() / "class", {{"ann.c", right}, {"bo.c", right}, {"cy.c", right}});
  kit.write("out/feedback/mine.html", "mine");
  grade();
  kit.write("out/feedback/cy.html", "edited");
  fs::remove(kit.path() / "class/bo.c");
  fs::remove(kit.path() / "class/cy.c");
  grade();
  EXPECT_FALSE(kit.has("out/feedback/bo.html") || kit.has("out/results/sum/bo.json"));
  EXPECT_EQ(kit.read("out/feedback/mine.html") + kit.read("out/feedback/cy.html"), "mineedited");

  kit.edit("out/grades.csv", "100", "95");
  EXPECT_THAT(refusal(command()), HasSubstr("grades.csv was not written by `grade`"));
  EXPECT_THAT(sheet(2), ElementsAre("ann,95"));
}

TEST_F(Grade, TakesItsOwnOutputForNoStudent) {
  kit.write("class/ann.c", right);
  grade({}, "class/out/");
  EXPECT_EQ(grade({}, "class/out")["students"].size(), 1);
}

TEST_F(Grade, RefusesBadUsageAndWritesNothing) {
  EXPECT_THAT(refusal(command()), HasSubstr("no folder or zip"));
  kit.write("class", zip_bytes({{"ann.c", right}, {"../bo.c", right}}));
  EXPECT_THAT(refusal(command()), HasSubstr("leads out"));
  kit.write("class", zip_bytes({{"README.md", ""}}));
  EXPECT_THAT(refusal(command()), HasSubstr("holds no submissions"));
  EXPECT_THAT(refusal(command({"--no-sandbox"})), HasSubstr("never goes without"));
  EXPECT_THAT(refusal(command({"--problem", "sum"})), HasSubstr("two of the problems"));
  EXPECT_THAT(refusal(command({}, "class")), HasSubstr("other than"));
  for (const char* shard : {"0/2", "3/2", "1", "1/2/3", "a/b", "/"}) {
    EXPECT_THAT(refusal(command({"--shard", shard})), HasSubstr("must be K/N"));
  }
  EXPECT_FALSE(kit.has("out"));
}

TEST_F(Grade, RefusesAProblemWhosePointsCannotAllBeEarned) {
  kit.write("class/ann.c", right);
  fs::remove(kit.path() / "testdata/01-sum/handwritten/one.in");
  EXPECT_THAT(refusal(command()), HasSubstr("nobody could earn its 40 points"));
  EXPECT_FALSE(kit.has("out"));
}

TEST_F(Grade, WithNoOptionsTheFilesNamesTellTheProblems) {
  kit.write("class/ann/main.c", right);
  kit.write("class/bo/main.c", right);
  const std::vector<std::string> words{"grade", "class", "--json", "--kit", project_file("")};
  EXPECT_THAT(kit.judge(words).err, HasSubstr("--problem"));
  fs::rename(kit.path() / "class/ann/main.c", kit.path() / "class/ann/lights-out.c");
  const Json problems = kit.judge(words).json()["problems"];
  ASSERT_EQ(problems.size(), 1U);
  EXPECT_EQ(problems[0]["problem"], "lights-out");
  EXPECT_TRUE(kit.has("grades/grades.csv"));
}

}  // namespace
}  // namespace lampjudge
