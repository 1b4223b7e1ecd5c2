#include "grading/record.hpp"

#include <nlohmann/json.hpp>

#include "judging/result_json.hpp"

namespace lampjudge {

void store_record(const OutFolder& out, const std::string& name, const Record& record,
                  Locale locale) {
  Json json = json_of(record.result);
  json["student"] = record.student;
  json["submission"] = record.submission;
  json["key"] = record.key;
  json["localized_hints"] = Json::array();
  for (const Localized& hint : record.hints) {
    json["hints"].push_back(hint.in(locale));
    json["localized_hints"].push_back({{"en", hint.en}, {"zh", hint.zh}});
  }
  out.write(name, to_text(json));
}

std::optional<Record> load_record(const OutFolder& out, const std::string& name,
                                  const std::string& key) {
  const std::optional<std::string> text = out.read(name);
  if (!text) return std::nullopt;
  const Json json = Json::parse(*text);
  if (json.at("format") != 1 || json.at("key") != key) return std::nullopt;
  Record record{json.at("student"), json.at("submission"), key, result_from_json(json)};
  for (const Json& hint : json.at("localized_hints")) {
    record.hints.push_back({hint.at("en"), hint.at("zh")});
  }
  return record;
}

}  // namespace lampjudge
