// Real compilers, in the real sandbox.
#include "toolchain/toolchain.hpp"

#include <thread>

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "toolchain/test_support.hpp"
#include "toolchain/tool.hpp"

namespace lampjudge {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

struct Sample {
  const char* language;
  const char* comment;
  const char* doubling;  // With %s where a comment may stand.
};

class EachLanguage : public Compiling, public testing::WithParamInterface<Sample> {
 protected:
  void SetUp() override {
    if (!language.is_installed()) GTEST_SKIP() << "It is not installed.";
  }
  Build build(const std::string& text) {
    return compile("-我的 answer" + language.extensions[0], text, {.language = &language});
  }

  const Language& language = toolchain.languages().named(GetParam().language);
};

constexpr const char* c_doubling =
    "#include <stdio.h>\nint main(void) { int n; if (scanf(\"%d\", &n) != 1) return 1; %s\n"
    "n *= 2;\nprintf(\"%d\\n\", n); }\n";
constexpr const char* python_doubling = "n = int(input()) %s\nn *= 2\nprint(n)\n";
constexpr const char* java_doubling =
    "package lab.one;\nclass Helper {}\npublic class Twice { public static void main(String[] a) {"
    "int n = new java.util.Scanner(System.in).nextInt(); %s\nn *= 2;\nSystem.out.println(n); } }\n";
constexpr const char* rust_doubling =
    "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); %s\n"
    "let n: i32 = s.trim().parse().unwrap();\nprintln!(\"{}\", 2 * n); }\n";
constexpr const char* go_doubling =
    "package main\nimport \"fmt\"\nfunc main() { n := 0; fmt.Scan(&n) %s\nn *= 2\n"
    "fmt.Println(n) }\n";

INSTANTIATE_TEST_SUITE_P(
    , EachLanguage,
    testing::Values(Sample{"cpp", "//", c_doubling}, Sample{"c", "//", c_doubling},
                    Sample{"python", "#", python_doubling}, Sample{"pypy", "#", python_doubling},
                    Sample{"java", "//", java_doubling}, Sample{"rust", "//", rust_doubling},
                    Sample{"go", "//", go_doubling}),
    [](const auto& sample) { return sample.param.language; });

TEST_P(EachLanguage, StarterRuns) {
  const Ran ran = run(build(language.starter), "3\n");
  EXPECT_TRUE(ran.succeeded());
  EXPECT_EQ(ran.errors, "");
}

TEST_P(EachLanguage, RunsAsWindowsSavesIt) {
  const auto with_comment = [](const std::string& comment) {
    return replaced(replaced(GetParam().doubling, "%s", GetParam().comment + comment), "\n",
                    "\r\n");
  };
  EXPECT_EQ(run(build("\uFEFF" + with_comment("灯")), "21\n").output, "42\n");
  // In GBK, the second character ends in the byte of a backslash.
  EXPECT_EQ(run(build(with_comment("\xB5\xC6\x81\x5C")), "21\n").output, "42\n");
}

TEST_P(EachLanguage, SyntaxErrorIsFailedBuild) {
  const Build failed = build("\n\n) oops (\n");
  EXPECT_FALSE(failed.succeeded);
  EXPECT_EQ(failed.failure, "it does not compile");
  EXPECT_THAT(failed.log, testing::ContainsRegex(":3|line 3"));
}

TEST_F(Compiling, PythonRecursesDeeplyAsPeopleDoIt) {
  if (!find_tool("python3")) GTEST_SKIP() << "It is not installed.";
  const Ran ran = run(compile("deep.py", R"(
import os, random, resource, sys, threading
resource.setrlimit(resource.RLIMIT_STACK, (1 << 28, resource.getrlimit(resource.RLIMIT_STACK)[1]))
sys.setrecursionlimit(10 ** 6)
threading.stack_size(1 << 29)
def depth(n): return n and 1 + depth(n - 1)
threading.Thread(target=lambda: print(depth(int(open(0).read())))).start()
os.system("pause")
)"),
                      "50000");
  EXPECT_EQ(ran.output, "50000\n") << ran.errors;
  EXPECT_TRUE(ran.succeeded());
}

TEST_F(Compiling, QuickCheckOfPythonSaysWhatItsCompilerSays) {
  if (!find_tool("python3")) GTEST_SKIP() << "It is not installed.";
  Language plain = toolchain.languages().named("python");
  plain.quick_check.clear();
  for (const std::string text : {"print(1)\n", "print(1 is 1)\n", "return\n", "a = '\\d'\n",
                                 "if 1:\n\ta\n        b\n", "# coding: nonsense\n", "print 1\n"}) {
    const Build quick = compile("a.py", text);
    const Build full = compile("a.py", text + "# New to the cache\n", {.language = &plain});
    EXPECT_EQ(quick.succeeded, full.succeeded) << text;
    EXPECT_EQ(quick.log, full.log);
  }
}

TEST_F(Compiling, ArchivedJavaCompilerMakesTheSameClass) {
  const std::optional<Tool> javac = find_tool("javac");
  if (!javac || !javac->files.empty()) GTEST_SKIP() << "It is not among the system's programs.";
  // -Xshare:on makes an archive that cannot be used an error.
  install("javac", R"(echo "$@" >&2; exec )" + javac->path.string() + R"( -J-Xshare:on "$@")");
  std::vector<Build> builds;
  for (const char* comment : {"// 1", "// 2", "// 3"}) {
    Toolchain judge(Languages(), sandbox, cache, scheduler);
    builds.push_back(judge.compile(source_of_text("A.java", "class A { int a = 1; }"s + comment)));
    judge.fill_cache();
  }
  EXPECT_THAT(builds[1].log, Not(HasSubstr("SharedArchiveFile")));
  ASSERT_TRUE(builds[2].succeeded) << builds[2].log;
  if (builds[2].log.find("SharedArchiveFile") == std::string::npos &&
      !toolchain.compile(source_of_text("B.java", "record B() {}")).succeeded) {
    GTEST_SKIP() << "A JDK as old as 11 makes no archive.";
  }
  EXPECT_THAT(builds[2].log, HasSubstr("SharedArchiveFile"));
  EXPECT_EQ(read_file(builds[2].folder / "A.class"), read_file(builds[0].folder / "A.class"));
}

TEST_F(Compiling, JavaRecursesDeeplyAndNamesItsLackOfMemory) {
  if (!find_tool("javac")) GTEST_SKIP() << "It is not installed.";
  const Build build = compile("Main.java", R"(public class Main {
    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
    public static void main(String[] a) {
      System.out.println(depth(500000));
      System.out.println(new long[1 << 28].length);
    } })");
  const Ran ran = run(build);
  EXPECT_EQ(ran.output, "500000\n");
  EXPECT_THAT(ran.errors, HasSubstr(build.language->out_of_memory));
}

