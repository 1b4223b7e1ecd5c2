#include "explain/explained_result.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/hash.hpp"
#include "judging/result_json.hpp"

namespace lampjudge {
namespace {

TestResult failed_on(const std::string& name, const std::string& input) {
  return {.name = name,
          .verdict = Verdict::WA,
          .message = "about " + input,
          .evidence = Evidence{.input = Excerpt::of(Blob(input))}};
}

std::string seen(const std::vector<lampjudge::Test>& tests, const ExplainedResult& stored) {
  const auto [result, explanation] = disclosed(Problem{.tests = tests}, stored);
  return json_of(result).dump() + json_of(explanation).dump();
}

TEST(Disclosure, WithholdsARunOnceItsInputIsAHiddenTest) {
  const lampjudge::Test open{.name = "open", .input = Blob("4242")};
  const lampjudge::Test hidden{
      .name = "h", .visibility = Visibility::hidden, .input = Blob("4242")};
  const ExplainedResult failed{{.tests = {failed_on("open", "4242")}},
                               {.finding = Finding{.detail = "index 4242"}}};
  const ExplainedResult walked{failed.result,
                               {.walkthrough = Walkthrough{{}, {{1, "", {"n = 4242"}}}}}};
  const ExplainedResult searched{{}, {.small_case = failed_on("found", "4242")}};
  for (const ExplainedResult& stored : {failed, walked, searched}) {
    EXPECT_THAT(seen({open}, stored), testing::HasSubstr("4242"));
    EXPECT_THAT(seen({}, stored), testing::HasSubstr("4242"));
    EXPECT_THAT(seen({open, hidden}, stored), testing::HasSubstr("4242"));
    EXPECT_THAT(seen({hidden}, stored), testing::Not(testing::HasSubstr("4242")));
  }
}

TEST(Disclosure, WithholdsAHintOnceATestThatItTellsOfIsHidden) {
  lampjudge::Test test{.input = Blob("4242"), .hashes = {hash_of(Blob("4242"))}};
  const ExplainedResult stored{
      {}, {.hints = {{"", {"It passes 4242."}}}, .drawn_from = {test.hashes.input_hash}}};
  EXPECT_THAT(seen({test}, stored), testing::HasSubstr("passes 4242"));
  test.visibility = Visibility::hidden;
  EXPECT_THAT(seen({test}, stored), testing::Not(testing::HasSubstr("passes 4242")));
}

}  // namespace
}  // namespace lampjudge
