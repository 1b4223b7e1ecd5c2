#include "explain/explanation_views.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "judging/result_json.hpp"
#include "report/figures.hpp"
#include "report/result_text.hpp"

namespace lampjudge {
namespace {

void print_finding(Terminal& out, const Finding& finding) {
  out.line();
  out.paragraph("", fmt::format("{}:{}: ", finding.file, finding.line) + Message(finding.cause),
                Style::warning);
  out.block(fmt::format("{} | {}", finding.line, finding.code), 1);
  if (finding.test.empty()) return;
  out.paragraph("  ", tr("On {test}: {detail}", finding.test, finding.detail), Style::dim);
}

// In two columns, unless a line is too long for the first.
void print_walkthrough(Terminal& out, const Walkthrough& walkthrough) {
  constexpr int widest = 42;
  const std::size_t digits = std::to_string(walkthrough.steps.back().line).size();
  const auto code_of_step = [&](const Walkthrough::Step& step) {
    return printable(fmt::format("  {:>{}} | {}", step.line, digits, step.code));
  };
  int column = 20;
  for (const Walkthrough::Step& step : walkthrough.steps) {
    const int width = display_width(code_of_step(step)) + 2;
    if (width <= widest) column = std::max(column, width);
  }
  out.line();
  out.paragraph("", walkthrough.title, Style::bold);
  for (const Walkthrough::Step& step : walkthrough.steps) {
    std::string code = code_of_step(step);
    if (display_width(code) + 2 > column) {
      const std::size_t start =
          std::min(code.find_first_not_of(' ', code.find('|') + 1), code.size());
      out.paragraph(code.substr(0, start), code.substr(start));
      code.clear();
    }
    if (step.what.en.empty() && code.empty()) continue;
    out.paragraph(code + std::string(column - display_width(code), ' '), step.what, Style::warning);
  }
}

}  // namespace

void print_unexplained(Terminal& out, Result result, Detail detail) {
  if (result.verdict == Verdict::CE) result.compiler_log.clear();
  print_result(out, result, detail);
}

void print_explanation(Terminal& out, const Result& result, const Explanation& explanation) {
  if (const auto& small = explanation.small_case) {
    out.line();
    out.line({{explanation.large_recipe ? tr("The smallest failing input that was found")
                                        : tr("A small case that also fails"),
               Style::warning}});
    print_failure(out, *small);
  }
  if (explanation.finding) print_finding(out, *explanation.finding);
  const std::vector<Message> hints = explanation.further_hints();
  if (!hints.empty() || !explanation.notes.empty()) out.line();
  for (const Message& hint : hints) out.paragraph({tr("Hint: "), Style::warning}, hint);
  for (const Localized& note : explanation.notes) out.paragraph("", note, Style::dim);
  if (explanation.walkthrough) print_walkthrough(out, *explanation.walkthrough);
  if (result.verdict == Verdict::CE) print_compiler_log(out, result.compiler_log, true);
}

void print_own_run(Terminal& out, const OwnRun& run) {
  const TestResult& result = run.result;
  print_in_full(out, tr("Stdout"), run.output);
  if (!run.errors.empty()) print_in_full(out, tr("Stderr"), Blob(run.errors));
  out.line();
  const Message cost = tr("{time}, {memory}", format_time(result.cpu), format_bytes(result.memory));
  if (!run.checked) {
    out.paragraph({tr("Not checked: "), Style::warning},
                  tr("it ended normally ({cost}), but only a reference solution could tell "
                     "whether this is right, and there is none here.",
                     cost));
    return;
  }
  const Message run_on =
      tr("({meaning}) on {test}, {cost}", meaning_of(result.verdict), translate(result.name), cost);
  out.paragraph(verdict_label(result.verdict),
                result.message.empty() ? run_on : tr("{where}: {reason}", run_on, result.message));
  if (std::optional<Evidence> evidence = result.evidence) {
    if (result.verdict == Verdict::WA && evidence->answer.size > 0) print_answer(out, *evidence);
    evidence->errors = {};
    print_clues(out, *evidence);
  }
  if (result.verdict != Verdict::AC) print_compiler_log(out, run.compiler_log, false);
  if (run.finding) print_finding(out, *run.finding);
}

Json json_of(const Result& result, const Explanation& explanation, Locale locale) {
  Json json = json_of(result);
  for (const Hint& hint : explanation.hints) json["hints"].push_back(hint.text.in(locale));
  json["explanation"] = json_of(explanation);
  return json;
}

Json json_of(const OwnRun& run, const Problem& problem) {
  return {{"format", 1},
          {"problem", problem.id},
          {"verdict", run.checked ? Json(code_of(run.result.verdict)) : Json()},
          {"message", run.result.message.en},
          {"reason", reason_json(run.result.message)},
          {"stdout", run.output.head(16 * mib)},
          {"stdout_bytes", run.output.size()},
          {"stderr", run.errors},
          {"compiler_log", run.compiler_log},
          {"tests", run.checked ? Json::array({json_of(run.result)}) : Json::array()},
          {"explanation", json_of(Explanation{.finding = run.finding})}};
}

}  // namespace lampjudge
