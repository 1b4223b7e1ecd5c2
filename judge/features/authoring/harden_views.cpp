#include <nlohmann/json.hpp>

#include "authoring/views.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

// On one line, as short inputs read best.
std::string input_summary(const Blob& input) {
  const std::string text = replaced(trimmed(input.head(kib)), "\n", " / ");
  const std::string start = clipped(printable(text), 56);
  return start == text ? text : fmt::format("{} ({} bytes)", start, input.size());
}

void print_survivor(Terminal& out, const Survivor& survivor) {
  const Suspect& suspect = survivor.suspect;
  const std::string place =
      suspect.name + (suspect.line > 0 ? fmt::format(", line {}", suspect.line) : "");
  out.line({survivor.failing_input ? Span("Missed: ", Style::bad)
                                   : Span("No failure found: ", Style::dim),
            place});
  if (suspect.line > 0) {
    out.line({{"  - " + suspect.line_before, Style::dim}});
    out.line({"  + " + suspect.line_after});
  }
  if (!survivor.failing_input) return;
  out.line({fmt::format("  {} on: {}", code_of(survivor.failure.verdict),
                        input_summary(survivor.failing_input->input))});
}

void print_counts(Terminal& out, const char* kind, const SuspectCounts& counts) {
  const std::size_t wrong = counts.caught + counts.missed;
  const std::size_t all = wrong + counts.no_failure_found + counts.not_compiled;
  if (all == 0) return;
  // Rounded down, so that one miss never reads as 100%.
  const std::string share = wrong > 0 ? fmt::format(" ({}%)", 100 * counts.caught / wrong) : "";
  out.paragraph(
      {counted(all, kind) + ": ", counts.missed > 0 ? Style::bad : Style::good},
      fmt::format("the tests catch {} of the {} known to be wrong{}. {} passed with no "
                  "failure found, and {} did not compile.",
                  counts.caught, wrong, share, counts.no_failure_found, counts.not_compiled));
}

Json counts_json(const SuspectCounts& counts) {
  return {{"caught", counts.caught},
          {"missed", counts.missed},
          {"no_failure_found", counts.no_failure_found},
          {"not_compiled", counts.not_compiled}};
}

}  // namespace

void print_hardening(Terminal& out, const Hardening& hardening, bool every_survivor) {
  std::vector<std::size_t> stopped(hardening.new_tests.size());
  bool some_are_left_out = false;
  for (const Survivor& survivor : hardening.survivors) {
    for (const std::size_t test : survivor.stopped_by) ++stopped[test];
    if (survivor.failing_input || every_survivor) {
      print_survivor(out, survivor);
      out.line();
    } else {
      some_are_left_out = true;
    }
  }
  print_counts(out, "mutant", hardening.mutants);
  print_counts(out, "given program", hardening.given);
  if (some_are_left_out) {
    out.paragraph("", fmt::format("Those with no failure on {} may well be right. -v lists them.",
                                  counted(hardening.inputs_searched, "further input")));
  }
  if (stopped.empty()) return;
  std::vector<Line> rows{{"new test", "group", "stops", "input"}};
  for (std::size_t i = 0; i < stopped.size(); ++i) {
    const Test& test = hardening.new_tests[i];
    rows.push_back({std::to_string(i + 1), test.group,
                    stopped[i] > 0 ? std::to_string(stopped[i]) : "(edge)",
                    input_summary(test.input)});
  }
  out.line();
  out.table(rows, "rlrl");
}

Json json_of(const Hardening& hardening) {
  Json json{{"format", 1},
            {"problem", hardening.problem},
            {"seed", hardening.seed},
            {"inputs_searched", hardening.inputs_searched},
            {"mutants", counts_json(hardening.mutants)},
            {"given", counts_json(hardening.given)},
            {"survivors", Json::array()},
            {"new_tests", Json::array()}};
  for (const Survivor& survivor : hardening.survivors) {
    const Suspect& suspect = survivor.suspect;
    Json view{{"name", suspect.name}, {"change", nullptr}, {"failure", nullptr}};
    if (suspect.line > 0) {
      view["change"] = {
          {"line", suspect.line}, {"from", suspect.line_before}, {"to", suspect.line_after}};
    }
    if (survivor.failing_input) {
      view["failure"] = {{"verdict", code_of(survivor.failure.verdict)},
                         {"message", survivor.failure.message.en},
                         {"input", survivor.failing_input->input.text()},
                         {"stopped_by", survivor.stopped_by}};
    }
    json["survivors"].push_back(view);
  }
  for (const Test& test : hardening.new_tests) {
    json["new_tests"].push_back({{"group", test.group}, {"input", test.input.text()}});
  }
  return json;
}

}  // namespace lampjudge
