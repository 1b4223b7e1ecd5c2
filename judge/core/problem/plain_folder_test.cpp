#include "problem/plain_folder.hpp"

#include <random>
#include <set>

#include <gmock/gmock.h>

#include "base/error.hpp"

namespace lampjudge {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Problem read_folder_of(const std::vector<std::string>& names) {
  const TemporaryFolder folder;
  for (const std::string& name : names) write_file(folder.path() / name, name);
  return read_plain_folder(folder.path());
}

TEST(PlainFolder, SubfoldersAreGroupsAndSamplesAreWorthNothing) {
  const Problem problem = read_folder_of(
      {"1.IN", "1.OUT", "a.out", "notes.txt", "._1.in", "__MACOSX/1.in", "Samples/1.in",
       "Samples/1.ans", "hidden/deep/灯 1.2.in", "hidden/deep/灯 1.2.ans", "x.out/notes.txt"});
  std::string tests;
  for (const lampjudge::Test& test : problem.tests) {
    tests += fmt::format("{}={};", test.name, problem.find_group(test.group)->points);
  }
  EXPECT_EQ(tests, "1=50;Samples/1=0;hidden/deep/灯 1.2=50;");
  EXPECT_EQ(problem.tests.back().visibility, Visibility::hidden);
}

TEST(PlainFolder, HiddenAndSecretFoldersCountAtAnyDepth) {
  const TemporaryFolder folder;
  for (const std::string stem : {"a/Hidden/1", "b/secret/1", "not-hidden/1"}) {
    write_files(folder.path(), {{stem + ".in", "1"}, {stem + ".ans", "1"}});
  }
  const auto visibilities = [&](const char* below) {
    std::vector<Visibility> found;
    for (const lampjudge::Test& test : read_plain_folder(folder.path() / below).tests) {
      found.push_back(test.visibility);
    }
    return found;
  };
  using enum Visibility;
  EXPECT_THAT(visibilities("."), testing::ElementsAre(hidden, secret, visible));
  EXPECT_THAT(visibilities("a/Hidden"), testing::ElementsAre(hidden));
  EXPECT_THAT(visibilities("b/secret"), testing::ElementsAre(secret));
}

TEST(PlainFolder, DoubtIsAnErrorThatNamesTheFile) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"notes.txt"}, "holds no tests"},
      {{"1.in"}, "Add 1.ans"},
      {{"1.ans"}, "Add 1.in"},
      {{"1.in", "1.ans", "1.out"}, "1.out differ"},
      {{"1.in", "1.ans", "1.expected"}, "1.expected differ"},
      {{"1.in", "1.ans", "in1.txt"}, "could be the input"},
      {{"1.in", "1.ans", "in2.txt"}, "in2.txt has no answer"},
      {{"01", "01.a", "02"}, "02 has no answer"},
      {{"in/1.txt", "out/1.txt", "out/2.txt"}, "out/2.txt has no input"},
      {{"1.in", "1.ans", "interactor.cpp"}, "interactor.cpp makes"},
      {{"tests/01", "tests/01.a", "problem.xml"}, "problem.xml belongs"}};
  for (const auto& mistake : cases) {
    EXPECT_THAT([&] { read_folder_of(mistake.first); },
                ThrowsMessage<InputError>(HasSubstr(mistake.second)));
  }
}

TEST(PlainFolder, OneRulePairsOtherToolsLayouts) {
  const std::vector<std::array<std::string, 3>> layouts{
      {"01", "01.a", "01"},
      {"in/x_00.in", "out/x_00.out", "x_00"},
      {"in/sample_01.txt", "out/sample_01.txt", "sample_01"},
      {"input/input00.txt", "output/output00.txt", "00"},
      {"in/in01", "out/in01", "01"},
      {"in1.txt", "ans1.txt", "1"},
      {"1.in.txt", "1.ans.txt", "1"},
      {"Input1.IN", "Output1.OUT", "1"},
      {"case1/input.txt", "case1/expected_output.txt", "case1"},
      {"a/test_input_2.txt", "a/test_output_2.txt", "a/test_2"},
      {"game.in3", "game.ou3", "game3"},
      {"7.dat", "7.ans", "7"},
      {"输入1.txt", "输出1.txt", "1"},
      {"all-out.in", "all-out.ans", "all-out"},
      {"a.in", "a.out", "a"},
      {"input.txt", "output.txt", "1"}};
  for (const auto& [input, answer, name] : layouts) {
    const Problem problem = read_folder_of({input, answer, "mine.cpp", "notes.txt", "Makefile"});
    ASSERT_EQ(problem.tests.size(), 1) << input;
    EXPECT_EQ(problem.tests[0].name, name);
    EXPECT_EQ(problem.tests[0].input_file, problem.folder / input);
    EXPECT_EQ(problem.tests[0].answer_file, problem.folder / answer);
    EXPECT_THAT(problem.caveats, testing::IsEmpty());
  }
}

