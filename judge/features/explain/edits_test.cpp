#include "explain/edits.hpp"

#include <random>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/lists.hpp"
#include "explain/dependence.hpp"
#include "explain/harness.hpp"

namespace lampjudge {
namespace {

const std::string c_program = R"(#define EACH(i) for (int i = 0; i < 9; ++i)
int f(int n) { return n > 1 ? f(n - 1) : 1; }  // it's {
int main() {
  int s = 0, t;
  do s++; while (s < 3);
  for (int i = 0; i < 5; i++) {
    if (i % 2) s += f(i); else t = '}';
    puts("a < b");
  }
})";

const std::string python_program = R"py(def f(n):  # it's (
    return 1 if n < 2 else f(n // 2)
s = 0
for i in range(5):
    if s > 3: break
    s += f(i)
    print("""a < (b""", s)
)py";

std::vector<std::string> edited(const std::string& text, const char* file) {
  const Language& language = *built_in_language(file);
  const std::optional<Outline> outline = Outline::of(text, language);
  if (!outline) return {};
  if (outline->syntax != Syntax::python) changed(outline->text, counters_for(*outline, "0"));
  return mapped(edits_of(*outline, language, 300, [](std::size_t) { return true; }), &Edit::text);
}

TEST(Edits, AreNotMadeWhereTheLinesOrLiteralsAreUnclear) {
  EXPECT_THAT(edited("int main() {\r  return 1 < 2;\r}\r", "a.c"), testing::IsEmpty());
  EXPECT_THAT(edited("int main() { puts(R\"(\n1 < 2\n)\"); }", "a.cpp"), testing::IsEmpty());
}

TEST(Edits, ChangeTheCodeAndNotItsLiterals) {
  using testing::Contains;
  using testing::Each;
  using testing::HasSubstr;
  const std::vector<std::string> c = edited(c_program, "a.c");
  EXPECT_THAT(c, Contains(HasSubstr("i <= 5")));
  EXPECT_THAT(c, Contains(HasSubstr("return !(n > 1)  ?")));
  EXPECT_THAT(c, Contains(HasSubstr("}puts(")));
  EXPECT_THAT(c, Each(testing::Not(HasSubstr("a <= b"))));
  const std::vector<std::string> python = edited(python_program, "a.py");
  EXPECT_THAT(python, Contains(HasSubstr("range(1, 5)")));
  EXPECT_THAT(python, Contains(HasSubstr("\nprint(")));
  EXPECT_THAT(python, Each(testing::Not(HasSubstr("a <= (b"))));
}

TEST(Edits, GiveStartingValuesOnlyToVariablesThatHaveNone) {
  const std::vector<std::string> texts = edited(
      "struct T { int member; } t;\nnamespace { int global; }\n"
      "int f(struct T t) { static int kept; int local; return local; }\n",
      "a.cpp");
  EXPECT_THAT(texts, testing::Contains(testing::HasSubstr("local = 77")));
  EXPECT_THAT(texts,
              testing::Each(testing::Not(testing::ContainsRegex("(member|global|kept) = 77"))));
}

TEST(Edits, AreFoundInAnyDamagedProgram) {
  std::mt19937 random(1);
  std::size_t found = 0;
  for (int i = 0; i < 60; ++i) {
    std::string text = i % 2 == 0 ? c_program : python_program;
    for (int cuts = 0; cuts < 2; ++cuts) text.erase(random() % text.size(), random() % 4);
    EXPECT_NO_THROW(found += edited(text, i % 2 == 0 ? "a.c" : "a.py").size()) << text;
  }
  EXPECT_GT(found, 0U);
}

// Or a compiler's error could not be traced to its statement.
TEST(Watches, KeepTheLinesOfAnyDamagedProgram) {
  std::mt19937 random(2);
  std::size_t watches = 0;
  for (int i = 0; i < 400; ++i) {
    const bool is_c = i % 2 == 0;
    std::string text = is_c ? c_program : python_program;
    for (int cuts = 0; cuts < 3; ++cuts) text.erase(random() % text.size(), random() % 4);
    const auto outline = Outline::of(text, *built_in_language(!is_c        ? "a.py"
                                                              : i % 4 == 0 ? "a.c"
                                                                           : "A.java"));
    if (!outline) continue;
    const WatchedCopy copy = watched_copy(*outline, {});
    watches += copy.watches.size();
    EXPECT_EQ(Dependence(*outline, copy.watches).ranked_from({}).size(),
              outline->statements().size());
    if (!is_c) continue;
    EXPECT_EQ(std::ranges::count(copy.text, '\n'), std::ranges::count(outline->text, '\n')) << text;
  }
  EXPECT_GT(watches, 1000U);
}

}  // namespace
}  // namespace lampjudge
