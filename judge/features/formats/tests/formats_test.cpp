#include "test_support/sum_kit.hpp"
#include "test_support/workspace.hpp"

namespace lampjudge {
namespace {

using testing::HasSubstr;
using testing::Not;

// The tests hold 1, 2, 3 and so on, and each answer is its input.
class OtherJudges : public testing::Test {
 protected:
  void add_tests(const std::vector<std::string>& stems) const {
    int number = 0;
    for (const std::string& stem : stems) {
      const std::string text = std::to_string(++number) + '\n';
      write_files(here.path(), {{stem + ".in", text}, {stem + ".out", text}});
    }
  }

  Finished submit(const std::string& program, std::vector<std::string> words = {"p"}) const {
    here.write("mine.py", program);
    words.insert(words.begin(), "submit");
    words.insert(words.end(), {"mine.py", "--json"});
    return here.judge(words);
  }

  double score_failing(int wrong, const std::vector<std::string>& words = {"p"}) const {
    const Finished run =
        submit("n = int(input())\nprint(n + (n == " + std::to_string(wrong) + "))", words);
    EXPECT_LT(run.status, 2) << run;
    return run.json().value("score", -1.0);
  }

  Workspace here;
};

TEST_F(OtherJudges, HydroSubtasksScoreAsHydroDoes) {
  add_tests({"p/a", "p/b", "p/c", "p/d", "p/e"});
  here.write("p/config.yaml", R"(time: 1500ms
memory: 64MB
subtasks:
  - score: 30
    cases: [{input: a.in, output: a.out}, {input: b.in, output: b.out}]
  - score: 25
    type: sum
    cases: [{input: c.in, output: c.out}, {input: d.in, output: d.out}]
  - if: [1]
    cases: [{input: e.in, output: e.out}]
)");
  EXPECT_EQ(score_failing(0), 100);
  EXPECT_EQ(score_failing(2), 25);  // The third needs the first.
  EXPECT_EQ(score_failing(3), 88);
  EXPECT_EQ(score_failing(4), 87);
  EXPECT_THAT(here.judge({"submit", "p", "mine.py"}).out, HasSubstr("1.5 s"));
}

TEST_F(OtherJudges, HydroExportFindsSubtasksByNameAndComparesLines) {
  add_tests({"all/7/testdata/x1-1", "all/7/testdata/x1-2", "all/7/testdata/x2-1"});
  here.write("all/7/problem.yaml", "title: Echo\npid: P7\n");
  EXPECT_EQ(score_failing(2, {"all/7"}), 50);
  EXPECT_EQ(submit("print(input(), '\\n\\n')", {"all/7"}).status, 0);
  EXPECT_EQ(submit("print('', input())", {"all/7"}).status, 1);
  EXPECT_THAT(submit("", {"all"}).out, HasSubstr("Name one: all/7"));
}

TEST_F(OtherJudges, WhatCannotBeHonouredIsRefusedByName) {
  add_tests({"p/1"});
  here.write("outside.in", "1\n");
  for (const auto& [config, word] :
       Files{{"type: interactive", "interactive"},
             {"checker_type: lemon", "lemon"},
             {"user_extra_files: [a.h]", "user_extra_files"},
             {"tme: 1s", "tme"},
             {"time: soon", "500ms"},
             {"filename: ../x", "filename"},
             {"cases: [{input: ../outside.in, output: 1.out}]", "must name a file in"}}) {
    here.write("p/config.yaml", config);
    const Finished run = submit("");
    EXPECT_EQ(run.status, 2) << config;
    EXPECT_THAT(run.out, HasSubstr(word));
  }
  fs::rename(here.path() / "p/config.yaml", here.path() / "p/problem.conf");
  EXPECT_THAT(submit("").out, HasSubstr("problem.conf holds"));
  EXPECT_EQ(score_failing(0, {"p", "--time-limit", "5"}), 100);
}

TEST_F(OtherJudges, LuoguGivesEachTestItsPointsAndLimits) {
  add_tests({"p/1", "p/2"});
  here.write("p/config.yml",
             "1.in:\n  score: 150\n  timeLimit: 5000\n  memoryLimit: 262144\n"
             "2.out:\n  timeLimit: 5000\n  memoryLimit: 16384\n");
  EXPECT_EQ(score_failing(1), 25);
  const std::string greedy = "room = b'x' * (150 << 20)\nprint(input())";
  const Json result = submit(greedy).json();
  EXPECT_EQ(result["tests"][0]["verdict"], "AC");
  EXPECT_EQ(result["tests"][1]["verdict"], "MLE");
  EXPECT_EQ(submit(greedy, {"p", "--memory-limit", "256"}).status, 0);
}

TEST_F(OtherJudges, AFoldersCheckerIsUsedAndMayGivePartOfATest) {
  add_tests({"p/1", "p/2", "p/3", "p/4"});
  EXPECT_EQ(score_failing(1), 0);
  EXPECT_EQ(score_failing(1, {"p", "--score", "tests"}), 75);
  const std::string checker = R"(import sys
if open(sys.argv[2]).read() != open(sys.argv[3]).read():
    print("points 0.5 half", file=sys.stderr)
    exit(7)
)";
  here.write("p/checker.py", checker);
  EXPECT_THAT(submit("").out, HasSubstr("checker.py may be this problem's checker"));
  here.write("p/checker.py", "# Reports as testlib.h does.\n" + checker);
  EXPECT_EQ(score_failing(1, {"p", "--score", "tests"}), 87.5);
  EXPECT_EQ(submit("").status, 3);
  here.write("p/config.yaml", "time: 5s\nchecker_type: testlib\nchecker: checker.py\n");
  EXPECT_EQ(score_failing(1), 87);
  // For Hydro this is a percentage, but for Polygon it may be full marks.
  here.edit("p/checker.py", "0.5", "50");
  EXPECT_EQ(score_failing(1), 87);
  fs::remove(here.path() / "p/config.yaml");
  EXPECT_THAT(submit("", {"p", "--score", "tests"}).out, HasSubstr("a share of at most 1"));
}

TEST_F(OtherJudges, ProbFileBringsItsTestsAndLimits) {
  Json task{{"name", "A. Echo"},
            {"timeLimit", 2500},
            {"memoryLimit", 64},
            {"tests", {{{"id", 7}, {"input", "1"}, {"output", "1\r\n"}}}}};
  here.write(".cph/.mine.py_0a.prob", task.dump());
  EXPECT_EQ(score_failing(0, {".cph/.mine.py_0a.prob"}), 100);
  EXPECT_EQ(score_failing(1, {".cph"}), 0);
  EXPECT_THAT(here.judge({"submit", ".cph", "mine.py"}).out, HasSubstr("a-echo: Python 3, 2.5 s"));
  task["interactive"] = true;
  here.write(".cph/.mine.py_0a.prob", task.dump());
  EXPECT_THAT(submit("", {".cph"}).out, HasSubstr("interactor"));
}

TEST_F(OtherJudges, NamedFilesReplaceTheStreams) {
  add_tests({"p/1", "p/2"});
  const std::vector<std::string> io{"p", "--io", "echo"};
  EXPECT_EQ(submit("open('echo.out', 'x').write(open('echo.in').read())", io).status, 0);
  EXPECT_THAT(submit("print(open('echo.in').read())", io).out, HasSubstr("made no such file"));
  EXPECT_EQ(submit("open('echo.out', 'w').write(input())", io).json()["verdict"], "RE");
  EXPECT_EQ(submit("open('echo.out', 'w').write('1' * (65 << 20))", io).json()["verdict"], "OLE");
  EXPECT_EQ(submit("", {"p", "--io", "../echo"}).status, 2);

  here.write("wrong.c", "#include <stdio.h>\nint main() { freopen(\"echo.out\", \"w\", stdout); }");
  const Finished wrong = here.judge({"submit", "p", "wrong.c", "--io", "echo"});
  EXPECT_THAT(wrong.out, HasSubstr("the output is empty"));
  EXPECT_THAT(wrong.out, Not(HasSubstr("cannot open files")));
}

TEST_F(OtherJudges, NamedFilesOpenNoWayOut) {
  add_tests({"p/1"});
  const std::string answer = here.path() / "p/1.out";
  for (const std::string& attempt :
       {"os.symlink('" + answer + "', 'echo.out')", "os.link('" + answer + "', 'echo.out')",
        "open('echo.out', 'w').write(open('" + answer + "').read())",
        "open('" + answer + "', 'w'); open('echo.out', 'w')",
        std::string("os.mkdir('echo.out')")}) {
    EXPECT_EQ(submit("import os\n" + attempt, {"p", "--io", "echo"}).status, 1) << attempt;
  }
  EXPECT_EQ(here.read("p/1.out"), "1\n");
}

class StressTest : public OtherJudges {
 protected:
  StressTest() {
    write_files(here.path(),
                {{"mine.py", "n = int(input())\nprint(n + (n == 7))"},
                 {"brute.py", "print(input())"},
                 {"gen.py", "import sys\nprint(sys.argv[2] if len(sys.argv) == 4 else 1)"}});
  }