TEST_F(Compiling, SanitizersRunAndReport) {
  const Build build = compile("bug.c", R"(#include <stdlib.h>
    const char* __asan_default_options(void) { return "detect_leaks=0"; }
    int main(int count, char** words) {
      int shifted = 1 << (31 + count);
      return ((char*)malloc(1))[count + !words] + shifted;
    })",
                              {.flags = {{"-g", "-fsanitize=address,undefined"}}});
  const Ran ran = run(build, "", true);
  EXPECT_THAT(ran.errors, HasSubstr("shift exponent 32"));
  EXPECT_THAT(ran.errors, HasSubstr("heap-buffer-overflow"));
}

TEST_F(Compiling, DefaultLinkerMakesRunnableProgram) {
  const Build build =
      compile("a.c", "int main() { return 7; }", {.flags = {{"-static", "-fuse-ld=bfd"}}});
  EXPECT_EQ(run(build).exit_status, 7);
  EXPECT_FALSE(toolchain.command(build, gib).system_files);
}

TEST_F(Compiling, CompilerFromElsewhereKeepsItsOwnLinker) {
  install("gcc", "echo \"$@\" >&2; exec /usr/bin/gcc \"$@\"");
  EXPECT_THAT(compile("a.c", "int main() {}").log,
              testing::AllOf(HasSubstr("-static"), Not(HasSubstr("-fuse-ld"))));
}

TEST_F(Compiling, LocalArrayPastTheLimitIsMemoryNotCrash) {
  const Build build = compile("a.c", "int main() { volatile char a[1 << 28]; return a[0] = 0; }");
  EXPECT_EQ(run(build).exceeded, Exceeded::memory);
}

#ifdef __x86_64__
TEST_F(Compiling, AProgramThatLinksTheThrowingCodeAndUsesNoneOfItBuilds) {
  const Build build = compile("a.cpp", R"(#include <cstdio>
#include <string>
int main() { std::string s; printf("%s!", s.c_str()); })");
  EXPECT_EQ(run(build).output, "!");
}

