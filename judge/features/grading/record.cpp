#include "grading/record.hpp"

#include <nlohmann/json.hpp>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "judging/author_program.hpp"
#include "judging/class_problem.hpp"
#include "judging/result_json.hpp"
#include "toolchain/tool.hpp"

namespace lampjudge {
namespace {

std::string command_key(const std::vector<std::string>& command) {
  const std::optional<Tool> tool = command.empty() ? std::nullopt : find_tool(command[0]);
  return hash_of_texts({hash_of_texts(command), tool ? hash_of(Blob::of_file(tool->path)) : ""});
}

}  // namespace

void store_record(const OutFolder& out, const std::string& name, const Record& record,
                  Locale locale) {
  Json json = json_of(record.result);
  json["student"] = record.student;
  json["submission"] = record.submission;
  json["key"] = record.key;
  json["explanation_key"] = record.explanation_key;
  json["explanation"] = json_of(record.explanation);
  for (const Hint& hint : record.explanation.hints) json["hints"].push_back(hint.text.in(locale));
  out.write(name, to_text(json));
}

std::optional<Record> load_record(const OutFolder& out, const std::string& name,
                                  const std::string& key) {
  const std::optional<std::string> text = out.read(name);
  if (!text) return std::nullopt;
  const Json json = Json::parse(*text);
  if (json.at("format") != 1 || json.at("key") != key) return std::nullopt;
  return Record{json.at("student"),
                json.at("submission"),
                key,
                json.at("explanation_key"),
                result_from_json(json),
                explanation_from_json(json.at("explanation"))};
}

std::string problem_key(const Problem& problem) {
  // A result names its tests.
  return hash_of_parts({problem.id, verdict_key(problem), tests_hash(problem)});
}

std::string explanation_key(const Problem& problem) {
  std::vector<std::string> parts{LAMPJUDGE_VERSION, "explanations, 3"};
  for (const Solution& solution : problem.solutions) {
    if (solution.hint.en.empty()) continue;
    parts.insert(parts.end(), {solution.name, author_source(solution.file, problem).hash()});
  }
  return hash_of_texts(parts);
}

std::string language_key(const Language& language) {
  return hash_of_texts({language.id, language.name, command_key(language.compile),
                        command_key(language.run), hash_of_texts(language.flags),
                        hash_of_texts(language.environment), language.out_of_memory,
                        fmt::format("{} {} {} {} {} {}", language.time_factor,
                                    language.extra_memory, language.gcc_like, language.utf8_source,
                                    language.named_after_class, language.reserves_addresses)});
}

}  // namespace lampjudge
