#include "judging/resident.hpp"

#include <gtest/gtest.h>

namespace lampjudge {
namespace {

Message reason_in(const std::string& packed) {
  return Reply{false, {Blob(std::string("plain")), Blob(packed)}}.reason();
}

TEST(Reply, TranslatesAReasonButNotTheValuesInIt) {
  const lj::Message rule = lj::tr("{name} is missing", "accepted {line}").coded("missing");
  const Message reason =
      reason_in(lj::detail::packed(lj::tr("line {line}, column {column}: {reason}", 2, 7, rule)));
  EXPECT_EQ(reason.en, "line 2, column 7: accepted {line} is missing");
  EXPECT_EQ(reason.zh, "第 2 行第 7 列：缺少“accepted {line}”");
  EXPECT_EQ(reason.code + reason.values.at("line"), "missing2");
  EXPECT_EQ(reason_in(lj::detail::packed("accepted")).in(Locale::zh), "accepted");
}

TEST(Reply, TakesTheChineseThatComesWithAReason) {
  const lj::Message rule = lj::tr("{small} is not {large}", 1, 2).zh("{large} 不是 {small}");
  const Message reason = reason_in(lj::detail::packed(lj::tr("{where}: {reason}", "a", rule)));
  EXPECT_EQ(reason.en, "a: 1 is not 2");
  EXPECT_EQ(reason.zh, "a：2 不是 1");
}

TEST(Reply, FallsBackOnThePlainReasonWhateverElseIsSent) {
  const std::string whole = lj::detail::packed(lj::tr("{name} is missing", "n"));
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_EQ(reason_in(whole.substr(0, size)).en, "plain") << size;
  }
  std::string deep;
  for (int depth = 0; depth < 100; ++depth) deep += "- 1 1 9 0\n{a}{a}{a}";
  for (const std::string& bytes :
       {deep + "- 0 0 1 0\nx", std::string("- 1 0 -1 0\n"), std::string("- 1 0 0 -1\n")}) {
    EXPECT_EQ(reason_in(bytes).en, "plain");
  }
}

}  // namespace
}  // namespace lampjudge
