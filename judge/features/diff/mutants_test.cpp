#include "diff/mutants.hpp"

#include <random>

#include <gmock/gmock.h>

namespace lampjudge {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;

std::vector<std::string> mutant_texts(const std::string& text, const char* file = "a.cpp") {
  std::vector<std::string> texts;
  for (const Mutation& mutation : mutations_of(text, *built_in_language(file))) {
    texts.push_back(mutation.applied_to(text));
  }
  return texts;
}

TEST(Mutants, ChangeOneTokenOrDropOneStatement) {
  EXPECT_THAT(mutant_texts("  if (i<n) sum += 1;"),
              IsSupersetOf({"  if (i<=n) sum += 1;", "  if (i<n) sum = 1;", "  if (i<n) sum += 0;",
                            "  if (i<n) sum += 2;", "  ;"}));
  EXPECT_THAT(mutant_texts("long long sum;"), ElementsAre("int sum;"));
  EXPECT_THAT(mutant_texts("if a and b:\n    n = n // k\n", "a.py"),
              ElementsAre("if a or b:\n    n = n // k\n", "if a and b:\n    pass\n",
                          "if a and b:\n    n = n % k\n"));
  EXPECT_THAT(mutant_texts("long m = 1L << k;", "Main.java"), Contains("long m = 1 << k;"));
}

TEST(Mutants, ExchangeNeighbouringNamesOfOneType) {
  const std::string declared = "Grid a;\nRow m, n;\n";
  EXPECT_THAT(mutant_texts(declared + "Row b = a[m][n] {"),
              ElementsAre("Grid a;\nRow n, m;\nRow b = a[m][n] {", declared + "Row b = a[n][m] {"));
  EXPECT_THAT(mutant_texts(declared + "f(a, m) {"), testing::SizeIs(1));
  EXPECT_THAT(mutant_texts("m, n = f()\n", "a.py"), Contains("n, m = f()\n"));
}

TEST(Mutants, LeaveALoopAtItsFirstFind) {
  const std::string loop = "for x in xs:\n    if good(x):\n        best = x";
  EXPECT_THAT(mutant_texts(loop, "a.py"), Contains(loop + "; break"));
  EXPECT_THAT(mutant_texts("if good(x):\n    best = x", "a.py"), testing::SizeIs(1));
}

TEST(Mutants, LeaveAloneWhatIsNoCode) {
  EXPECT_THAT(mutant_texts("#include <map>\n// 1 + 1\nmap<K, vector<V>>& f(\"1 < 2\", '+') {"),
              IsEmpty());
  EXPECT_THAT(mutant_texts("# it's 1\n\"\"\"a\n1 + 1\"\"\"\n", "a.py"), IsEmpty());
}

TEST(Mutants, StayInsideAnyText) {
  std::mt19937 random(1);
  const std::string_view letters = "<>=&*/\"'#\\\n ;1ab,(";
  for (int round = 0; round < 3000; ++round) {
    std::string text(random() % 24, ' ');
    for (char& letter : text) letter = letters[random() % letters.size()];
    for (const Mutation& mutation :
         mutations_of(text, *built_in_language(round % 2 ? "a.c" : "a.py"))) {
      ASSERT_LE(mutation.offset + mutation.length, text.size()) << text;
      ASSERT_NE(mutation.applied_to(text), text);
    }
  }
}

}  // namespace
}  // namespace lampjudge
