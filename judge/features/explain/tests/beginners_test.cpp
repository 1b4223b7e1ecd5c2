// Small programs with one beginner's slip each, and what they are told.

#include "base/text.hpp"
#include "test_support/workspace.hpp"

namespace lampjudge {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Slip {
  std::string file;
  std::string source;
  std::string code;  // Of the first hint.
  std::string words;
  int line = 0;  // Of the finding.
};

std::string in_main(const std::string& body) {
  return "#include <stdio.h>\nint main() {\n  long long a = 0, b = 0;\n  " + body + "\n}\n";
}

std::string after_reading(const std::string& body) {
  return in_main(R"(if (scanf("%lld %lld", &a, &b) != 2) return 0; )" + body);
}

// The problem is to add two numbers.
class Beginner : public testing::Test {
 protected:
  Beginner() {
    int number = 0;
    for (const auto& [a, b] : {std::pair{12LL, 30LL},
                               {7, 7},
                               {100, 2300},
                               {41, 5},
                               {0, 999},
                               {2000000000, 1900000000}}) {
      const std::string name = "sum/" + std::to_string(++number);
      here.write(name + ".in", fmt::format("{} {}\n", a, b));
      here.write(name + ".ans", fmt::format("{}\n", a + b));
    }
  }

  Json submit(const std::string& problem, const std::string& file, const std::string& source) {
    here.write(file, source);
    return here.judge({"submit", problem, file, "--json", "--time-limit", "0.3"}).json();
  }

  void expect_told(const std::vector<Slip>& slips, const std::string& problem = "sum") {
    for (const auto& [file, source, code, words, line] : slips) {
      Json told = submit(problem, file, source)["explanation"];
      fs::remove(here.path() / file);
      SCOPED_TRACE(printable(source) + told["hints"].dump());
      EXPECT_EQ(told["hints"][0]["code"], code);
      EXPECT_THAT(told["hints"][0]["text"]["en"].dump(), HasSubstr(words));
      EXPECT_NE(told["hints"][0]["text"]["zh"], "");
      EXPECT_EQ(told["finding"]["line"], line > 0 ? Json(line) : Json());
    }
  }

