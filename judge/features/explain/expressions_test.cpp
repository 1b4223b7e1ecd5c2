#include "explain/expressions.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

Outline outline_for(const std::string& code, const char* file) {
  return Outline::of(code, *built_in_language(file)).value_or(Outline());
}

std::string texts_of(const Outline& outline, const std::vector<TextRange>& ranges) {
  return join(mapped(ranges, [&](TextRange range) { return std::string(range.in(outline.text)); }),
              " | ");
}

std::string conditions_in(const std::string& code, const char* file) {
  const Outline outline = outline_for(code, file);
  return texts_of(outline, mapped(conditions_of(outline), &Condition::range));
}

std::string operands_in(const std::string& code, const char* file) {
  const Outline outline = outline_for(code, file);
  return texts_of(outline, operands_of({outline, {0, code.size()}}));
}

std::string targets_in(const std::string& code, const char* file) {
  const Outline outline = outline_for(code, file);
  return texts_of(outline, mapped(targets_of({outline, {0, code.size()}}), &Expression::range));
}

TEST(Expressions, OutsidePythonInIsAName) {
  EXPECT_EQ(operands_in("in.nextInt() > is", "A.java"), "in.nextInt() | is");
}

TEST(Expressions, NoneAreTakenFromStatementsNestedThousandsDeep) {
  std::string code = "int main() {";
  for (int i = 0; i < 2400; ++i) code += "if (a)";
  EXPECT_FALSE(Outline::of(code + ";}", *built_in_language("a.c")));
}

TEST(Expressions, Conditions) {
  EXPECT_EQ(conditions_in("for (i = 0; i < n; ++i) if (f(i, \")\")) s = a > b ? a : b;", "a.c"),
            "i < n | f(i, \")\") | a > b");
  EXPECT_EQ(conditions_in("while (1) if (a) return b ? c : d ? e : f;", "a.c"), "a | b | d");
  EXPECT_EQ(conditions_in("for (auto x : v) if (int y = f(x); y > 0) {}", "a.cpp"), "");
  EXPECT_EQ(conditions_in("List<?> a; while (true) {}", "A.java"), "");
  EXPECT_EQ(conditions_in("while a[1:] != b: x = [i if i else 0 for i in y if i > 1]", "a.py"),
            "a[1:] != b | i | i > 1");
}

TEST(Expressions, OperandsKeepThePrecedenceOfTheirLanguage) {
  EXPECT_EQ(operands_in("!(a + 1 <= (b * 2)) || p->x != NULL && f(c < d)", "a.c"),
            "a + 1 | (b * 2) | p->x | f(c < d)");
  EXPECT_EQ(operands_in("a & 1 == b", "a.c"), "a | b");
  EXPECT_EQ(operands_in("a & 1 == b", "a.py"), "a & 1 | b");
  EXPECT_EQ(operands_in("(c = getchar()) != 'x'", "a.c"), "(c = getchar())");
  EXPECT_EQ(operands_in("static_cast<int>(x) > 1'000 << k", "a.cpp"),
            "static_cast<int>(x) | 1'000 << k");
  EXPECT_EQ(operands_in("not 0 < i <= n and s not in (a, b)", "a.py"), "i | n | s | (a, b)");
}

TEST(Expressions, Targets) {
  EXPECT_EQ(targets_in("int n, a[3] = {0}, *p = &n", "a.c"), "a | p");
  EXPECT_EQ(targets_in("a[i].x = *p = q->y += f(z = 1)", "a.c"), "a[i].x | p | q->y");
  EXPECT_EQ(targets_in("*p = 1, ++i, j--", "a.c"), "*p | i | j");
  EXPECT_EQ(targets_in("scanf(\"%d %s\", &a[i], s)", "a.c"), "a[i] | s");
  EXPECT_EQ(targets_in("std::cin >> n >> v[0]", "a.cpp"), "n | v[0]");
  EXPECT_EQ(targets_in("map<int, int> m = {}", "a.cpp"), "m");
  EXPECT_EQ(targets_in("g[u].push_back(v)", "a.cpp"), "g[u]");
  EXPECT_EQ(targets_in("sort(all(v), by_size)", "a.cpp"), "v");
  EXPECT_EQ(targets_in("Arrays.sort(a)", "A.java"), "a");
  EXPECT_EQ(targets_in("System.out.println(a)", "A.java"), "");
  EXPECT_EQ(targets_in("n, *a = b[0] = 1, f(key=2)", "a.py"), "n | a | b[0]");
  EXPECT_EQ(targets_in("f = lambda x, y=1: x", "a.py"), "f");
}

}  // namespace
}  // namespace lampjudge
