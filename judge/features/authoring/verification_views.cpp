#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "authoring/views.hpp"
#include "base/text.hpp"
#include "judging/result_json.hpp"
#include "report/figures.hpp"

namespace lampjudge {
namespace {

// One code for each group, if they differ.
Span verdicts_of(const SolutionOutcome& outcome) {
  std::vector<std::string> codes;
  codes.reserve(outcome.result.groups.size());
  for (const GroupResult& group : outcome.result.groups) codes.emplace_back(code_of(group.verdict));
  const std::string overall(code_of(outcome.result.verdict));
  const bool uniform = std::count(codes.begin(), codes.end(), overall) == std::ssize(codes);
  return {uniform ? overall : join(codes, " "), outcome.as_declared ? Style::good : Style::bad};
}

std::string slowest_of(const SolutionOutcome& outcome) {
  return outcome.slowest > Duration::zero() ? format_time(outcome.slowest) : "";
}

void append_pair(Line& row, const Verification& verification) {
  for (std::size_t side = 0; side < 2; ++side) {
    const auto outcome = std::find_if(
        verification.solutions.begin(), verification.solutions.end(), [&](auto& known) {
          return side < verification.pair.size() && known.name == verification.pair[side];
        });
    const bool ran = outcome != verification.solutions.end();
    row.insert(row.end(), {ran ? verdicts_of(*outcome) : "-", ran ? slowest_of(*outcome) : ""});
  }
  const std::optional<bool> agree = verification.agree;
  row.push_back(!agree ? "-" : *agree ? Span(tr("yes"), Style::good) : Span(tr("NO"), Style::bad));
}

// The pair's names, if all the problems use the same ones.
std::vector<std::string> pair_headings(const std::vector<Verification>& verifications) {
  std::vector<std::string> names;
  for (const Verification& verification : verifications) {
    if (names.empty()) names = verification.pair;
    if (!verification.pair.empty() && verification.pair != names) return {"first", "second"};
  }
  return names;
}

}  // namespace

void print_solutions(Terminal& out, const Verification& verification) {
  if (verification.solutions.empty()) return;
  out.line({{verification.label, Style::bold}});
  std::vector<Line> rows{{"solution", "verdicts", "slowest", "caught by"}};
  for (const SolutionOutcome& outcome : verification.solutions) {
    const std::vector<std::string>& tests = outcome.caught_by;
    const std::string more = tests.size() > 1 ? fmt::format(" +{}", tests.size() - 1) : "";
    rows.push_back({outcome.name, verdicts_of(outcome), slowest_of(outcome),
                    tests.empty() ? "" : clipped(printable(tests[0]), 24) + more});
  }
  out.table(rows, "llrl");
  out.line();
}

void print_summary(Terminal& out, const std::vector<Verification>& verifications) {
  const std::vector<std::string> pair = pair_headings(verifications);
  std::vector<Line> rows{{tr("problem"), tr("tests"), tr("hidden")}};
  if (!pair.empty())
    rows[0].insert(rows[0].end(), {pair[0], tr("slowest"), pair[1], tr("slowest"), tr("agree")});
  for (const Verification& verification : verifications) {
    Line& row = rows.emplace_back(
        Line{{verification.label, verification.failures.empty() ? Style::plain : Style::bad},
             std::to_string(verification.tests.size()),
             std::to_string(verification.hidden_tests)});
    if (!pair.empty()) append_pair(row, verification);
  }
  out.table(rows, "lrrlrlrl");
  out.line();

  std::size_t failed = 0;
  for (const Verification& verification : verifications) {
    for (const std::string& warning : verification.warnings) {
      out.paragraph({tr("warning: "), Style::warning}, verification.id + ": " + warning);
    }
    for (const std::string& failure : verification.failures) {
      out.paragraph({tr("failed: "), Style::bad}, verification.id + ": " + failure);
    }
    failed += verification.failures.empty() ? 0 : 1;
  }
  const Message all = trn("{count} problem", "{count} problems", verifications.size());
  out.line({failed == 0 ? Span(tr("{problems} verified.", all), Style::good)
                        : Span(tr("{failed} of {problems} failed.", failed, all), Style::bad)});
}

Json json_of(const std::vector<Verification>& verifications) {
  Json json{{"format", 1}, {"ok", true}, {"problems", Json::array()}};
  for (const Verification& verification : verifications) {
    Json solutions = Json::array();
    for (const SolutionOutcome& outcome : verification.solutions) {
      solutions.push_back({{"name", outcome.name},
                           {"verdict", code_of(outcome.result.verdict)},
                           {"score", outcome.result.score},
                           {"as_declared", outcome.as_declared},
                           {"slowest_ms", to_ms(outcome.slowest)},
                           {"groups", json_of(outcome.result)["groups"]},
                           {"caught_by", outcome.caught_by}});
    }
    if (!verification.failures.empty()) json["ok"] = false;
    json["problems"].push_back({{"problem", verification.id},
                                {"ok", verification.failures.empty()},
                                {"tests", verification.tests.size()},
                                {"hidden_tests", verification.hidden_tests},
                                {"tests_hash", verification.tests_hash},
                                {"agree", verification.agree ? Json(*verification.agree) : Json()},
                                {"solutions", solutions},
                                {"failures", verification.failures},
                                {"warnings", verification.warnings}});
  }
  return json;
}

}  // namespace lampjudge
