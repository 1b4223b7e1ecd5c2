#include "judging/typed_file.hpp"

#include <random>

#include <gmock/gmock.h>
#include <lampjudge/reader.hpp>

#include "base/error.hpp"

namespace lampjudge {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string tidied(const std::string& text) { return tidy_text(Blob(text)).text(); }
std::string evened(const std::string& text) { return evenly_spaced(Blob(text)).text(); }
std::string difference(const std::string& typed, const std::string& printed) {
  return typed_difference(Blob(typed), Blob(printed)).value_or("");
}

// Types rows of tokens in one of the many ways that people do.
class Typist {
 public:
  using Rows = std::vector<std::vector<int>>;

  explicit Typist(unsigned seed) : random_(seed) {}

  Rows draw_rows(int below, unsigned longest) {
    Rows rows(1 + random_() % 4);
    for (std::vector<int>& row : rows) {
      row.resize(1 + random_() % longest);
      for (int& number : row) number = static_cast<int>(random_() % below);
    }
    return rows;
  }

  static std::string printed(const Rows& rows) {
    std::string text;
    for (const std::vector<int>& row : rows) {
      for (const int number : row) text += std::to_string(number) + ' ';
      text.back() = '\n';
    }
    return text;
  }

  std::string typed(const Rows& rows, bool are_bits) {
    const std::string line_break = pick({"\n", "\r\n", "\r"});
    std::string text = pick({"", "\uFEFF"}) + pick({"", line_break});
    for (const std::vector<int>& row : rows) {
      text += pick({"", " ", "\u3000"});
      for (const int number : row) {
        for (const char digit : std::to_string(number)) {
          text += pick({{digit}, {'\xEF', '\xBC', static_cast<char>(0x90 + digit - '0')}});
        }
        text += pick({" ", "  ", "\t", ",", ", ", "\u00A0", "\uFF0C", are_bits ? "" : "\u3000"});
      }
      text += &row == &rows.back() ? pick({"", line_break}) : line_break + pick({"", line_break});
    }
    return text;
  }

 private:
  std::string pick(const std::vector<std::string>& choices) {
    return choices[random_() % choices.size()];
  }

