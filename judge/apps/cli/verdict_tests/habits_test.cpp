#include "cli/verdict_tests/plain_problem.hpp"

namespace lampjudge {
namespace {

using testing::HasSubstr;
using testing::Not;
using Crashes = PlainProblem;
using Habits = PlainProblem;
using OddText = PlainProblem;
using Compiling = PlainProblem;

TEST_F(Crashes, AreReInPlainWords) {
  EXPECT_THAT(submit_c("assert(1 == 2);"), Gets("RE", "failed an assertion"));
  EXPECT_THAT(submit_c(R"(puts("3"); return 3;)"), Gets("RE", "exited with status 3"));
  EXPECT_THAT(submit_c("raise(SIGTERM);"), Gets("RE", "ended by a signal (SIGTERM)"));
  EXPECT_THAT(submit_c("kill(getpid(), SIGKILL);"), Gets("RE", "SIGKILL"));
  EXPECT_THAT(submit_c("volatile int* volatile p = 0; *p = 1;"),
              Gets("RE", "memory that is not its own"));
  EXPECT_THAT(submit("main.cpp", "int main() { throw 1; }").json(), Gets("RE", "threw int"));
}

TEST_F(Habits, CatchingAnExceptionIsNoCrash) {
  const std::string source =
      "#include <cstdio>\nint main() { try { throw 3; } catch (int n) { printf(\"%d\", n); } }";
  EXPECT_THAT(submit("main.cpp", source).json(), Gets("AC", ""));
}

TEST_F(Habits, IgnoringALargeInputIsJudgedOnTheOutput) {
  here.write("tests/1.in", std::string(20 * mib, '1') + '\n');
  EXPECT_THAT(submit_c(""), Gets("AC", ""));
}

TEST_F(Habits, PausingAtTheEndIsJudgedOnTheOutput) {
  EXPECT_THAT(submit_c(R"(puts("3"); while (getchar() != EOF) {} getchar(); return 0;)"),
              Gets("AC", ""));
  EXPECT_THAT(submit_c(R"(puts("3"); if (system("pause")) {} return 0;)"), Gets("AC", ""));
}

TEST_F(Habits, FromOtherSystemsGetAHint) {
  const std::string reopen = R"(if (!freopen("in.txt", "r", stdin)) return 0;)";
  Json result = submit_c(reopen);
  EXPECT_EQ(result["verdict"], "WA");
  EXPECT_THAT(result["hints"].dump(), HasSubstr("freopen"));
  EXPECT_THAT(submit_c(reopen, {"--lang", "zh"})["hints"].dump(), HasSubstr("标准输入输出"));
  EXPECT_THAT(submit_c(R"(if (!fopen("in.txt", "r")) return 1;)")["hints"].dump(),
              HasSubstr("Read stdin"));
  EXPECT_THAT(
      submit("main.c", "#include <stdlib.h>\nvoid main(void) { exit(2); }").json()["hints"].dump(),
      HasSubstr("Write int main"));
  for (const std::string header : {"conio.h", "windows.h"}) {
    result = submit_c("", {}, "#include <" + header + ">");
    EXPECT_EQ(result["verdict"], "CE");
    EXPECT_THAT(result["hints"].dump(), testing::AllOf(HasSubstr(header), HasSubstr("Windows")));
  }
}

TEST_F(Habits, AFreopenThatDoesNotRunGetsNoHint) {
  const Json result = submit_c(
      "#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n"
      "#if defined(LOCAL)\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n"
      "#ifdef ONLINE_JUDGE\n#else\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n"
      "// freopen(\"out.txt\", \"w\", stdout);\nputs(\"4\");");
  EXPECT_EQ(result["verdict"], "WA");
  EXPECT_THAT(result["hints"].dump(), testing::Not(HasSubstr("freopen")));
}

TEST_F(OddText, InASourceOrItsPathGivesANormalVerdict) {
  const std::string source =
      "\uFEFF#include <stdio.h>\r\n// \xc4\xe3\xba\xc3\r\nint main() { puts(\"3\"); }\r\n";
  EXPECT_THAT(submit("我的 作业/第 1 题.cpp", source).json(), Gets("AC", ""));
}

TEST_F(OddText, InAStringOfAnotherEncodingIsNamedAsTheCause) {
  const std::string source = "input()\nprint('\xb5\xc6')\n";
  EXPECT_THAT(submit("main.py", source).json()["hints"].dump(), testing::Not(HasSubstr("UTF-8")));
  here.write("tests/1.ans", "灯\n");
  EXPECT_THAT(submit("main.py", source).json()["hints"].dump(), HasSubstr("Save it as UTF-8"));
}

TEST_F(OddText, FromAProgramNeverReachesTheTerminal) {
  const std::string noisy =
      c_program(R"(fputs("\033[2J\xff\xfe", stderr); puts("\033]0;x\a\xc3(\x9b");)");
  const std::string broken = "#error \033[31m\xff\xfe\n";
  for (const std::string& source : {noisy, broken}) {
    EXPECT_EQ(submit("main.c", source).json()["verdict"], source == noisy ? "WA" : "CE");
    const Finished run = submit("main.c", source, {});
    EXPECT_THAT(run.out, HasSubstr("\\x"));
    for (const char* byte : {"\033", "\a", "\xff", "\x9b"}) {
      EXPECT_THAT(run.out + run.err, Not(HasSubstr(byte)));
    }
  }
}

TEST_F(Compiling, ASourcePastTheLimitIsCe) {
  EXPECT_THAT(submit_c("/*" + std::string(300 * kib, ' ') + "*/"), Gets("CE", "limit of 256 KiB"));
}

TEST_F(Compiling, ABombIsCeAndNamesTheLimit) {
  EXPECT_THAT(submit_c("big[1] = 2;", {}, "volatile char big[300 << 20] = {1};"),
              Gets("CE", "compiling passed the output limit"));
}

TEST_F(Compiling, LearnsNothingOfAnAnswer) {
  const std::string answer = here.path() / "tests/1.ans";
  for (const std::string& peek :
       {"(void)\n#include \"" + answer + "\"\n;",
        "\n#if !__has_include(\"" + answer + "\")\n#error\n#endif\n",
        R"(__asm__(".pushsection .data; .incbin \")" + answer + R"(\"; .popsection");)"}) {
    EXPECT_THAT(submit_c(peek), Gets("CE", ""));
    // Its own text keeps this build from being cached for the confined one.
    EXPECT_THAT(submit_c(peek + "// Unconfined.\n", {"--no-sandbox"}), Gets("AC", ""));
  }
}

TEST_F(Habits, MeasuringTheAnswerFailsInEveryLanguage) {
  const std::string answer = '"' + (here.path() / "tests/1.ans").string() + '"';
  const std::map<std::string, std::string> peeks{
      {"main.c",
       c_program("struct stat s; if (stat(" + answer + ", &s) || s.st_size != 2) return 9;",
                 "#include <sys/stat.h>")},
      {"main.py", "import os\nprint(os.path.getsize(" + answer + ") + 1)"},
      {"Main.java",
       "class Main { public static void main(String[] a) { System.out.println(new java.io.File(" +
           answer + ").length() + 1); } }"}};
  for (const auto& [file, source] : peeks) {
    EXPECT_THAT(submit(file, source).json(), Gets(file == "Main.java" ? "WA" : "RE", ""));
    EXPECT_THAT(submit(file, source, {"--json", "--no-sandbox"}).json(), Gets("AC", ""));
  }
}

TEST_F(Habits, ReadingTheAnswerFails) {
  const std::string peek =
      "if (!fopen(\"" + (here.path() / "tests/1.ans").string() + "\", \"r\")) return 9;";
  EXPECT_THAT(submit_c(peek), Gets("RE", "status 9"));
  EXPECT_THAT(submit_c(peek, {"--no-sandbox"}), Gets("AC", ""));
}

}  // namespace
}  // namespace lampjudge
