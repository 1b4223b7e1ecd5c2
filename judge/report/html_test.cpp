#include "report/html.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "report/result_html.hpp"

namespace lampjudge {
namespace {

TEST(Html, EscapesTextAndNeverTakesItForATemplate) {
  const Files templates{{"page", "<p title=\"{{text}}\">{{> part}}"}, {"part", "{{text}}"}};
  EXPECT_EQ(render_html("page", {{"text", "<\"\xFF{{part}}"}, {"part", "x"}}, templates),
            "<p title=\"&lt;&quot;\\xff{{part}}\">&lt;&quot;\\xff{{part}}");
}

TEST(Html, SkipsASectionForNothingButNotForZero) {
  const Json values = {nullptr, false, "", Json::array(), 0, true, "a"};
  std::string kept;
  for (const Json& value : values) {
    kept += render_html("page", {{"v", value}}, {{"page", "{{#v}}y{{/v}}{{^v}}n{{/v}}"}});
  }
  EXPECT_EQ(kept, "nnnnyyy");
}

TEST(Html, ReportsAFaultyTemplate) {
  EXPECT_THROW(render_html("page", {}, {{"page", "{{> absent}}"}}), Fault);
  EXPECT_THROW(render_html("page", {}, {{"page", "{{#open}}"}}), Fault);
}

TEST(ResultHtml, ShowsTheEvidenceOfAVisibleFailure) {
  const Evidence evidence{.input = {"<in>", 4},
                          .pictures = {{"Lamps", {1, 2}, {0, 0}, {{{'1', true}, {'0'}}}}},
                          .difference = Difference{{"1 ", "2"}, {"1 ", "3"}}};
  const Result result{.verdict = Verdict::WA,
                      .tests = {{.name = "a", .verdict = Verdict::WA, .evidence = evidence}}};
  const Explanation explanation{.hints = {{"", {"Mind n.", "注意 <n>"}}},
                                .small_case = result.tests[0],
                                .finding = Finding{"a.c", 7, "a[n] = 0;"}};
  const std::string html = render_html("result.html", result_view(result, explanation, Locale::zh));
  for (const char* part : {"&lt;in&gt;", "cell on marked", "\"found\">3<", "注意 &lt;n&gt;",
                           "on a small case", "Line 7 of a.c", "a[n] = 0;"}) {
    EXPECT_THAT(html, testing::HasSubstr(part));
  }
  EXPECT_THAT(html, testing::Not(testing::ContainsRegex("style=|<script|<style")));
}

TEST(ResultHtml, HoldsNothingOfAHiddenTestOrAJudgeError) {
  Result result{
      .verdict = Verdict::WA,
      .tests = {{.name = "secret", .hidden = true, .verdict = Verdict::WA, .memory = 777}},
      .tests_hash = "secret"};
  EXPECT_THAT(result_view(result, {}, Locale::en).dump(),
              testing::Not(testing::ContainsRegex("secret|777")));
  result.verdict = Verdict::JE;
  result.message = "secret";
  EXPECT_THAT(result_view(result, {}, Locale::en).dump(),
              testing::Not(testing::ContainsRegex("secret|score")));
}

}  // namespace
}  // namespace lampjudge