  std::mt19937 random_;
};

TEST(TidyText, UndoesWhatEditorsDo) {
  EXPECT_EQ(tidied("\uFEFF1 2\r\n3\r4"), "1 2\n3\n4\n");
  EXPECT_EQ(tidied("\uFF11\u3000\u22122\u00A03"), "1 -2 3\n");
  EXPECT_EQ(tidied("1\r\n\x1A"), "1\n");
  EXPECT_EQ(tidied("1\x1A"), "1\n");
  EXPECT_EQ(tidied(""), "");
  EXPECT_EQ(tidied("\uFEFF"), "");
}

TEST(TidyText, KeepsWhatMayBeTheData) {
  EXPECT_EQ(tidied("0\n\n a,b\t \n"), "0\n\n a,b\t \n");
  EXPECT_EQ(tidied("灯\u3000\uFF11\uFF0C\r\n"), "灯\u3000\uFF11\uFF0C\n");
}

TEST(TidyText, SplitsNoCharacterOrLineBreakAtTheBorderOfAChunk) {
  for (std::size_t length = 64 * kib - 8; length <= 64 * kib; ++length) {
    const std::string ones(length, '1');
    EXPECT_TRUE(tidied(ones + "\uFF12\r\n\r\n\uFF13") == ones + "2\n\n3\n") << length;
    EXPECT_NO_THROW(require_test_text(Blob(ones + "灯灯灯"), "t.in"));
    EXPECT_TRUE(evened(ones + "  \n \n 2") == ones + "\n2\n") << length;
  }
}

TEST(TestText, MustBeUtf8AndTheMessageNamesTheLine) {
  const std::string utf16("\xFF\xFE\x31\0\n\0", 6);
  const std::string no_mark("1\0", 2);
  for (const auto& example : {std::pair<std::string, int>{utf16, 1},
                              {no_mark, 1},
                              {"1\n\xA3\xB1\n", 2},
                              {std::string(70000, '\n') + "\xE7\x81", 70001}}) {
    EXPECT_THAT([&] { require_test_text(Blob(example.first), "t.in"); },
                ThrowsMessage<InputError>(
                    HasSubstr(fmt::format("t.in: line {}: this is not UTF-8", example.second))));
  }
}

TEST(EvenSpacing, KeepsTheTokensAndTheirLines) {
  EXPECT_EQ(evened("\n  a \t b,c \r\n\r\n d"), "a b,c\nd\n");
  EXPECT_EQ(evened(" \n"), "");
  for (const char* text : {"a b\n", "a b", " a b\n", "a  b\n", "a\tb\n", "a b \n", "a b\n\n"}) {
    EXPECT_EQ(evened(text), "a b\n") << text;
  }
}

TEST(AnswerForms, AreTheNarrowestThatFits) {
  EXPECT_EQ(form_of(Blob("1 0\n1\n")), AnswerForm::bits);
  EXPECT_EQ(form_of(Blob("10\n1\n")), AnswerForm::numbers);
  EXPECT_EQ(form_of(Blob("-1.5\n")), AnswerForm::numbers);
  EXPECT_EQ(form_of(Blob("1,2\n")), AnswerForm::text);
  EXPECT_EQ(form_of(Blob("\n")), AnswerForm::text);
  EXPECT_EQ(form_of(Blob("1 YES\n")), AnswerForm::text);
}

TEST(AnswerForms, RespellOnlyWhatIsOfThatForm) {
  EXPECT_EQ(respelled(Blob("10,1\n"), AnswerForm::bits).text(), "1 0 1\n");
  EXPECT_EQ(respelled(Blob("10,1\n"), AnswerForm::numbers).text(), "10 1\n");
  EXPECT_EQ(respelled(Blob("10,1\n"), AnswerForm::text).text(), "10,1\n");
  EXPECT_EQ(respelled(Blob("-10\n"), AnswerForm::bits).text(), "-10\n");
  EXPECT_EQ(respelled(Blob("no, 10\n"), AnswerForm::bits).text(), "no, 10\n");
}

TEST(TypedDifference, NamesTheLineAndColumnOfTheFirstWrongToken) {
  EXPECT_EQ(difference("\uFEFF7\r\n\r\n\uFF11,\u30005", "7\n1 4\n"),
            R"(line 3, column 4: expected "4", but found "5")");
  EXPECT_EQ(difference("11001", "1 1 0 1 1\n"),
            R"(line 1, column 4: expected "1", but found "01")");
  EXPECT_EQ(difference("1101", "1 1 0\n"),
            R"(line 1, column 4: expected nothing more, but found "1")");
  EXPECT_EQ(difference("11\n\n", "1 1 0\n"),
            R"(line 1, column 3: expected "0", but the answer ends)");
}

TEST(TypedDifference, RunsOnlyBitsTogether) {
  EXPECT_NE(difference("110", "1 10\n"), "");
  EXPECT_NE(difference("12", "1 2\n"), "");
  EXPECT_NE(difference("1 0", "10\n"), "");
  EXPECT_EQ(difference("10\n0110", "10\n0 1 1 0\n"), "");
  EXPECT_EQ(difference("你好，世界\r\n", "你好，世界\n"), "");
  EXPECT_NE(difference("你好,世界", "你好，世界\n"), "");
}

TEST(TypedAnswers, EqualThePrintedOneHoweverTypedButNotWithOneNumberChanged) {
  for (unsigned seed = 0; seed < 600; ++seed) {
    Typist typist(seed);
    const bool bits = seed % 2 == 0;
    Typist::Rows rows = typist.draw_rows(bits ? 2 : 1000, seed < 2 ? 30000 : 6);
    const std::string printed = Typist::printed(rows);
    const std::string typed = typist.typed(rows, bits);
    ASSERT_EQ(difference(typed, printed), "") << seed;
    const AnswerForm form = bits ? AnswerForm::bits : AnswerForm::numbers;
    ASSERT_TRUE(respelled(tidy_text(Blob(typed)), form).text() == printed) << seed;
    ASSERT_TRUE(tidied(tidied(typed)) == tidied(typed)) << seed;
    std::vector<int>& row = rows[seed % rows.size()];
    row[seed % row.size()] ^= 1;
    ASSERT_NE(difference(typist.typed(rows, bits), printed), "") << seed;
  }
}

TEST(TypedInputs, AreReadAsThePrintedOneHoweverTyped) {
  for (unsigned seed = 0; seed < 1000; ++seed) {
    Typist typist(seed);
    const bool bits = seed % 2 == 0;
    const Typist::Rows rows = typist.draw_rows(bits ? 2 : 1000, 6);
    lj::Reader in(typist.typed(rows, bits), lj::Reader::Style::typed);
    const bool keeps_lines = seed % 3 == 0;
    if (keeps_lines) in.keep_lines();
    for (const std::vector<int>& row : rows) {
      if (bits) in.bits("the row", row.size());
      for (std::size_t i = 0; !bits && i < row.size(); ++i) in.integer("a number", 0, 999);
      in.end_line();
    }
    in.end();
    ASSERT_EQ(in.canonical() + (keeps_lines ? "\n" : ""), Typist::printed(rows)) << seed;
  }
}

TEST(TypedInputs, MayHaveCommasBetweenRealsAndBeforeAWord) {
  lj::Reader in("1.5,2, 3,,\nabc,d", lj::Reader::Style::typed);
  for (const double value : {1.5, 2.0, 3.0}) EXPECT_EQ(in.real("x", 0, 9), value);
  EXPECT_EQ(in.word("the word"), "abc,d");
  EXPECT_EQ(in.canonical(), "1.5 2 3 abc,d");
}

TEST(TypedInputs, KeepTheirWordsAndTheSpacesInsideALine) {
  lj::Reader in("\uFF11\uFF12\u3000第\uFF11，灯\r\n\r\n to be,  or not \r\n5",
                lj::Reader::Style::typed);
  EXPECT_EQ(in.word("a long number"), "12");
  EXPECT_EQ(in.word("a word"), "第\uFF11，灯");
  in.end_line();
  EXPECT_EQ(in.line("a sentence"), "to be,  or not");
  in.end_line();
  EXPECT_EQ(in.line("a sentence"), "5");
  EXPECT_EQ(in.canonical(), "12 第\uFF11，灯\nto be,  or not\n5");
  EXPECT_THROW(in.line("a sentence"), lj::ReadError);
}

}  // namespace
}  // namespace lampjudge