TEST_F(Compiling, GlobalArrayPast2GiBIsLeftToTheMemoryLimit) {
  for (const char* size : {"3000000000", "40000000000"}) {
    const Build build = compile(
        "a.cpp", fmt::format("#include <cstdio>\nvolatile char a[{}];\n", size) +
                     "int main() { for (int i = 0; i < 1e8; i += 999) a[i] = 1; puts(\"\"); }");
    EXPECT_EQ(run(build).exceeded, Exceeded::memory) << size;
  }
  const Build sparse =
      compile("a.c", "volatile char a[3000000000]; int main() { return a[9] = 5; }");
  EXPECT_EQ(run(sparse).exit_status, 5);
}
#endif

TEST_F(Compiling, EditWithTimeKeptIsSeen) {
  const fs::path main = home.path() / "a.c";
  write_file(main, "#include \"a.h\"\nint main() { return 10 + N; }");
  write_file(home.path() / "a.h", "#define N 1");
  const auto status = [&] { return run(toolchain.compile(read_source(main))).exit_status; };
  EXPECT_EQ(status(), 11);
  edit_keeping_time(home.path() / "a.h", "#define N 2");
  EXPECT_EQ(status(), 12);
  edit_keeping_time(main, "#include \"a.h\"\nint main() { return 20 + N; }");
  EXPECT_EQ(status(), 22);
}

TEST_F(Compiling, ReplacedCompilerOrSystemHeaderIsSeen) {
  const fs::path header = home.path() / "tools/x86_64-own-linux-gnu/include/system.h";
  write_file(header, "#define M 10");
  const auto install_version = [&](int version) {
    install("gcc", fmt::format("exec /usr/bin/gcc -DN={} -isystem {} \"$@\"", version,
                               header.parent_path().string()));
  };
  const auto status = [&] {
    return run(compile("a.c", "#include <system.h>\nint main() { return M + N; }")).exit_status;
  };
  install_version(1);
  EXPECT_EQ(status(), 11);
  install_version(2);
  EXPECT_EQ(status(), 12);
  edit_keeping_time(header, "#define M 20");
  EXPECT_EQ(status(), 22);
}

TEST_F(Compiling, BuildIsReusedWithItsWarningsUnlessCutShort) {
  const auto build = [&] { return compile("a.c", "int main() { int unused; return 4; }"); };
  const fs::path program = toolchain.command(build(), gib).arguments[0];
  const std::string stamp = file_stamp(program);
  EXPECT_THAT(build().log, HasSubstr("unused"));
  EXPECT_EQ(file_stamp(program), stamp);
  fs::resize_file(program, 100);
  EXPECT_EQ(run(build()).exit_status, 4);
}

TEST_F(Compiling, TwoJudgesAtOnceShareOneBuild) {
  const Source source = source_of_text("a.c", "int main() { return 4; }");
  install("gcc", "echo process $$ >&2; exec /usr/bin/gcc \"$@\"");
  Cache their_cache(cache.folder());
  Toolchain other(Languages(), sandbox, their_cache, scheduler);
  Build theirs;
  std::jthread rival([&] { theirs = other.compile(source); });
  const Build ours = toolchain.compile(source);
  rival.join();
  EXPECT_EQ(run(ours).exit_status, 4);
  EXPECT_EQ(run(theirs).exit_status, 4);
  EXPECT_THAT(ours.log, testing::AllOf(HasSubstr("process"), theirs.log));
}

TEST_F(Compiling, BombsNameTheirLimit) {
  EXPECT_THAT(compile("a.c", "#include \"/dev/zero\"").log, HasSubstr("No such file"));
  EXPECT_THAT(compile("a.c", "int a[1 << 26] = {1}; int main(int n) { return a[n]++; }").failure,
              HasSubstr("output limit of 128 MiB"));
  EXPECT_THAT(compile("a.c", std::string(256 * kib + 1, ' ')).failure, HasSubstr("256 KiB"));
  // Each would end by itself, at a few GiB.
  std::string macros = "#define M0 1+1+1+1+1+1+1+1+\n";
  for (int level = 1; level <= 22; ++level) {
    macros += fmt::format("#define M{0} M{1} M{1}\n", level, level - 1);
  }
  EXPECT_THAT(compile("a.cpp", macros + "int a = M22 1;").failure, HasSubstr("compiling passed"));
}

TEST_F(Compiling, UsersFilesStayOutOfReach) {
  const fs::path answer = home.path() / "1.ans";
  write_file(answer, "int secret_answer;");
  const Build neighbour =
      compile("b.c", "int secret_answer;\n#if !__INCLUDE_LEVEL__\nint main() {}\n#endif\n");
  Sandbox no_sandbox({.confine = false});
  Cache other_cache(home.path() / "other cache");
  Toolchain unconfined(Languages(), no_sandbox, other_cache, scheduler);
  for (const fs::path& path : {answer, neighbour.folder / "b.c"}) {
    for (const std::string& line : {"#include \"" + path.string() + '"',
                                    R"(__asm__(".incbin \")" + path.string() + R"(\"");)"}) {
      write_file(home.path() / "a.c", line + "\nint main() {}");
      const Build build = toolchain.compile(read_source(home.path() / "a.c"));
      EXPECT_TRUE(unconfined.compile(read_source(home.path() / "a.c")).succeeded) << line;
      EXPECT_FALSE(build.succeeded) << line;
      EXPECT_THAT(build.log, Not(HasSubstr("secret_answer")));
    }
  }
}