TEST(PlainFolder, ScratchFilesAreNamedAndHiddenOnesStayHidden) {
  const Problem problem =
      read_folder_of({"input.txt", "output.txt", "hidden/input.txt", "hidden/output.txt"});
  ASSERT_EQ(problem.tests.size(), 1);
  EXPECT_EQ(problem.tests[0].visibility, Visibility::hidden);
  EXPECT_THAT(problem.caveats, testing::ElementsAre(HasSubstr("input.txt, output.txt")));
}

TEST(PlainFolder, PolygonsTestsComeWithTheFilesBesideThem) {
  const TemporaryFolder folder;
  const fs::path package = fs::canonical(folder.path());
  write_files(package, {{"tests/01", "1"}, {"tests/01.a", "1"}, {"check.cpp", "testlib.h"}});
  EXPECT_FALSE(read_plain_folder(package / "tests").checker);
  write_file(package / "problem.xml", "");
  const Problem problem = read_plain_folder(package / "tests");
  EXPECT_EQ(problem.unread_limits, package / "problem.xml");
  EXPECT_EQ(problem.checker.value_or(ProgramFile()).path, package / "check.cpp");
  write_file(package / "files/interactor.cpp", "");
  EXPECT_THROW(read_plain_folder(package / "tests"), InputError);
}

TEST(PlainFolder, NamedFilesAreOneNameOrTwoFiles) {
  const auto files = [](const char* name) {
    const NamedFiles named = files_named(name).value_or(NamedFiles());
    return named.input + '>' + named.output;
  };
  EXPECT_EQ(files("lamps"), "lamps.in>lamps.out");
  EXPECT_EQ(files("input.txt, output.txt"), "input.txt>output.txt");
  for (const char* name : {"", "a.in", "input.txt", "../a", "a,", "a,a", "a,b,c", "a,../b"})
    EXPECT_EQ(files(name), ">") << name;
}

TEST(PlainFolder, AnEmptyAnswerIsNamed) {
  const TemporaryFolder folder;
  write_files(folder.path(),
              {{"1.in", "1"}, {"1.ans", "1"}, {"hidden/2.in", "2"}, {"hidden/2.out", ""}});
  EXPECT_THAT(
      read_plain_folder(folder.path()).caveats,
      testing::ElementsAre("an empty answer file asks for no output at all: hidden/2.out."));
}

TEST(PlainFolder, LinkBackUpEnds) {
  const TemporaryFolder folder;
  for (const char* name : {"up", "again"}) fs::create_directory_symlink(".", folder.path() / name);
  EXPECT_THROW(read_plain_folder(folder.path()), InputError);
}

TEST(PlainFolderProperty, EveryInputIsOneTestWithItsOwnAnswer) {
  const std::array<std::string, 4> folders{"", "a/", "a/b/", "sample/"};
  const std::array<std::string, 6> stems{"1", "01", "10", "1.in", "a", "灯 2"};
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    std::set<std::string> expected{"always"};
    for (auto left = random() % 8; left > 0; --left) {
      const std::string& folder = folders[random() % folders.size()];
      expected.insert(folder + stems[random() % stems.size()]);
    }
    std::vector<std::string> names;
    for (const std::string& name : expected) {
      names.insert(names.end(), {name + ".in", name + (random() % 2 == 0 ? ".ans" : ".out")});
    }
    const Problem problem = read_folder_of(names);
    for (const lampjudge::Test& test : problem.tests) {
      ASSERT_EQ(expected.erase(test.name), 1);
      ASSERT_EQ(fs::path(test.answer_file).replace_extension(".in"), test.input_file);
    }
    ASSERT_TRUE(expected.empty());
    double total = 0;
    for (const Group& group : problem.groups) total += group.points;
    ASSERT_NEAR(total, 100, 1e-9);
  }
}

}  // namespace
}  // namespace lampjudge
