#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "authoring/views.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

// Those that pass, or those that fail. Only a verdict other than WA is worth a mention.
std::vector<std::string> trial_names(const std::vector<Trial>& trials, bool passing) {
  std::vector<std::string> names;
  for (const Trial& trial : trials) {
    if ((trial.verdict == Verdict::AC) != passing) continue;
    const bool usual = passing || trial.verdict == Verdict::WA;
    names.push_back(trial.solution + (usual ? "" : fmt::format(" ({})", code_of(trial.verdict))));
  }
  return names;
}

void print_dispute(Terminal& out, const Addition& addition) {
  for (const Trial& trial : addition.right_solutions) {
    if (trial.as_declared) continue;
    out.paragraph({tr("failed: "), Style::bad},
                  tr("{solution} is declared AC in the group {group}, but gets {verdict}: {reason}",
                     trial.solution, addition.test.group, code_of(trial.verdict), trial.message));
  }
}

void print_catches(Terminal& out, const Addition& addition) {
  const std::vector<Trial>& trials = addition.wrong_solutions;
  if (trials.empty()) return;
  const std::vector<std::string> caught = trial_names(trials, false);
  const Message share = trn("{caught} of {count} wrong solution",
                            "{caught} of {count} wrong solutions", caught.size(), trials.size());
  out.paragraph(tr("Catches: "),
                caught.empty() ? share : tr("{where}: {reason}", share, join(caught, ", ")));
  for (const Trial& trial : trials) {
    if (trial.as_declared) continue;
    out.paragraph({tr("warning: "), Style::warning},
                  tr("problem.json does not expect {verdict} of {solution} in the group {group}. "
                     "Run `verify`.",
                     code_of(trial.verdict), trial.solution, addition.test.group));
  }
}

Json trials_json(const std::vector<Trial>& trials) {
  Json json = Json::array();
  for (const Trial& trial : trials) {
    json.push_back({{"name", trial.solution},
                    {"verdict", code_of(trial.verdict)},
                    {"message", trial.message},
                    {"as_declared", trial.as_declared}});
  }
  return json;
}

}  // namespace

void print_addition(Terminal& out, const Addition& addition) {
  const Test& test = addition.test;
  if (addition.status == Addition::Status::duplicate) {
    out.line({{tr("Not added: "), Style::warning},
              tr("this input is a duplicate of {test}.", test.name)});
    return;
  }
  print_dispute(out, addition);
  if (addition.status == Addition::Status::disputed) {
    out.paragraph(
        {tr("Not added. "), Style::bad},
        tr("Correct that solution, the reference or problem.json, then add the test again."));
    return;
  }
  out.line(
      {{tr("Added {test}", test.name), Style::good}, tr(" to the group {group}.", test.group)});
  for (const auto& [file, text] :
       {std::pair(test.input_file, test.input), std::pair(test.answer_file, test.answer)}) {
    if (file.empty()) continue;
    out.line({{shown(file), Style::dim}});
    out.block(text.head(4 * kib), 6);
  }
  const std::vector<std::string> agreeing = trial_names(addition.right_solutions, true);
  if (addition.right_solutions.empty()) {
    out.line({tr("There is no solution here to confirm the answer.")});
  } else if (!agreeing.empty()) {
    out.paragraph(tr("Passed by: "), join(agreeing, ", "));
  }
  print_catches(out, addition);
}

Json json_of(const Addition& addition, const Problem& problem) {
  const Test& test = addition.test;
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  const bool added = addition.status == Addition::Status::added;
  const bool duplicate = addition.status == Addition::Status::duplicate;
  return {{"format", 1},
          {"problem", problem.id},
          {"added", added},
          {"name", added ? Json(test.name) : Json()},
          {"duplicate_of", duplicate ? Json(test.name) : Json()},
          {"group", test.group},
          {"input_file", or_null(test.input_file)},
          {"answer_file", or_null(test.answer_file)},
          {"solutions", trials_json(addition.right_solutions)},
          {"wrong_solutions", trials_json(addition.wrong_solutions)}};
}

}  // namespace lampjudge