TEST_F(Compiling, LinkerErrorNamesNoFolderOfTheCache) {
  EXPECT_THAT(compile("a.c", "int absent(void); int main() { return absent(); }").log,
              testing::AllOf(HasSubstr("absent"), Not(HasSubstr(cache.folder()))));
}

TEST_F(Compiling, Utf16IsNamed) {
  const Build refused = compile("a.py", std::string("\xFF\xFEx\0", 4));
  EXPECT_THAT(refused.failure, HasSubstr("UTF-16"));
  EXPECT_EQ(refused.source_name, "a.py");
}

TEST_F(Compiling, MissingOrBrokenCompilerIsNotTheStudentsFault) {
  EXPECT_THAT(compile("a.c", "int no_main;").log, HasSubstr("main"));
  install("gcc", "echo cannot find crt1.o >&2; exit 1");
  EXPECT_THAT([&] { compile("a.c", "int main() {}"); },
              ThrowsMessage<Fault>(HasSubstr("needs repair:\ncannot find crt1.o")));
  EXPECT_TRUE(toolchain.languages().named("cpp").is_installed());
  setenv("PATH", home.path().c_str(), 1);
  EXPECT_FALSE(toolchain.languages().named("cpp").is_installed());
  EXPECT_THAT([&] { compile("a.cpp", "int main() {}"); },
              ThrowsMessage<Fault>(HasSubstr("apt-get install g++")));
}

TEST_F(Compiling, BrokenRustIsNotTheStudentsFaultEvenIfItNamesTheSource) {
  install("rustc", "echo ' --> a.rs:1:1: warning; linker cc not found' >&2; exit 1");
  EXPECT_THAT([&] { compile("a.rs", "fn main() {}"); },
              ThrowsMessage<Fault>(HasSubstr("needs repair")));
}

TEST_F(Compiling, RustupStandsForItsDefaultToolchain) {
  install("rustup", "exit 1");
  fs::create_symlink("rustup", home.path() / "tools/bin/rustc");
  setenv("PATH", (home.path() / "tools/bin").c_str(), 1);
  setenv("RUSTUP_HOME", home.path().c_str(), 1);
  EXPECT_FALSE(find_tool("rustc"));
  const fs::path real = home.path() / "toolchains/stable/bin/rustc";
  write_file(real, "");
  fs::permissions(real, fs::perms::owner_all);
  write_file(home.path() / "settings.toml", "version = \"12\"\ndefault_toolchain = \"stable\"\n");
  EXPECT_EQ(find_tool("rustc").value_or(Tool()).path, real);
  unsetenv("RUSTUP_HOME");
}

TEST_F(Compiling, GoTakesAnyFileNameButOnlyAProgram) {
  if (!find_tool("go")) GTEST_SKIP() << "It is not installed.";
  const Build build = compile("_my_test.go", "package main\nfunc main() {}");
  EXPECT_TRUE(run(build).succeeded());
  EXPECT_FALSE(fs::exists(build.folder / compiler_cache_folder));
  EXPECT_FALSE(compile("a.go", "package mine\nfunc main() {}").succeeded);
}

TEST_F(Compiling, ProblemProgramsFindTheAuthorsHeaders) {
  Source source = source_of_text("a.cpp", "#include <lampjudge/random.hpp>\nint main() {}");
  source.files.insert(author_headers().begin(), author_headers().end());
  source.files["lampjudge/limits.hpp"] = "";
  EXPECT_TRUE(run(toolchain.compile(source, {.author = Author::instructor})).succeeded());
}

TEST_F(Compiling, KitAddsLanguageWithoutCompiler) {
  write_file(home.path() / "languages.json", R"({"format": 1, "languages":
      {"sh": {"extensions": [".sh"], "run": ["sh", "{folder}/{source}"]}}})");
  Toolchain extended(Languages(home.path() / "languages.json"), sandbox, cache, scheduler);
  EXPECT_EQ(run(extended.compile(source_of_text("a.sh", "echo lit"))).output, "lit\n");
}

}  // namespace
}  // namespace lampjudge