  Workspace here;
};

TEST_F(Beginner, CompileErrors) {
  const std::string define = "#define int long long\n";
  expect_told({
      {"a.c", in_main("a\u00A0= 1; // ，"), "invisible_character", "Column 4 holds a no-break", 4},
      {"a.cpp", in_main("puts(\"；\")；"), "lookalike_character", "Column 12 holds ；", 4},
      {"a.py", "# ，\nprint（1)\n", "lookalike_character", "Column 6", 2},
      {"a.cpp", in_main("char s[9]; gets(s);"), "gets", "fgets", 4},
      {"a.c", in_main("scanf_s(\"%lld\", &a);"), "microsoft_function", "Write scanf,", 4},
      {"a.cpp", in_main("unsigned __int64 c;"), "int64", "long long", 4},
      {"a.cpp", define + "#include <cstdlib>\nsigned main() {}\n", "define_int", "below every", 1},
      {"a.cpp", define + "int main() {}\n", "define_int_main", "signed main", 1},
      {"a.cpp", "#include <math.h>\nint y1;\nint main() {}\n", "name_clash", "called y1", 2},
      {"a.cpp", "#include <array>\nusing namespace std;\nint data;\nint main() { return data; }\n",
       "name_clash", "called data", 4},
      {"a.c", "int mian() { return 0; }\n", "no_main", "no main"},
      {"a.cpp", "n = int(input())\nprint(n)\n", "wrong_language", "Python", 1},
      {"a.cpp", "import java.util.*;\npublic class Main {}\n", "wrong_language", "Java", 1},
      {"a.cpp", std::string("\177ELF\0\0", 6), "not_source", "compiled program"},
      {"a.cpp", in_main("a = 1\n  b = c;"), "no_semicolon", "semicolon", 4},
      {"a.cpp", in_main("b = c; // ；"), "undeclared", "c is not declared", 4},
      {"a.c", in_main("if (a => b) return 1;"), "turned_sign", "=> is not", 4},
      {"a.c", in_main("a = 2b;"), "no_times_sign", "2 * x", 4},
      {"a.c", in_main("int c[a] = {0};"), "array_size", "constant", 4},
      {"a.c", in_main("char c[2]; c = \"a\";"), "array_assigned", "strcpy", 4},
      {"a.c", in_main("while (a); break;"), "stray_jump", "semicolon", 4},
      {"a.py", "pass = 1\n", "keyword_as_name", "pass is", 1},
      {"a.py", "if 1 && 2: pass\n", "other_language", "elif", 1},
      {"a.py", "if 1:\nprint(1)\n", "indentation", "indented", 2},
  });
}

TEST_F(Beginner, PlainWordsComeBeforeTheCompilers) {
  here.write("a.c", in_main("a = 1"));
  const std::string out = here.judge({"submit", "sum", "a.c"}).out;
  EXPECT_THAT(out, HasSubstr("error: expected"));
  EXPECT_LT(out.find("a.c:4: A semicolon is missing"), out.find("The compiler says"));
}

TEST_F(Beginner, WrongOutput) {
  const std::string sum = R"(printf("%lld\n", a + b);)";
  expect_told({
      {"a.c", after_reading("printf(\"请输入n\");" + sum), "prompt", "Without that text"},
      {"a.c", after_reading(R"(printf("%lld\n", a);)" + sum), "extra_lines", "1 line too many", 4},
      {"a.c", in_main(R"(for (scanf("%*d"); scanf("%lld %lld", &a, &b) == 2;) )" + sum),
       "case_count", "number of cases"},
      {"a.py", "print(int(input()) + int(input()))\n", "value_per_line", "split", 1},
      {"a.c", after_reading(R"(printf("%I64d\n", a + b);)"), "i64d", "%lld", 4},
      {"a.c", after_reading(R"(printf("%d\n", (signed)(a + b));)"), "overflow", "32-bit", 4},
      {"a.c", after_reading(R"(printf("%.1f\n", 1.0 * a + b);)"), "float_for_integer",
       "42.0 for 42", 4},
      {"a.c", after_reading(R"(printf("%lld\n", (a | b) + a / 99 + b / 9 + 3);)"), "wrong_value",
       "36, is printed by this line", 4},
      {"a.c", in_main(sum), "no_input", "never reads"},
  });
}

TEST_F(Beginner, Crashes) {
  expect_told({
      {"a.c", in_main(R"(scanf("%lld", a);)"), "no_ampersand", "Put &", 4},
      {"a.c", in_main(R"(fscanf(fopen("in", "r"), "%lld", &a);)"), "opens_file", "Line 4"},
      {"A.java", "class A { public static void maine() {} }", "no_main", "nowhere to start"},
      {"random.py", "from random import seed\n", "shadowed_module", "another name", 1},
  });
  EXPECT_THAT(submit("sum", "a.c", in_main(R"(scanf("%lld", a);)")).dump(),
              Not(HasSubstr("index")));
}

TEST_F(Beginner, TimeAndOutputLimits) {
  const std::string spin = "for (volatile long long i = 0; i < 20000000000; ++i) {}";
  const std::string read = R"(int n = 0, k = scanf("%d", &n);)";
  expect_told({{"a.c", in_main(read + spin), "hang", "tiny input", 4},
               {"a.c", in_main(R"(for (; a < 99999999; ++a) puts("1 0 1");)"), "endless_output",
                "never ends"}},
              "3");
  expect_told({{"a.c", after_reading("if (a > 1000)" + spin + R"(printf("%lld", a + b);)"),
                "busy_loop", "fewer steps", 4}});
}

TEST_F(Beginner, WhereTheTimeGoes) {
  const std::string read = "a, b = map(int, input().split())\n";
  expect_told({
      {"a.py", read + "for i in range(a):\n  for j in range(999):\n    b += j == 0\nprint(b)\n",
       "busy_loop", "inside the loop on line 2", 3},
      {"a.c",
       "long f(long n) { return n < 2 ? n : f(n - 1) + f(n - 2); }\n" +
           after_reading(R"(printf("%lld", a > 1000 ? f(60 + a % 2) : a + b);)"),
       "busy_recursion", "called this function", 1},
  });
}

TEST_F(Beginner, OneSmallChange) {
  const std::string read = "a, b = map(int, input().split())\n";
  const std::string sum = R"(printf("%lld\n", a + b);)";
  expect_told({
      {"a.py", read + "# a - b\nprint(a - b)\n", "small_change", "all 6 tests", 3},
      {"a.py",
       read + "for i in range(2):\n  a += b // 2\n  b += i == 0 and b % 2\n  s = a\n  a = "
              "0\nprint(s)\n",
       "small_change", "left out", 6},
      {"a.c", after_reading("\nfor (int i = 0; i < 2; ++i);\n{ a--; }\na += 2;" + sum),
       "small_change", "semicolon", 5},
      {"a.cpp",
       "#include <cstdio>\nint a, b;\nint main() { scanf(\"%d%d\", &a, &b); printf(\"%u\", a + 0U "
       "+ b > 0 ? a - b : 0); }\n",
       "small_change", "`-`", 3},
      {"A.java", R"(public class A { public static void main(String[] args) {
  java.util.Scanner in = new java.util.Scanner(System.in);
  int a = in.nextInt(), b = in.nextInt();
  System.out.println(a + b); } })",
       "small_change", "every int is a long", 3},
  });
}

