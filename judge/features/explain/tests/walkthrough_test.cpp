// What a student is told that each line did.

#include "base/text.hpp"
#include "explain/explanation.hpp"
#include "test_support/workspace.hpp"

namespace lampjudge {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

// The problem is to add up n numbers. No small change mends the programs, as they add squares.
class Walk : public testing::Test {
 protected:
  Walk() {
    here.write("sum/1.in", "3\n4 -2 7\n");
    here.write("sum/1.ans", "9\n");
  }

  // As "line: what".
  std::vector<std::string> steps_of(const std::string& file, const std::string& source) {
    here.write(file, source);
    told = explanation_from_json(
        here.judge({"submit", "sum", file, "--json", "--time-limit", "0.2"}).json()["explanation"]);
    std::vector<std::string> steps;
    for (const auto& [line, code, what] : told.walkthrough.value_or(Walkthrough()).steps) {
      steps.push_back(fmt::format("{}: {}", line, what.en));
    }
    return steps;
  }

  Workspace here;
  Explanation told;
};

TEST_F(Walk, ThroughC) {
  EXPECT_THAT(
      steps_of("a.c", R"(#include <stdio.h>
long square(int x) { return 1L * x * x; }
int main(void) {
  int n, a[9], k = 0; long sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; ++i)
    scanf("%d", &a[k++]), a[8] = 0;
  while (k--)
    if (a[k] > 0 && a[k] != 5) sum += square(a[k]);
    else switch (a[k]) { case 0: break;
      default: a[k] = 'x'; }
  double half = sum / 2.0;
  printf("%ld\n", sum);
})"),
      IsSupersetOf({"2: x = 7, 4; returns 49, 16", "5: n = 3", "6: i = 0, 1, 2",
                    "9: false (-2 > 0 && ...); true 2 times (last 4 > 0 && 4 != 5); sum = 49, 65",
                    "11: a[1] = 120", "12: half = 32.5, which is never used", "13: prints 65"}));
}

TEST_F(Walk, ThroughCppWithItsMacrosAndContainers) {
  EXPECT_THAT(steps_of("a.cpp", R"(#include <iostream>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define int long long
constexpr int square(int x) { return x * x; }
signed main() {
  std::ios::sync_with_stdio(false);
  int n = 0, sum = square(0), known[square(2)] = {};
  std::cin >> n;
  std::vector<int> v(n), none{};
  rep(i, n) std::cin >> v[i];
  for (int x : none)
    sum -= x;
  std::string text = "ab";
  for (int x : v) sum += square(x) + known[0];
  std::cout << text.substr(2) << sum << '\n';
})"),
              IsSupersetOf({"11: i = 0, 1, 2; v[0] = 4, v[1] = -2, v[2] = 7", "12: no rounds",
                            "15: x = 4, -2, 7; sum = 16, 20, 69", "16: prints 69"}));
}

TEST_F(Walk, ThroughJava) {
  EXPECT_THAT(steps_of("A.java", R"(import java.util.*;
public class A {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    List<Integer> all = new ArrayList<>();
    for (int n = in.nextInt(); n > 0; n--)
      all.add(in.nextInt() * 100);
    long sum;
    if (all.get(0) == Integer.valueOf(400)) sum = 9;
    else sum = (long) Math.sqrt(all.get(2));
    System.out.println(sum);
  }
})"),
              IsSupersetOf({"6: n = 3, 2, 1", "7: the last time, all = [400, -200, 700]",
                            "9: false (400 == 400)", "10: sum = 26", "11: prints 26"}));
}

TEST_F(Walk, ToTheLineThatWroteToAWriter) {
  const auto with = [](const std::string& ending) {
    return R"(public class A { public static void main(String[] args) {
  var out = new java.io.PrintWriter(System.out);
  String all = new java.util.Scanner(System.in).useDelimiter("$").next();
  out.println(all.length() * 7);
)" + ending +
           "} }";
  };
  EXPECT_THAT(steps_of("A.java", with("out.close();")), Contains("4: prints 56"));
  EXPECT_EQ(told.finding.value_or(Finding()).line, 4);
  steps_of("A.java", with(""));
  EXPECT_THAT(told.finding.value_or(Finding()).cause.en, HasSubstr("flush()"));
}

