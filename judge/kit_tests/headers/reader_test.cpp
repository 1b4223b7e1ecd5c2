#include <gmock/gmock.h>
#include <lampjudge/reader.hpp>

namespace lj {
namespace {

using testing::HasSubstr;

Reader printed(const std::string& text) { return {text, Reader::Style::printed}; }
Reader typed(const std::string& text) { return {text, Reader::Style::typed}; }

// The message with which `read` fails, or nothing.
template <class Read>
std::string complaint(Reader&& reader, Read read) {
  try {
    read(reader);
  } catch (const ReadError& error) {
    return error.what();
  }
  return "";
}

void read_digit(Reader& in) { in.integer("n", 0, 9); }
void read_fraction(Reader& in) { in.real("x", 0, 1); }
void read_three_bits(Reader& in) { in.bits("the row", 3); }

TEST(Reader, ReadsIntegersUpToTheEndsOfTheirType) {
  Reader in = printed(" -9223372036854775808\t0\r\n9223372036854775807");
  for (const long long value : {INT64_MIN, INT64_C(0), INT64_MAX}) {
    EXPECT_EQ(in.integer("n", INT64_MIN, INT64_MAX), value);
  }
  EXPECT_NO_THROW(in.end());
}

TEST(Reader, RejectsWhatIsNotAPlainIntegerInRange) {
  for (const char* text : {"x", "-", "+1", "1.0", "1x", "0x1", "1,", "\uFF11"}) {
    EXPECT_THAT(complaint(printed(text), read_digit), HasSubstr("must be a whole number")) << text;
  }
  for (const char* text : {"-1", "10", "18446744073709551617"}) {
    EXPECT_THAT(complaint(printed(text), read_digit), HasSubstr("must be from 0 to 9")) << text;
  }
  EXPECT_THAT(complaint(printed("07"), read_digit), HasSubstr("no leading zero"));
  EXPECT_EQ(complaint(printed(" \n"), read_digit), "line 1, column 1: n is missing");
}

TEST(Reader, ReadsRealsButNoDecimalCommaOrNan) {
  EXPECT_EQ(printed("2.5e-1").real("x", 0, 1), 0.25);
  EXPECT_THAT(complaint(typed("0,5"), read_fraction), HasSubstr("must be a number"));
  for (const char* text : {"nan", "inf", "1.5", "-0.1"}) {
    EXPECT_THAT(complaint(printed(text), read_fraction), HasSubstr("must be from 0 to 1,")) << text;
  }
}

TEST(Reader, TakesOnlyTheTokenAskedFor) {
  Reader in = typed("-10 a,b");
  EXPECT_FALSE(in.take("-1"));
  EXPECT_TRUE(in.take("-10"));
  EXPECT_EQ(in.word("the word"), "a,b");
  EXPECT_EQ(in.canonical(), "-10 a,b");
}

TEST(Reader, LetsAPrintedRowSpanLinesButNotDropItsSpaces) {
  EXPECT_EQ(printed("1\n0 1 1").bits("the row", 3), (Bits{1, 0, 1}));
  EXPECT_THAT(complaint(printed("101"), read_three_bits), HasSubstr("needs a space"));
  EXPECT_THAT(complaint(printed("1 0"), read_three_bits), HasSubstr("3 bits, but has 2"));
}

TEST(Reader, HoldsATypedRowToOneLine) {
  for (const char* text : {"101", "1,0,1,", "\n10 1\n1"}) {
    EXPECT_EQ(typed(text).bits("the row", 3), (Bits{1, 0, 1})) << text;
  }
  EXPECT_THAT(complaint(typed("1 0\n1"), read_three_bits), HasSubstr("but has 2"));
  EXPECT_THAT(complaint(typed("1011"), read_three_bits), HasSubstr("but has more"));
  EXPECT_THAT(complaint(typed("1 0 1 1"), read_three_bits), HasSubstr("but has more"));
}

TEST(Reader, CountsLinesAndColumnsAsAnEditorDoes) {
  const auto one_word = [](Reader& in) {
    in.word("the word");
    in.end();
  };
  EXPECT_EQ(complaint(typed("\uFEFF\r\n\r\n灯灯\u3000x"), one_word),
            R"(line 3, column 4: nothing more is expected, but found "x")");
}

TEST(Reader, ShortensALongTokenBetweenCharacters) {
  EXPECT_THAT(complaint(printed(std::string(1000, 'x')), read_digit),
              testing::EndsWith('"' + std::string(24, 'x') + "...\""));
  EXPECT_THAT(complaint(printed("n=请输入灯的数量再按回车"), read_digit),
              testing::EndsWith("\"n=请输入灯的数量...\""));
}

TEST(TypedText, FoldsLookAlikesAndLeavesOtherBytes) {
  EXPECT_EQ(fold_typed_text("\uFEFF\u2212\uFF11\uFF0E\uFF19\uFF0C\u00A0\r\n\r"), "-1.9, \n\n");
  EXPECT_EQ(fold_typed_text("灯 \xEF\xBC"), "灯 \xEF\xBC");
}

}  // namespace
}  // namespace lj
