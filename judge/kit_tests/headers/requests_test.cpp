// How a generator, a validator and a checker answer the judge, and the pictures in a reply.
#include <gmock/gmock.h>
#include <lampjudge/checker.hpp>
#include <lampjudge/generator.hpp>
#include <lampjudge/validator.hpp>

namespace lj::detail {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Writer, PutsOneSpaceBetweenValuesOfAnyKind) {
  Writer out;
  out.line(-3, "word", std::string("text"), Bits{1, 0}, std::vector<int>{}, 'c');
  out.line();
  out.line(0.1, 1e-9, 2.0, true);
  EXPECT_EQ(out.text(), "-3 word text 1 0 c\n\n0.1 0.000000001 2 1\n");
}

void generate_number(const Recipe& recipe, Random& random, Writer& out) {
  out.line(recipe.has("largest") ? recipe.size : random.between(1, recipe.size));
}

TEST(GeneratorRequests, RecordAndReplayTheDraws) {
  const Frame recorded = answer_generate({"record", "0", "1000"}, generate_number);
  EXPECT_EQ(answer_generate({"seed", "0", "1000"}, generate_number), (Frame{"ok", "536\n", ""}));
  EXPECT_EQ(answer_generate({"replay", recorded[2], "1000"}, generate_number), recorded);
  EXPECT_EQ(answer_generate({"replay", recorded[2], "9"}, generate_number)[1], "9\n");
  EXPECT_EQ(answer_generate({"replay", "", "9"}, generate_number)[1], "1\n");
  EXPECT_EQ(answer_generate({"seed", "0", "1000", "largest"}, generate_number)[1], "1000\n");
}

Placement validate_even(Reader& in) {
  const long long number = in.integer("n", 0, 99);
  if (number % 2 != 0) in.fail("n must be even");
  return {"even", number};
}

TEST(ValidatorRequests, GiveTheCanonicalInputOrTheReason) {
  EXPECT_EQ(answer_validate({"\r\n \uFF14\uFF12"}, validate_even),
            (Frame{"ok", "42\n", "even", "42"}));
  EXPECT_EQ(
      answer_validate({"\n 7"}, validate_even),
      (Frame{"rejected", "line 2, column 2: n must be even",
             "- 1 3 38 0\nline {line}, column {column}: {reason}- 0 0 1 0\n2- 0 0 1 0\n2- 0 0 "
             "14 0\nn must be even"}));
  EXPECT_EQ(answer_validate({"2 2"}, validate_even)[0], "rejected");
}

void check_largest(Reader& input, Reader& output, Reader& answer) {
  const long long most = input.integer("n", 0, 9);
  const long long stored = answer.integer("the best", 0, most);
  const long long printed = output.integer("the best", 0, most);
  if (printed > stored) throw BadAnswer("beaten");
  if (printed < stored) throw WrongAnswer("too small", {{"Here", {1, 2}, {0, 1}, {{{'x', true}}}}});
}

Frame checked(Frame request) { return answer_check(request, check_largest); }

TEST(CheckerRequests, BlameTheOutputOnlyForItsOwnFaults) {
  EXPECT_EQ(checked({"9", "5", "5", "printed"}), Frame{"ok"});
  EXPECT_EQ(checked({"9", "4", "5", "printed"}),
            (Frame{"rejected", "too small", "Here", "1 2 0 1 \nx!", "- 0 0 9 0\ntoo small"}));
  EXPECT_EQ(checked({"9", "five", "5", "printed"})[0], "rejected");
  EXPECT_EQ(checked({"9", "5 5", "5", "printed"})[0], "rejected");
  EXPECT_THROW(checked({"9", "6", "5", "printed"}), BadAnswer);
  EXPECT_THAT([] { checked({"", "5", "5", "printed"}); },
              ThrowsMessage<BadAnswer>(HasSubstr("the input, line 1")));
  EXPECT_THAT([] { checked({"9", "5", "", "printed"}); },
              ThrowsMessage<BadAnswer>(HasSubstr("the stored answer, line 1")));
}

TEST(CheckerRequests, ForgiveLookAlikesOnlyInATypedOutput) {
  EXPECT_EQ(checked({"9", "\uFF15", "5", "typed"})[0], "ok");
  EXPECT_EQ(checked({"9", "\uFF15", "5", "printed"})[0], "rejected");
}

TEST(Picture, IsAWindowInsideTheBoardThatHoldsTheFocus) {
  for (const Position board : {Position{1, 1}, {9, 20}, {10, 21}, {3, 50}, {30, 2}}) {
    for (long long index = 0; index < board.row * board.column; ++index) {
      const Position focus{index / board.column, index % board.column};
      const Picture window = picture("", board, focus, [&](long long row, long long column) {
        EXPECT_TRUE(row >= 0 && row < board.row && column >= 0 && column < board.column);
        return Cell{'.', row == focus.row && column == focus.column};
      });
      ASSERT_EQ(std::ssize(window.cells), std::min(board.row, Picture::most_rows));
      ASSERT_EQ(std::ssize(window.cells[0]), std::min(board.column, Picture::most_columns));
      const auto& line = window.cells.at(focus.row - window.corner.row);
      ASSERT_TRUE(line.at(focus.column - window.corner.column).marked);
    }
  }
}

}  // namespace
}  // namespace lj::detail