TEST_F(Beginner, WhereAWrongValueComesFrom) {
  const std::string read = "a, b = map(int, input().split())\n";
  const std::string sum = R"(printf("%lld\n", a + b);)";
  expect_told({
      {"a.py",
       read + "s = a + b\nif a < 99:\n  s = a ** 3 + b ** 2\nif a > 99:\n  exit(print(a ** 2 % "
              "3))\nprint(s)\n",
       "wrong_value", "it had the right value, 42", 4},
      {"a.py", read + "print(b if hex(a) in '0x0 0x29' else (a + b) * (999 not in (a, b)))\n",
       "deciding_condition", "the other way", 2},
      {"a.c", in_main("scanf(\"%lld\", &a);\nscanf(\"+%lld\", &b);\n" + sum), "failed_read",
       "this read fails", 5},
      {"a.c",
       in_main("scanf(\"%lld %lld\", &a, &b), b += 7;\n"
               R"(printf("%lld\n", (a | b) + a / 99 + b / 9 + 3);)"),
       "wrong_value", "is printed by this line", 5},
      {"a.c",
       after_reading(
           "\nlong long s;\nwhile (b > 3e9) s = 0;\nscanf(\"%lld\", &s);\na += s % 2 + 5;" + sum),
       "unset_variable", "value that s has", 5},
  });
}

TEST_F(Beginner, SlipsOfTheLanguage) {
  const std::string read = "a, b = map(int, input().split())\n";
  expect_told({
      {"a.py", read + "a == a + b\nprint(a)\n", "small_change", "this == is an =", 2},
      {"a.py", read + "a =+ b\nprint(a)\n", "small_change", "as in +=", 2},
      {"a.py", read + "s = f'{a + b}x'\ns.replace('x', '')\nprint(s)\n", "small_change",
       "is stored", 3},
      {"a.py", read + "if a == 7 or 8:\n  a = b\nprint(a + b)\n", "small_change",
       "comparison of its own", 2},

      {"a.c",
       "#include <stdio.h>\nlong x, y;\nlong sum(void) { return x + y; }\nint main(void) {\n  long "
       "x, y;\n"
       R"(scanf("%ld %ld", &x, &y); printf("%ld", sum()); })",
       "small_change", "hides a global one of the same name: x, y", 5},
  });
}

TEST_F(Beginner, WhatIsNotReadOrNotPrinted) {
  const std::string read = "a, b = map(int, input().split())\n";
  expect_told({
      {"a.c", in_main("scanf(\"%lld\", &a);\nprintf(\"%lld\", a * a);"), "unread_input", "30", 4},
      {"a.py", read + "if a > 99:\n  print(a + b)\nelif a == b:\n  print(2 * a)\n", "no_output",
       "would print: 3, 5", 2},
      {"a.py", read + "def main():\n  print(a + b)\n", "no_output", "nothing calls this function",
       2},
      {"a.py", read + "c = a + b\n", "no_output", "no line in it that prints"},
      {"a.py", read + "for i in range(3):\n  print(a * i ** 3 + 1)\n", "wrong_value",
       "your output has 3", 3},
      {"a.c", after_reading(R"(printf("%lld%c", a + b, 7);)"), "garbage", "no text", 4},
  });
}

TEST_F(Beginner, AWordOrANumberThatIsMistyped) {
  int number = 0;
  for (const char* pair :
       {"one\n1111", "three\n3333", "seven\n7777", "eight\n8888", "zero\nNone", "nil\nNone"}) {
    const std::vector<std::string_view> lines = split_lines(pair);
    here.write(fmt::format("words/{}.in", ++number), std::string(lines[0]) + '\n');
    here.write(fmt::format("words/{}.ans", number), std::string(lines[1]) + '\n');
  }
  const auto with = [](const char* seven, const char* otherwise) {
    return fmt::format(
        "known = {{'one': 1111, 'three': 3333,\n{}, 'eight': 8888}}\nprint(known.get(input(), "
        "{}))\n",
        seven, otherwise);
  };
  expect_told(
      {{"a.py", with("'sevne': 7777", "None"), "wrong_value", "None, is printed", 3},
       {"a.py", with("'sevem': 7777", "None"), "small_change", "`sevem` here is `seven`", 2},
       {"a.py", with("'seven': 7077", "None"), "small_change", "`7077` here is `7777`", 2},
       {"a.py", with("'seven': 7777", "'Nome'"), "wrong_text", "Line 3 has"},
       {"a.py", with("'seven': 7777", "-5"), "missing_word", "nowhere in your source", 3}},
      "words");
}