  Finished diff(std::vector<std::string> words,
                const std::string& generator = "gen.py -n 7") const {
    words.insert(words.begin(), "diff");
    words.insert(words.end(), {"--generator", generator, "--count", "3"});
    return here.judge(words);
  }
};

TEST_F(StressTest, NeedsNoProblemAndTrustsTheSecond) {
  EXPECT_THAT(diff({"mine.py", "brute.py"}).out, HasSubstr("mine.py is wrong"));
  EXPECT_THAT(diff({"brute.py", "mine.py"}).out, HasSubstr("brute.py is wrong"));
  EXPECT_EQ(diff({"mine.py", "brute.py"}, "gen.py {seed} 7 x").status, 1);
  EXPECT_EQ(diff({"mine.py", "brute.py"}, "gen.py").status, 0);
  EXPECT_EQ(diff({"mine.py", "brute.py", "--save"}).status, 2);
}

TEST_F(StressTest, FillsAPlainFolder) {
  fs::create_directory(here.path() / "p");
  EXPECT_THAT(diff({"p", "mine.py", "brute.py", "--save"}).out, HasSubstr("Added diff"));
  EXPECT_EQ(here.read("p/diff.ans"), "7\n");
  EXPECT_THAT(diff({"p", "mine.py", "brute.py", "--save"}).out, HasSubstr("duplicate"));
  write_files(here.path(), {{"p/in1.txt", "1\n"}, {"p/ans1.txt", "1\n"}, {"two", "2\n"}});
  EXPECT_EQ(here.judge({"add-test", "p", "two", "--answer", "two", "--name", "1"}).status, 2);
  EXPECT_EQ(here.judge({"add-test", "p", "two", "--answer", "two"}).status, 0);
  EXPECT_EQ(submit("print(input())").json()["tests"].size(), 3);
}

}  // namespace
}  // namespace lampjudge
