#include "authoring/tests/authoring_support.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

TEST(New, MakesAKitOfAnEmptyFolderWhichPassesVerify) {
  const Workspace kit;
  const Finished made = kit.judge({"new", "pair-sum"});
  ASSERT_EQ(made.status, 0) << made;
  EXPECT_THAT(made.out, HasSubstr("problems/01-pair-sum/problem.json"));
  const Finished verified = kit.judge({"verify", "--pin", "--json"});
  EXPECT_EQ(verified.status, 0) << verified;
  EXPECT_THAT(kit.judge({"show", "pair-sum"}).out, HasSubstr("# Pair Sum"));

  kit.write("testdata/01-pair-sum/hidden/1.in", "1 1");
  EXPECT_THAT(git_status(kit), testing::AllOf(HasSubstr("sample/1.in"), Not(HasSubstr("hidden"))));
}

TEST(New, MakesAProblemWithNoCppInIt) {
  const Workspace kit;
  EXPECT_THAT(kit.judge({"new", "sum", "--language", "java"}).err, HasSubstr("cpp or python"));
  const Finished made = kit.judge({"new", "sum", "--language", "python"});
  EXPECT_THAT(made.out, testing::AllOf(HasSubstr("generator.py"), Not(HasSubstr(".cpp"))));
  const Finished verified = kit.judge({"verify"});
  EXPECT_EQ(verified.status, 0) << verified;
}

TEST(New, TakesTheNextNumberInTheKitAboveOrTheOneAskedFor) {
  const Workspace kit;
  write_sum_kit(kit);
  EXPECT_EQ(kit.judge({"new", "second", "--json"}).json()["number"], 2);
  EXPECT_EQ(kit.judge({"new", "12-twelfth", "--json"}).json()["number"], 12);
  fs::create_directory(kit.path() / "testdata/01-sum/hidden");
  const Finished below =
      kit.run({"env", "--chdir=testdata/01-sum/hidden", LAMPJUDGE_EXECUTABLE, "new", "last"});
  EXPECT_EQ(below.status, 0) << below;
  EXPECT_TRUE(kit.has("problems/13-last/problem.json"));
}

TEST(New, MakesTheKitThatIsNamedAndWritesChineseIfAsked) {
  const Workspace folder;
  ASSERT_EQ(folder.judge({"new", "he", "--kit", "课程/kit", "--lang", "zh"}).status, 0);
  EXPECT_THAT(folder.judge({"show", "he", "--kit", "课程/kit"}).out, HasSubstr("求 n 个数的和"));
}

TEST(New, RefusesABadOrTakenIdAndChangesNothing) {
  const Workspace kit;
  write_sum_kit(kit);
  kit.write("solutions/05-draft/mine.cpp", "my work");
  const Files before = snapshot(kit.path());
  for (const std::string& id :
       std::vector<std::string>{"Sum", "1-other", "draft", "", "7", "3-", "../up", "a b", "a\"b",
                                ".x", "求和", std::string(300, 'x')}) {
    EXPECT_EQ(kit.judge({"new", id}).status, 2) << id;
  }
  EXPECT_EQ(snapshot(kit.path()), before);
}

TEST(New, SaysThatAKitIsReadOnly) {
  const Workspace kit;
  write_sum_kit(kit);
  const Finished run = judge_read_only(kit, {"new", "other"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("the kit is read-only"));
}

struct Step {
  std::string lead;  // The last line of prose before the block.
  std::string kind;  // What follows its opening fence.
  std::string text;
};

std::vector<Step> steps_of(const std::string& page) {
  std::vector<Step> steps;
  std::string lead;
  bool in_block = false;
  for (const std::string_view line : split_lines(page)) {
    if (line.starts_with("```")) {
      if (!in_block) steps.push_back({lead, std::string(line.substr(3))});
      in_block = !in_block;
    } else if (in_block) {
      steps.back().text += std::string(line) + '\n';
    } else if (!line.empty()) {
      lead = line;
    }
  }
  return steps;
}

// An `sh` block is run, and a `text` block is part of what the one before it printed. Any other
// block is the file that is named just above it, as `PATH`:
TEST(WalkThrough, WorksAsItIsWritten) {
  const Workspace folder;
  const std::string start = "lampjudge() { " + shell_word(LAMPJUDGE_EXECUTABLE) + " \"$@\"; }\n";
  Finished last;
  const std::string page = read_file(project_file("docs/writing-problems.md"));
  // That section is about another problem, and PythonProblem tries it.
  for (const Step& step : steps_of(page.substr(0, page.find("### In Python")))) {
    if (step.kind == "sh") {
      last = folder.run({"bash", "-eo", "pipefail", "-c", start + step.text});
      ASSERT_EQ(last.status, 0) << step.text << last;
    } else if (step.kind == "text") {
      EXPECT_THAT(last.out, HasSubstr(step.text));
    } else {
      ASSERT_TRUE(step.lead.starts_with('`') && step.lead.ends_with("`:")) << step.lead;
      folder.write(step.lead.substr(1, step.lead.size() - 3), step.text);
    }
  }
  // The checker takes a pair that is not the reference's, and rejects the known mistake.
  const auto score_of = [&](const std::string& name) {
    const std::string file = "solutions/01-pair-sum/" + name;
    return folder.judge({"submit", "pair-sum", file, "--json"}).json()["score"];
  };
  EXPECT_EQ(score_of("reference.cpp"), 100);
  EXPECT_EQ(score_of("simple.cpp"), 40);
  EXPECT_EQ(score_of("wrong/same_item.cpp"), 0);
}

}  // namespace
}  // namespace lampjudge
