#include <nlohmann/json.hpp>

#include "explain/explanation.hpp"
#include "judging/result_json.hpp"

namespace lampjudge {

Json json_of(const Explanation& explanation) {
  Json json{{"hints", Json::array()},
            {"small_case", explanation.small_case ? json_of(*explanation.small_case) : Json()},
            {"finding", nullptr},
            {"notes", Json::array()}};
  for (const Hint& hint : explanation.hints) {
    json["hints"].push_back(
        {{"code", hint.code}, {"mistake", hint.mistake}, {"text", json_of(hint.text)}});
  }
  if (const auto& finding = explanation.finding) {
    json["finding"] = {{"location", finding->file + ':' + std::to_string(finding->line)},
                       {"file", finding->file},
                       {"line", finding->line},
                       {"column", finding->column},
                       {"code", finding->code},
                       {"cause", json_of(finding->cause)},
                       {"detail", finding->detail},
                       {"test", finding->test}};
  }
  for (const Localized& note : explanation.notes) json["notes"].push_back(json_of(note));
  if (const auto& recipe = explanation.large_recipe) {
    json["large_recipe"] = {
        {"seed", recipe->seed}, {"size", recipe->size}, {"arguments", recipe->arguments}};
  }
  if (!explanation.drawn_from.empty()) json["drawn_from"] = explanation.drawn_from;
  if (const auto& walkthrough = explanation.walkthrough) {
    json["walkthrough"] = {{"title", json_of(walkthrough->title)}, {"steps", Json::array()}};
    for (const auto& [line, code, what] : walkthrough->steps) {
      json["walkthrough"]["steps"].push_back(
          {{"line", line}, {"code", code}, {"what", json_of(what)}});
    }
  }
  return json;
}

Explanation explanation_from_json(const Json& json) {
  Explanation explanation;
  for (const Json& hint : json.at("hints")) {
    explanation.hints.push_back(
        {hint.at("mistake"), localized_from_json(hint.at("text")), hint.value("code", "")});
  }
  if (const Json& test = json.at("small_case"); !test.is_null()) {
    explanation.small_case = test_result_from_json(test);
  }
  if (const Json& finding = json.at("finding"); !finding.is_null()) {
    explanation.finding = {finding.at("file"),        finding.at("line"),
                           finding.at("code"),        localized_from_json(finding.at("cause")),
                           finding.at("detail"),      finding.at("test"),
                           finding.value("column", 0)};
  }
  for (const Json& note : json.at("notes")) explanation.notes.push_back(localized_from_json(note));
  if (const auto recipe = json.find("large_recipe"); recipe != json.end()) {
    explanation.large_recipe = {recipe->at("seed"), recipe->at("size"), recipe->at("arguments")};
  }
  explanation.drawn_from = json.value("drawn_from", std::vector<std::string>());
  if (const auto walkthrough = json.find("walkthrough"); walkthrough != json.end()) {
    explanation.walkthrough = {localized_from_json(walkthrough->at("title"))};
    for (const Json& step : walkthrough->at("steps")) {
      const Localized what = localized_from_json(step.at("what"));
      explanation.walkthrough->steps.push_back({step.at("line"), step.at("code"), what});
    }
  }
  return explanation;
}

}  // namespace lampjudge
