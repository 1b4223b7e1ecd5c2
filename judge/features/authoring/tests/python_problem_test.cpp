#include "test_support/sum_kit.hpp"

namespace lampjudge {
namespace {

using testing::HasSubstr;
using testing::Not;

// The sum kit, with the programs that docs/writing-problems.md shows in Python.
class PythonProblem : public testing::Test {
 protected:
  PythonProblem() {
    write_sum_kit(kit);
    const std::string guide = read_file(project_file("docs/writing-problems.md"));
    for (const std::string program : {"generator", "validator", "checker"}) {
      fs::remove(kit.path() / "problems/01-sum" / (program + ".cpp"));
      const std::size_t start = guide.find("# " + program + ".py\n");
      kit.write("problems/01-sum/" + program + ".py",
                guide.substr(start, guide.find("```", start) - start));
    }
  }

  Workspace kit;
};

TEST_F(PythonProblem, MakesTheTestsThatTheSameProgramsInCppMake) {
  const Workspace in_cpp;
  write_sum_kit(in_cpp);
  const auto tests_hash = [](const Workspace& where) {
    const Finished run = where.judge({"submit", "sum", "solutions/01-sum/array.cpp", "--json"});
    EXPECT_EQ(run.status, 0) << run;
    return run.json()["tests_hash"];
  };
  EXPECT_EQ(tests_hash(kit), tests_hash(in_cpp));
}

TEST_F(PythonProblem, ChecksAndShrinks) {
  const Json found = kit.judge({"diff", "sum", "large", "--json"}).json()["counterexample"];
  EXPECT_EQ(found["input"], "4\n0 0 0 0\n");
  EXPECT_THAT(found["message"].get<std::string>(), HasSubstr("the sum is not 1"));
  kit.write("word.py", "print('x')\n");
  EXPECT_THAT(kit.judge({"diff", "sum", "word.py"}).out, HasSubstr("your output, line 1"));
}

TEST_F(PythonProblem, GivesItsReasonsInChineseToo) {
  for (const auto& [printed, words] : {std::pair{"99999", "总和不是 99999"},
                                       {"'x'", "应是整数"},
                                       {"''", "缺少"},
                                       {"-1", "应在"}}) {
    kit.write("mine.py", std::string("print(") + printed + ")\n");
    const Json result = kit.judge({"submit", "sum", "mine.py", "--samples", "--json"}).json();
    EXPECT_THAT(result["tests"][0]["reason"]["text"]["zh"].get<std::string>(), HasSubstr(words));
  }
}

TEST_F(PythonProblem, ReadsTestsAsPeopleTypeThem) {
  EXPECT_EQ(kit.judge({"add-test", "sum"}, "\xEF\xBB\xBF３\r\n4, 5，6").status, 0);
  EXPECT_EQ(kit.read("testdata/01-sum/handwritten/added.in"), "3\n4 5 6\n");
  EXPECT_THAT(kit.judge({"add-test", "sum"}, "2\n1 1001\n").err,
              HasSubstr("line 2, column 3: a number must be from 0 to 1000"));
}

TEST_F(PythonProblem, NamesTheLineOfItsOwnFault) {
  kit.edit("problems/01-sum/checker.py", "    expected = ", "    expected = 1 // 0 + ");
  const Finished run = kit.judge({"submit", "sum", "solutions/01-sum/array.cpp", "--json"});
  EXPECT_EQ(run.json()["verdict"], "JE");
  EXPECT_THAT(run.out, testing::ContainsRegex("line [0-9]+: ZeroDivisionError"));
}

TEST_F(PythonProblem, IsHandedOutAndExported) {
  ASSERT_EQ(kit.judge({"handout", "--out", "handout"}).status, 0);
  ASSERT_EQ(kit.judge({"export", "sum", "--out", "package"}).status, 0);
  const Finished verified = kit.judge({"verify", "./package"});
  EXPECT_EQ(verified.status, 0) << verified;
  const Finished run =
      kit.judge({"submit", "--kit", "handout", "sum", "solutions/01-sum/wrong/large.cpp"});
  EXPECT_THAT(run.out, HasSubstr("the sum is not"));
}

TEST_F(PythonProblem, VerifyWarnsOfWhatTheTestsDoNotReachInEitherLanguage) {
  const Workspace in_cpp;
  write_sum_kit(in_cpp);
  for (const Workspace* where : {&in_cpp, static_cast<const Workspace*>(&kit)}) {
    const auto warnings = [&] { return where->judge({"verify", "sum", "--json"}).out; };
    EXPECT_THAT(warnings(), Not(testing::ContainsRegex("near[^\n]*: n is|no wrong solution")));
    where->edit("testdata/01-sum/generated.json", R"("max_n")", "101");
    where->write("testdata/01-sum/handwritten/one.in", "3\n7 7 7\n");
    fs::remove_all(where->path() / "testdata/01-sum/sample");
    fs::remove_all(where->path() / "solutions/01-sum/wrong");
    Json description = Json::parse(where->read("problems/01-sum/problem.json"));
    description["solutions"].erase("wrong/large.cpp");
    where->write("problems/01-sum/problem.json", description.dump());
    where->write("problems/01-sum/statement.md", "# Sum\n");
    const std::string said = warnings();
    EXPECT_THAT(said, HasSubstr("n is at most 101, but may be 1000"));
    EXPECT_THAT(said, HasSubstr("n is at least 3, but may be 1"));
    EXPECT_THAT(said, HasSubstr("no wrong solution"));
  }
}

}  // namespace
}  // namespace lampjudge