// Each of these has the symptom of a common slip, and another cause.
TEST_F(Beginner, ALikenessByChanceIsNotToldAsACause) {
  const std::string sum = R"(printf("%lld\n", a + b);)";
  const auto codes_for = [&](const std::string& file, const std::string& source) {
    return submit("sum", file, source)["explanation"]["hints"].dump();
  };
  EXPECT_THAT(codes_for("a.c", in_main(R"(getchar(); scanf("%lld %lld", &a, &b);)" + sum)),
              Not(HasSubstr("case_count")));
  EXPECT_THAT(codes_for("a.py", "a, b = map(int, input().split())\nprint('0' + str(42))\n"),
              Not(HasSubstr("leading_zeros")));
  EXPECT_THAT(codes_for("a.c", "#define home() freopen(\"in\", \"r\", stdin)\n" +
                                   after_reading(R"(printf("%lld", a * b + 1);)")),
              Not(HasSubstr("opens_file")));
}

TEST_F(Beginner, TheLineWhereMemoryRunsOut) {
  const Json told = submit("sum", "a.py", "a = input()\nb = [0] * 10**9\n");
  EXPECT_EQ(told["verdict"], "MLE");
  EXPECT_EQ(told["explanation"]["finding"]["line"], 2);
}

TEST_F(Beginner, ASearchAlongTheLongerSide) {
  expect_told({{"a.c", R"(#include <stdio.h>
unsigned press[20002];
int main(void) {
  int m = 0, n = 0, count = 0;
  if (scanf("%d %d", &m, &n) != 2) return 1;
  const unsigned all = (1u << n) - 1;
  for (unsigned first = 0; first <= all; ++first) {
    press[1] = first;
    for (int i = 1; i <= m; ++i)
      press[i + 1] = ~(press[i - 1] ^ press[i] ^ press[i] << 1 ^ press[i] >> 1) & all;
    if (press[m + 1] == 0) break;
  }
  for (int i = 1; i <= m; ++i) count += __builtin_popcount(press[i]);
  printf("%d\n", count);
  for (int i = 0; i < m * n; ++i) printf("%u%c", press[i / n + 1] >> i % n & 1, (i + 1) % n ? 32 : 10);
})",
                "longer_side", "shorter side"}},
              "6");
}

// ceil(n / 3) first passes 32767 at n = 98302.
TEST_F(Beginner, ACountInAShortFailsOnlyWhenLarge) {
  here.write("a.c", R"(#include <stdio.h>
int main(void) {
  int n = 0;
  if (scanf("%d", &n) != 1) return 1;
  printf("%d\n", (short)((n + 2) / 3));
  for (int i = 0; i < n; ++i) fputs(i % 3 == (n % 3 == 0) ? "1 " : "0 ", stdout);
})");
  const Json result = here.judge({"submit", "4", "a.c", "--json", "--save-input", "a.in"}).json();
  EXPECT_EQ(result["explanation"]["small_case"]["evidence"]["input"]["text"], "98302\n");
  EXPECT_GE(std::stoi(here.read("a.in")), 98302);
  EXPECT_EQ(here.judge({"diff", "4", "a.c", "--count", "50", "--save-input", "b.in"}).status, 1);
  EXPECT_EQ(here.read("b.in"), "98302\n");
  EXPECT_EQ(here.judge({"submit", "4", "a.c", "--samples", "--save-input", "a.c"}).status, 2);
  EXPECT_THAT(here.read("a.c"), HasSubstr("main"));
}

TEST_F(Beginner, AFeedbackPageHasTheLineOfACrash) {
  here.write("class/ann.c", after_reading("static volatile int few[2]; return few[a * 1000000];"));
  here.write("class/bob.c", in_main("a = 1"));
  here.write("class/cai.c", after_reading(R"(if (a == 0) b = 0; printf("%lld", a + b);)"));
  EXPECT_EQ(here.judge({"grade", "class", "--problem", "sum", "--out", "out"}).status, 0);
  EXPECT_THAT(here.read("out/feedback/ann.html"), HasSubstr("Line 4 of"));
  EXPECT_THAT(here.read("out/feedback/bob.html"), HasSubstr("A semicolon is missing"));
  // No changed copy is built for a class, so the lead is the pattern of the failures.
  EXPECT_THAT(here.read("out/feedback/cai.html"),
              testing::AllOf(HasSubstr("first number is 0"), Not(HasSubstr("Line 4 of"))));
}

}  // namespace
}  // namespace lampjudge