TEST_F(Walk, ThroughPython) {
  EXPECT_THAT(
      steps_of("a.py", R"(def squares(items, scale=1):
    """Each one."""
    return [x * x for x in items if x > 0]
n = int(input()); a = list(map(int, input().split()))
for i, x in enumerate(squares(a)): a[i] = x
for _ in []:
    n = 0
print(sum(a) if n else "none")
)"),
      IsSupersetOf({"1: items = [4, -2, 7]; scale = 1",
                    "3: false (-2 > 0); true 2 times (last 7 > 0); returns [16, 49]",
                    "4: n = 3; a = [4, -2, 7]", "5: i, x = (0, 16), (1, 49); a[0] = 16, a[1] = 49",
                    "6: no rounds", "8: true; prints 72"}));
}

TEST_F(Walk, UpToACrashOrIntoAnEndlessLoop) {
  EXPECT_THAT(
      steps_of("a.py",
               "n = int(input())\na = input().split()\nfor i in range(n + 1):\n  last = a[i]\n"),
      Contains("3: i = 0, 1, 2, 3"));
  EXPECT_THAT(steps_of("b.py", "n = int(input())\ni = 0\nwhile i < n:\n  n += 1\n"),
              IsSupersetOf({"3: at first, true 1000 times (last 0 < 1002), and so on",
                            "4: n = 4, 5, 6, 7, ..."}));
  EXPECT_THAT(told.walkthrough.value_or(Walkthrough()).title.en, HasSubstr("first moments"));
}

TEST_F(Walk, ToTheLineOfALongWrongWord) {
  const std::string start(100, 'x');
  here.write("sum/1.ans", start + "y\n");
  steps_of("a.py", "input()\ninput()\nword = 'x' * 100 + chr(33)\nprint(word)\n");
  EXPECT_EQ(told.finding.value_or(Finding()).line, 4);
}

TEST_F(Walk, ThroughTheCaseThatGoesWrong) {
  here.write("sum/1.in", "1 2\n3 4\n5 6\n");
  here.write("sum/1.ans", "3\n7\n11\n");
  EXPECT_THAT(steps_of("a.py",
                       "s = 0\nfor _ in 'abc':\n  a, b = map(int, input().split())\n  s = s ** 2 + "
                       "a + b\n  print(s)\n"),
              IsSupersetOf({"3: a = 3; b = 4", "4: s = 16", "5: prints 16"}));
  EXPECT_THAT(told.walkthrough.value_or(Walkthrough()).title.en,
              HasSubstr("the last case that it read"));
}

TEST_F(Walk, ToTheIfThatAnElseBelongsTo) {
  EXPECT_THAT(steps_of("a.c", R"(#include <stdio.h>
int main(void) {
  int n, len = 9, a[9]; scanf("%d", &n);
  for (int i = 0; i < n; ++i) scanf("%d", &a[i%len]);

  if (n > 0)
    if (a[0] < 0) puts("1");
  else
    puts("12345");
})"),
              Contains("4: i = 0, 1, 2; a[0] = 4, a[1] = -2, a[2] = 7"));
  EXPECT_EQ(told.finding.value_or(Finding()).line, 7);
}

TEST_F(Walk, CallsNothingUnusedOrEmptyThatIsNot) {
  const std::vector<std::string> steps = steps_of("a.cpp", R"(#include <cstdio>
#include <vector>
struct Point { int x; };
int main() {
  int n, a, b, c; scanf("%d%d%d%d", &n, &a, &b, &c);
  std::vector<Point> v;
  v.push_back({a});
  int k = 0, &r = k;
  r = a * b * n * v.size();
  int sum = k + c++;
  printf("%d", sum);
})");
  EXPECT_THAT(steps, Contains("10: sum = -17; c = 8"));
  EXPECT_THAT(join(steps, "\n"), Not(HasSubstr("never used")));
  EXPECT_THAT(join(steps, "\n"), Not(HasSubstr("v = []")));
}

