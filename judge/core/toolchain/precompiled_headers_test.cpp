// A precompiled header may change how long a build takes, and nothing else.
#include <random>

#include "base/text.hpp"
#include "toolchain/preamble.hpp"
#include "toolchain/test_support.hpp"

namespace lampjudge {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> headers_of(const std::string& text, const Files& others = {}) {
  Source source = source_of_text("a.cpp", text);
  source.files.insert(others.begin(), others.end());
  return Preamble(source).headers();
}

TEST(Preamble, HoldsTheFirstDirectivesInTheirOrder) {
  EXPECT_THAT(headers_of("\uFEFF/* a \\\n b */\r\n#define A 1 // c\r\n#include<set>\n\n"
                         "using namespace std;\n # include \"map\"\n#define B\nint a;\n"
                         "#include <list>\n"),
              ElementsAre("#define A 1\n#include <set>\n",
                          "#define A 1\n#include <set>\nusing namespace std;\n#include \"map\"\n"));
  const std::string either = "#ifdef LOCAL\n#include \"my.h\"\n#else\n#include <set>\n#endif\n";
  EXPECT_THAT(headers_of(either + "#ifdef LOCAL\n#include \"debug.h\"\n#endif\n"),
              ElementsAre(either));
}

TEST(Preamble, EndsBeforeWhatCouldMeanSomethingElseInAHeader) {
  for (const char* start : {"#if 0\n",
                            "/*\n",
                            "// \\\n",
                            "// \\ \r\n",
                            "// a\r#define NDEBUG\n",
                            "//",
                            "/* *\\\n/ */\n",
                            "// ?\?/\n",
                            "#define A \\\n",
                            "#define A \"//\" 1\n",
                            "#define A R\"(\")\" /*\n*/\n",
                            "#if __LINE__ > 1\n#endif\n",
                            "#define A(x) _##x\n",
                            "#pragma pack(1)\n",
                            "#pragma once\n",
                            "#pragma GCC diagnostic push\n",
                            "#line 9\n",
                            "#include NAME\n",
                            "#include \"mine.h\"\n",
                            "#include \"./mine.h\"\n",
                            "#include </dev/zero>\n",
                            "#endif\n",
                            "int a;\n"}) {
    EXPECT_THAT(headers_of(start + "#include <vector>\n"s, {{"mine.h", ""}}), IsEmpty()) << start;
  }
}

TEST(PreambleProperty, RestKeepsEveryByteInPlaceOrBlanksIt) {
  const std::vector<std::string> pieces{
      "/*", "*/",      "//",       "\"",        "'", "\\", "\n",
      "\r", "#if A\n", "#endif\n", "#define A", "#", "\n", "#include <map>\n"};
  std::mt19937 random(1);
  int split_sources = 0;
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (auto left = random() % 9; left > 0; --left) text += pieces[random() % pieces.size()];
    const Preamble preamble(source_of_text("a.cpp", text));
    for (std::size_t index = 0; index < preamble.headers().size(); ++index, ++split_sources) {
      const std::string rest = preamble.rest(index);
      std::string taken;
      for (std::size_t i = 0; i < text.size(); ++i) {
        ASSERT_TRUE(rest[i] == text[i] || (rest[i] == ' ' && text[i] != '\n')) << text;
        if (rest[i] != text[i]) taken += text[i];
      }
      ASSERT_EQ(taken, join(tokens_in(preamble.headers()[index]), "")) << text;
    }
  }
  EXPECT_GT(split_sources, 200);
}

// The program is the object file. g++ leaves a note whenever the build that stands used a header.
class Precompiling : public Compiling {
 protected:
  Precompiling() {
    install("g++", R"(case "$*" in *-include*) echo yes;; *) echo no;; esac > used_header
/usr/bin/g++ -Winvalid-pch "$@" || { echo used a header: `cat used_header` >&2; exit 1; })");
  }

  // As one run of the judge does it. A comment makes the source new to the cache.
  Build submit(const std::string& text, const Language& language) {
    Toolchain judge(Languages(), sandbox, cache, scheduler);
    judge.on_slow_step = [&](const Message&) { ++fills; };
    Build build = judge.compile(edited(text), {.language = &language, .flags = flags});
    judge.fill_cache();
    return build;
  }
  Build submit(const std::string& text) { return submit(text, cpp); }
  Source edited(const std::string& text) {
    return source_of_text("a.cpp", fmt::format("{}\n// Edit {}\n", text, ++edits_));
  }

  static bool used_header(const Build& build) {
    return build.succeeded ? read_file(build.folder / "used_header") == "yes\n"
                           : build.log.ends_with("used a header: yes\n");
  }

