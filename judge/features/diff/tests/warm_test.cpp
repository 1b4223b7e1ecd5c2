// Whatever a program does, a search must find what fresh processes would.
#include "diff/warm_runner.hpp"
#include "test_support/sum_kit.hpp"

namespace lampjudge {
namespace {

std::string java(const std::string& members, const std::string& statements) {
  return "import java.io.*;\nimport java.util.*;\npublic class Main {\n" + members +
         "\npublic static void main(String[] a) throws Exception {\n" + statements + "\n}}\n";
}

class Warm : public testing::Test {
 protected:
  static Engine& engine() {
    static Engine shared({.cache_folder = LAMPJUDGE_TEST_CACHE "/lampjudge"});
    return shared;
  }

  // A run may be lost to a busy machine, so each input gets several tries.
  static std::string output_of(WarmRunner& runner, const std::string& input) {
    for (int tries = 0; tries < 3; ++tries) {
      if (const auto run = runner.run(Blob(input), {"x y"}, {})) return run->output.text();
    }
    return "(none)";
  }

  static Build build(const std::string& file, const std::string& text) {
    Build built = engine().toolchain.compile(source_of_text(file, text));
    EXPECT_TRUE(built.succeeded) << built.log;
    return built;
  }

  static void expect_like_fresh(const std::string& file, const std::string& text) {
    const Build built = build(file, text);
    const Runner fresh(engine(), built, {});
    WarmRunner warm(engine(), built, {});
    for (const char* input : {"123456 and more\n", "7\n", "8\n"}) {
      const lampjudge::Run run = fresh.run(Blob(input));
      EXPECT_EQ(output_of(warm, input), run.verdict == Verdict::AC ? run.output.text() : "(none)")
          << text;
    }
  }
};

TEST_F(Warm, PythonRunsAreLikeFreshOnes) {
  for (const char* text : {
           "import math\nmath.seen = getattr(math, 'seen', 0) + 1\nprint(math.seen, input())",
           "import random\nrandom.seed(input())\nprint(random.random())",
           "import sys\nprint(input())\nsys.exit()\nprint('late')",
           "import sys\nprint(1)\nsys.exit(int(input() == '7'))",
           "import os\nos.write(1, os.read(0, os.fstat(0).st_size))\nos._exit(0)",
           "print(open(0).read())\nprint(__name__)",
           "out = open(1, 'w')\nout.write(input())",
           "import atexit\natexit.register(print, input())",
           "import threading\nthreading.Timer(0.01, lambda: print(input())).start()",
           "import sys\nprint('noise', file=sys.stderr)\nprint(1 // (len(input()) - 1))",
       }) {
    expect_like_fresh("a.py", text);
  }
}

TEST_F(Warm, PythonRunsDrawTheirOwnRandomNumbersAndGetTheirArguments) {
  WarmRunner warm(engine(),
                  build("a.py", "import random, sys\nprint(sys.argv[1:], random.getrandbits(99))"),
                  {});
  const std::string first = output_of(warm, "");
  EXPECT_THAT(first, testing::StartsWith("['x y'] "));
  EXPECT_NE(output_of(warm, ""), first);
}

TEST_F(Warm, JavaRunsAreLikeFreshOnes) {
  const std::string read = "Scanner in = new Scanner(System.in); int n = in.nextInt(); in.close();";
  for (const std::string& text : {
           java("static int runs;", read + "System.out.print(++runs + \" \" + n);"
                                           "if (n == 7) System.exit(1); System.out.write(65);"),
           java("", read + "try { System.out.println(n); System.exit(0); }"
                           "finally { System.out.println(\"late\"); }"),
           java("", read + "new Thread(null, () -> System.out.println(9 / (n - 8)"
                           " + new Random(n).nextInt()), \"\", 1 << 26).start();"
                           "if (n == 8) throw new Error();"),
       }) {
    expect_like_fresh("Main.java", text);
  }
}

TEST_F(Warm, OnlyTheProgramsOwnCrashIsReportedAsOne) {
  const auto verdict_of = [](const std::string& statement) {
    WarmRunner warm(engine(), build("Main.java", java("", statement)), {});
    std::optional<lampjudge::Run> run;
    for (int tries = 0; tries < 3 && !run; ++tries) run = warm.attempt({}, {}, {});
    return run ? std::optional(run->verdict) : std::nullopt;
  };
  EXPECT_EQ(verdict_of("a[0].length();"), Verdict::RE);
  EXPECT_EQ(verdict_of("System.gc();"), std::nullopt);
}

TEST_F(Warm, AJavaProgramThatCouldLeaveStateBehindIsRefused) {
  for (const char* statement :
       {"new FileInputStream(FileDescriptor.in).close();", "Locale.setDefault(Locale.GERMAN);"}) {
    EXPECT_FALSE(WarmRunner(engine(), build("Main.java", java("", statement)), {}).is_possible());
  }
}

TEST_F(Warm, AFailureCountsOnlyIfAFreshProcessShowsIt) {
  const Workspace kit;
  write_sum_kit(kit);
  const std::string sum = "import sys\ninput()\nnumbers = list(map(int, input().split()))\n";
  // Only in the server does the program have a caller.
  kit.write("a.py", sum + "print(sum(numbers) + (sys._getframe().f_back is not None))");
  const Finished odd = kit.judge({"diff", "sum", "a.py", "--count", "10"});
  EXPECT_EQ(odd.status, 0) << odd;
  kit.write("a.py", sum + "print(sum(numbers) + (len(numbers) > 4))");
  const Finished wrong = kit.judge({"diff", "sum", "a.py", "--json"});
  EXPECT_EQ(wrong.json()["counterexample"]["input"], "5\n0 0 0 0 0\n") << wrong;
}

}  // namespace
}  // namespace lampjudge
