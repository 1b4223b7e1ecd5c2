#include "explain/explanation_html.hpp"

#include <nlohmann/json.hpp>

#include "report/html.hpp"

namespace lampjudge {
namespace {

Json explanation_view(const Explanation& explanation, Locale locale) {
  Json view{{"hints", Json::array()},
            {"finding", nullptr},
            {"small_case", nullptr},

            {"notes", Json::array()}};
  for (const Message& hint : explanation.further_hints()) view["hints"].push_back(hint.in(locale));
  for (const Localized& note : explanation.notes) view["notes"].push_back(note.in(locale));
  if (const auto& finding = explanation.finding) {
    view["finding"] = {{"file", finding->file},
                       {"line", finding->line},
                       {"code", finding->code},
                       {"cause", finding->cause.in(locale)},
                       {"detail", finding->detail}};
  }
  if (const auto& test = explanation.small_case) {
    view["small_case"] =
        failure_view(*test,
                     explanation.large_recipe ? tr("the smallest failing input that was found")
                                              : tr("a small case"),
                     locale);
  }
  return view;
}

Json walkthrough_view(const Walkthrough& walkthrough, Locale locale) {
  Json view{{"title", walkthrough.title.in(locale)}};
  for (const auto& [line, code, what] : walkthrough.steps) {
    view["steps"].push_back({{"line", line}, {"code", code}, {"what", what.in(locale)}});
  }
  return view;
}

}  // namespace

Json result_view(const Result& result, const Explanation& explanation, Locale locale) {
  Json view = result_view(result, locale);
  view["why"] = render_html("explanation.html", explanation_view(explanation, locale),
                            explain_templates(), locale);
  if (explanation.walkthrough) {
    view["how"] =
        render_html("walkthrough.html", walkthrough_view(*explanation.walkthrough, locale),
                    explain_templates(), locale);
  }
  return view;
}

}  // namespace lampjudge