  void expect_same(const Build& build, const Build& plain) {
    EXPECT_EQ(build.succeeded, plain.succeeded) << build.log;
    EXPECT_EQ(replaced(build.log, "a header: yes", "a header: no"), plain.log);
    if (!build.succeeded || !plain.succeeded) return;
    const auto code = [&](const Build& of) {
      return read_file(toolchain.command(of, gib).arguments[0]);
    };
    EXPECT_TRUE(code(build) == code(plain)) << "The object code differs.";
  }

  const std::vector<std::string> flags{"-O2", "-c"};
  const Language& cpp = toolchain.languages().named("cpp");
  int fills = 0;

 private:
  int edits_ = 0;
};

struct Body {
  const char* text;
  bool compiles = true;
  bool uses_header = true;
};

struct Case {
  const char* name;
  const char* preamble;
  std::vector<Body> bodies;
};

class SameAsPlainCommand : public Precompiling, public testing::WithParamInterface<Case> {};

TEST_P(SameAsPlainCommand, OnColdAndWarmCache) {
  Language plain_cpp = cpp;
  plain_cpp.precompile = false;
  const std::string preamble = GetParam().preamble;
  for (const Body& body : GetParam().bodies) {
    SCOPED_TRACE(body.text);
    const Build plain = submit(preamble + body.text, plain_cpp);
    for (int run = 0; run < 2 && fills == 0; ++run) {
      const Build cold = submit(preamble + body.text);
      EXPECT_FALSE(used_header(cold));
      expect_same(cold, plain);
    }
    ASSERT_EQ(fills, 1);
    const Build warm = submit(preamble + body.text);
    EXPECT_EQ(warm.succeeded, body.compiles) << warm.log;
    EXPECT_EQ(used_header(warm), body.uses_header);
    expect_same(warm, plain);
  }
}

constexpr const char* arithmetic = R"(
#if defined __AVX2__ || defined __FAST_MATH__ || __FINITE_MATH_ONLY__ || defined __OPTIMIZE_SIZE__
int sees_macros;
#endif
float g[999], third = g[0] / 3 + (g[1] - g[1]);
template <class T> T twice(T x) { return x / 3 + x * 0; }
float sum(int n) { float s = 0; for (int i = 0; i < n; ++i) s += g[i] / 3; return twice(s); }
int bits(int n) { return __builtin_popcount(n) + (n + 1 > n) + std::vector<int>(n, n).back(); })";

constexpr const char* places = R"(
const char* names[] = {__FILE__, __BASE_FILE__};
int numbers[] = {__LINE__, __COUNTER__, __COUNTER__, __INCLUDE_LEVEL__};
int warns(int a, unsigned b) {
  if (a < b)
    ++a;
    ++b;
  return a;
})";

[[maybe_unused]] constexpr const char* wide_vectors =
    "using V = int __attribute__((vector_size(32))); V f(V v) { return v + v; }";

