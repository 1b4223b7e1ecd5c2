#include "test_support/sum_kit.hpp"

namespace lampjudge {
namespace {

using testing::HasSubstr;

class OwnTools : public testing::Test {
 protected:
  OwnTools() { write_sum_kit(kit); }

  Workspace kit;
};

TEST_F(OwnTools, SubmitAndDiffTakeALibraryAndMacros) {
  kit.write("my lib/extra.h", "#define EXTRA (SLIP * (n == 2))\n");
  kit.write("work/mine.c", "#include \"../my lib/extra.h\"\n" + sum_solution("sum += EXTRA;"));
  const Finished without = kit.judge({"submit", "sum", "work/mine.c", "--json"});
  EXPECT_EQ(without.json()["reason"]["code"], "header_withheld") << without;
  EXPECT_EQ(kit.judge({"submit", "-Imy lib", "-DSLIP=0", "sum", "work/mine.c"}).status, 0);
  const Finished found =
      kit.judge({"diff", "sum", "work/mine.c", "-I", "my lib", "-D", "SLIP", "--json"});
  ASSERT_EQ(found.status, 1) << found;
  EXPECT_THAT(found.json()["command"].get<std::string>(), HasSubstr(" -I 'my lib' -D SLIP"));
}

TEST_F(OwnTools, TheLibraryButNoMacroReachesAGeneratorAndAChecker) {
  kit.write("lib/testlib.h", "#include <stdio.h>\n#ifdef LOCAL\n#error LOCAL\n#endif\n");
  kit.write("gen.c", "#include <testlib.h>\nint main(void) { puts(\"1\\n5\"); }\n");
  write_files(kit.path() / "p", {{"1.in", "1\n5\n"}, {"1.ans", "any\n"}});
  kit.write("p/checker.c", "#include \"testlib.h\"\nint main(void) { return 0; }\n");
  kit.write("mine.c", sum_solution());
  EXPECT_THAT(kit.judge({"submit", "./p", "mine.c"}).out, HasSubstr(" -I"));
  const Finished checked = kit.judge({"submit", "./p", "mine.c", "-Ilib", "-DLOCAL"});
  EXPECT_EQ(checked.status, 0) << checked;
  const Finished compared = kit.judge(
      {"diff", "mine.c", "mine.c", "--generator", "gen.c", "--count", "2", "-Ilib", "-DLOCAL"});
  EXPECT_EQ(compared.status, 0) << compared;
}

TEST_F(OwnTools, DebugLeavesABuildAndTheFailingInputElsewhere) {
  kit.write("mine.c", sum_solution("if (n == 5) return 7;"));
  const std::size_t files = list_folder(kit.path()).size();
  const Finished run = kit.judge({"submit", "sum", "mine.c", "--debug", "--json"});
  ASSERT_EQ(run.status, 1) << run;
  const Json debug = run.json()["debug"];
  const std::string program = debug["folder"].get<std::string>() + "/program";
  EXPECT_EQ(kit.run({program}, read_file(debug["input"].get<std::string>())).status, 7);
  EXPECT_NE(read_file(program).find(".debug_line"), std::string::npos);
  EXPECT_THAT(debug["command"].get<std::string>(), HasSubstr("-ex 'run < input.txt' program"));
  EXPECT_EQ(list_folder(kit.path()).size(), files);

  kit.write("mine.c", sum_solution());
  EXPECT_EQ(kit.judge({"submit", "sum", "mine.c", "--debug", "--json"}).json()["debug"]["input"],
            nullptr);
  kit.write("mine.py", "");
  EXPECT_EQ(kit.judge({"submit", "sum", "mine.py", "--debug"}).status, 2);
}

TEST_F(OwnTools, RustAndGoFilesStopNothingWhereTheirCompilersAreMissing) {
  kit.write("problems/languages.json", R"({"format": 1, "languages": {
      "rust": {"compile": ["no-rustc"]}, "go": {"compile": ["no-go"]}}})");
  kit.write("class/ann/main.c", sum_solution());
  kit.write("class/ann/try.go", "package main\n");
  kit.write("class/bo/main.rs", "fn main() {}\n");
  const Finished graded = kit.judge({"grade", "class", "--problem", "sum", "--out", "out"});
  EXPECT_EQ(graded.status, 0) << graded;
  EXPECT_THAT(kit.read("out/grades.csv"), HasSubstr("ann,100"));
  EXPECT_THAT(kit.read("out/feedback/bo.html"), HasSubstr("Rust is not installed"));
  EXPECT_EQ(kit.judge({"start", "sum", "mine.rs"}).status, 0);
  EXPECT_EQ(kit.judge({"submit", "sum", "mine.rs", "--json"}).json()["verdict"], "JE");
}

}  // namespace
}  // namespace lampjudge
