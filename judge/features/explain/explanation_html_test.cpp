#include "explain/explanation_html.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "report/html.hpp"

namespace lampjudge {
namespace {

TEST(ResultHtml, ShowsTheEvidenceOfAVisibleFailure) {
  const Evidence evidence{.input = {"<in>", 4},
                          .pictures = {{"Lamps", {1, 2}, {0, 0}, {{{'1', true}, {'0'}}}}},
                          .difference = Difference{{"1 ", "2"}, {"1 ", "3"}}};
  const Result result{.verdict = Verdict::WA,
                      .tests = {{.name = "a", .verdict = Verdict::WA, .evidence = evidence}}};
  const Explanation explanation{
      .hints = {{"", {"Mind n.", "注意 <n>"}}},
      .small_case = result.tests[0],
      .finding = Finding{"a.c", 7, "a[n] = 0;"},
      .walkthrough = Walkthrough{{"Steps"}, {{3, "if (i<n)", {"true (1<2)"}}}}};
  const std::string html = render_html("result.html", result_view(result, explanation, Locale::zh));
  for (const char* part :
       {"&lt;in&gt;", "cell on marked", "\"found\">3<", "注意 &lt;n&gt;", "一组小数据",
        "a.c 第 7 行", "a[n] = 0;", "if (i&lt;n)", "true (1&lt;2)"}) {
    EXPECT_THAT(html, testing::HasSubstr(part));
  }
  EXPECT_THAT(html, testing::Not(testing::ContainsRegex("style=|<script|<style")));
}

}  // namespace
}  // namespace lampjudge