const Case cases[] = {
    {"NamesThatHeadersBringAlong",
     "#include <iostream>\n#include <cmath>\nusing namespace std;\n",
     {{"int f(int a) { return max(a, numeric_limits<int>::max()); }"},
      {"map<int, int> lacks_its_header;", false}}},
    {"NamesThatClash",
     "#include <cmath>\nusing namespace std;\n",
     {{"int future; int f() { return future; }"}, {"int max; int f() { return max; }", false}}},
    {"WholeLibraryInQuotes",
     "#include \"bits/stdc++.h\"\nusing namespace std;\n",
     {{"#define int long long\nmap<int, string> m; void f(vector<int> v) { ranges::sort(v); }"}}},
    {"DefinesBetweenIncludes",
     "#include <cassert>\n#define NDEBUG\n#define LESS(a, b) a < b\n#include <cassert>\n"
     "#define _GLIBCXX_ASSERTIONS\n#include <vector>\n",
     {{"int f(std::vector<int> v) { assert(v.empty()); return v[0]; }"},
      {"bool f(int a, unsigned b) { return LESS(a, b); }", true, false},
      {"#define NDEBUG 2", true, false}}},
    {"CommentsAndWindowsLines",
     "\uFEFF/* /* \\\r\n*/ #pragma comment(linker, \"/STACK:9\")\r\n// #include <map>\r\n"
     "#include<vector>/* a\r\n*/\r\n",
     {{places}, {"std::map<int, int> m;", false, false}}},
    {"ConditionsAndSplices",
     "#ifdef LOCAL\n#pragma GCC optimize(0)\n#include \"debug.h\"\n#elif 1\n#include "
     "<vector>\n#endif\n"
     "using namespace std;\n#include <cstddef>\n// \\\n#include <map>\n#inc\\\nlude <cstdio>\n",
     {{places}, {"int f() { return puts(\"\"); }"}, {"map<int, int> m;", false}}},
    {"SourceThatIncludesItself",
     "#ifdef AGAIN\n#define N 2\n#endif\n#include <vector>\n",
     {{"#ifndef AGAIN\n#define AGAIN\n#include __FILE__\n#ifdef N\nint n = N;\n#endif\n#endif",
       true, false},
      {"#ifndef AGAIN\n#define AGAIN\n#include __FILE__\n#elif !defined N\n"
       "#error\n#error\n#error\n#error\n#error\n#error\n#error\n#error\n#error\n#error\n"
       "#include <missing>\n#endif",
       true, false}}},
    {"WarningInTheFirstLines",
     "#define A 1\n#define A 2\n#include <vector>\n",
     {{"", true, false}}},
    {"WarningInsideAHeader",
     "// First\n#include <cstddef>\n/* Then\n */ #include <vector>\n",
     {{"std::vector<int> f() { return std::vector<int>(-1UL / 4); }"},
      {"int f() { std::array<int, 2> lacks_its_header; }", false, false},
      {"int f() { std::vector<int> v; v.push_back(v); retrun 0 }", false},
      {"void f(char* s) { char a[2]; std::copy(s, s + 9, a); f(a); }"}}},
    {"OptimizePragmas",
     "#pragma GCC optimize(2)\n#pragma GCC optimize(\"Ofast,unroll-loops\")\n#include <vector>\n",
     {{arithmetic}}},
    {"PragmaAfterTheLastFunction",
     "#include <vector>\n#pragma GCC optimize(\"Ofast,wrapv\")\n#include <climits>\n",
     {{arithmetic}}},
    {"PragmaThatAHeaderForgets",
     "#include <vector>\n#pragma pack(1)\n#include <climits>\n",
     {{"struct S { char c; int i; }; int size = sizeof(S);"}}},
#ifdef __x86_64__
    {"TargetPragma",
     "#pragma GCC optimize(\"O3\")\n#pragma GCC target(\"avx2,popcnt\")\n#include <vector>\n",
     {{arithmetic},
      {wide_vectors},
      {"int f() { return undeclared; }", false, false},
      {"#include <nmmintrin.h>\nint f(int n) { return _mm_popcnt_u32(n); }"},
      {"#pragma GCC reset_options\nint f(int n) { return __builtin_popcount(n); }"}}},
    {"TargetPragmaAfterTheLastFunction",
     "#include <vector>\n#pragma GCC target(\"avx2,popcnt\")\n#include <climits>\n",
     {{arithmetic}, {wide_vectors}}},
#endif
};

INSTANTIATE_TEST_SUITE_P(, SameAsPlainCommand, testing::ValuesIn(cases),
                         [](const auto& test) { return test.param.name; });

TEST_F(Precompiling, ShorterHeaderServesALongerList) {
  for (int run = 0; run < 2; ++run) submit("#include <vector>");
  for (int run = 0; run < 2; ++run) {
    EXPECT_TRUE(used_header(submit("// Mine\n#include <vector>\n#include <cstdio>")));
  }
  EXPECT_EQ(fills, 1);
}

TEST_F(Precompiling, QuickHeadersAndThoseOfAClassThatDiffersAreNotWorthIt) {
  for (int run = 0; run < 2; ++run) {
    submit("#include <cstdio>");
    Toolchain grader(Languages(), sandbox, cache, scheduler);
    grader.on_slow_step = [&](const Message&) { ++fills; };
    for (const char* student : {"A", "B"}) {
      grader.compile(edited("#define "s + student + "\n#include <vector>"), {.flags = flags});
    }
    grader.fill_cache();
  }
  EXPECT_EQ(fills, 0);
}

TEST_F(Precompiling, ClassGetsAHeaderOfWhatItsSourcesShare) {
  const auto build = [&](int student) {
    const std::string text =
        fmt::format("#include <vector>\n#define A{}\n#include <cstdio>", student);
    return toolchain.compile(edited(text), {.flags = flags});
  };
  int student = 0;
  while (student < 200 && !used_header(build(student))) ++student;
  EXPECT_GE(student, 3);
  EXPECT_LT(student, 200);
}

TEST_F(Precompiling, ChangedSystemHeaderOutdatesHeaderAndBuild) {
  const fs::path header = home.path() / "tools/include/system.h";
  write_file(header, "#include <vector>\n#define M 10");
  const CompileOptions options{.flags = {{"-static", "-isystem", header.parent_path()}}};
  const std::string text = "#include <system.h>\nint main() { return M; }";
  for (int run = 0; run < 2; ++run) {
    toolchain.compile(edited(text), options);
    toolchain.fill_cache();
  }
  const Source source = edited(text);
  EXPECT_TRUE(used_header(toolchain.compile(source, options)));
  edit_keeping_time(header, "#include <vector>\n#define M 20");
  EXPECT_EQ(run(toolchain.compile(source, options)).exit_status, 20);
}

}  // namespace
}  // namespace lampjudge