TEST_F(Walk, ToTheRightOneOfTwoNamesakes) {
  steps_of("a.py", R"(def total(a):
    s = sum(a)
    return s * s * 7
a = [int(x) for x in input() and input().split()]
s = total(a)
print(s)
)");
  EXPECT_EQ(told.finding.value_or(Finding()).line, 5);
  EXPECT_THAT(json_of(told).dump(), Not(HasSubstr("Just before")));
}

TEST_F(Walk, ToALineThatReallyReads) {
  steps_of("a.py", "n = int(input())\ntargets = [n, n]\nprint(targets[0] * 1000)\n");
  EXPECT_EQ(told.finding.value_or(Finding()).line, 1);
}

TEST_F(Walk, ThroughALabelledLoop) {
  EXPECT_THAT(steps_of("A.java", R"(public class A {
  static void printAll(int n) { if (n > 100) System.out.println(n); }
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n = in.nextInt();
    outer:
    for (int i = 0; i < n; i++) { if (in.nextInt() > 50) continue outer; }
    printAll(n);
  }
})"),
              Contains("7: i = 0, 1, 2; false 3 times (last 7 > 50)"));
  EXPECT_THAT(json_of(told).dump(), Not(HasSubstr("flush")));
}

TEST_F(Walk, WithNoValuesOfAnotherCall) {
  EXPECT_THAT(steps_of("a.py", R"(def f(a, b):
    if a == 0 or b < 0 or f(a - 1, b + 5): return False
    return True
print(f(1, len(input() + input())))
)"),
              Contains(HasSubstr("2: true; false")));
}

TEST_F(Walk, ThroughOutputThatLooksLikeNotes) {
  EXPECT_THAT(steps_of("a.py", "input()\ninput()\nprint('a\\1\\3b')\n"),
              Contains("3: prints a\\x01\\x03b"));
  steps_of("b.py", "input()\ninput()\nprint(('\\1' + '1\\2\\3') * 500000)\n");
  EXPECT_THAT(told.notes, testing::IsEmpty());
}

TEST_F(Walk, NeverThroughAHiddenTest) {
  here.write("sum/hidden/2.in", "1\n4242\n");
  here.write("sum/hidden/2.ans", "4242\n");
  EXPECT_THAT(steps_of("a.py", "input()\ns = sum(map(int, input().split()))\nprint(s % 100)\n"),
              testing::IsEmpty());
  EXPECT_THAT(json_of(told).dump(), Not(HasSubstr("4242")));
}

TEST_F(Walk, ValuesStayText) {
  here.write("a.py",
             "input()\ns = input() + chr(27) + '[2J'\nprint('\\1' + '1\\2' + s + '\\3' + s)\n");
  const std::string out = here.judge({"submit", "sum", "a.py", "--lang", "zh"}).out;
  EXPECT_THAT(out, HasSubstr("\\x1b[2J"));
  EXPECT_THAT(out, Not(HasSubstr("\x1b")));
}

TEST_F(Walk, OnAFeedbackPageIfAskedFor) {
  here.write("class/ann.py", "input()\ns = len(input())\nprint(s)\n");
  const auto page = [&](std::vector<std::string> command) {
    command.insert(command.begin(), {"grade", "class", "--problem", "sum", "--out", "out"});
    EXPECT_EQ(here.judge(command).status, 0);
    return here.read("out/feedback/ann.html");
  };
  EXPECT_THAT(page({}), Not(HasSubstr("s = 6")));
  EXPECT_THAT(page({"--explain"}), HasSubstr("s = 6"));
  EXPECT_THAT(page({}), HasSubstr("s = 6"));
}

}  // namespace
}  // namespace lampjudge
