#include "explain/traced_failure.hpp"

#include <algorithm>

#include "report/disclosure.hpp"

namespace lampjudge {
namespace {

// Of a long word, only the part round its first wrong character is shown.
bool is_shown_as(std::string_view word, const TokenInContext& shown) {
  const bool is_part = (!shown.before.empty() && std::isspace(shown.before.back() & 0xFF) == 0) ||
                       !trimmed(shown.after.substr(0, 1)).empty();
  return is_part ? word.find(shown.token) != std::string_view::npos : word == shown.token;
}

// At the first word that differs as the comparison found it to.
std::optional<Parting> parting_of(std::string_view output, std::string_view answer,
                                  const Difference& difference) {
  const auto cut_word = [](std::string_view& rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n"));
    rest.remove_prefix(word.size());
    return word;
  };
  for (std::string_view rest = output;;) {
    const std::string_view found = cut_word(rest);
    const std::string_view expected = cut_word(answer);
    if (found != expected && is_shown_as(found, difference.found) &&
        is_shown_as(expected, difference.expected)) {
      const std::size_t begin = output.size() - rest.size() - found.size();
      const std::size_t same = std::ranges::mismatch(found, expected).in1 - found.begin();
      return Parting{begin + std::min(same, std::max<std::size_t>(found.size(), 1) - 1), begin,
                     std::string(found), std::string(expected)};
    }
    if (found.empty() || expected.empty()) return std::nullopt;
  }
}

void trace_other_tests(TracedFailure& traced, const Problem& problem, const Observation& seen) {
  constexpr std::size_t most_of_each = 12;
  for (std::size_t i = 0; i < seen.behaviour.size(); ++i) {
    const Test& test = seen.probes[i].test;
    const Verdict verdict = seen.behaviour[i].verdict;
    std::vector<Trace>& traces = verdict == Verdict::AC ? traced.passed : traced.also_failed;
    if ((verdict != Verdict::AC && verdict != Verdict::WA) || traces.size() == most_of_each ||
        test.input == traced.failed.test.input || is_hidden_input(problem, test.input)) {
      continue;
    }
    std::optional<Trace> trace = traced.tracer.run(test, Start::warm);
    if (!trace || trace->verdict != Verdict::AC) return;  // The rest may be as slow.
    traces.push_back(std::move(*trace));
  }
}

bool is_reached_in(const std::vector<Trace>& traces, const Outline::Statement* statement) {
  return std::ranges::any_of(traces,
                             [&](const Trace& one) { return one.reached.contains(statement); });
}

}  // namespace

std::unique_ptr<TracedFailure> TracedFailure::of(const Prober& prober, const Source& source,
                                                 const FailedCase& failed,
                                                 const Observation& seen) {
  std::optional<Outline> outline = Outline::of(source.text(), prober.side().language());
  const Problem& problem = prober.testset().problem();
  if (!outline || failed.test.answer.size() > mib || problem.limits.files.any()) return nullptr;
  auto traced = std::make_unique<TracedFailure>(prober, source, failed, std::move(*outline));
  const auto time = std::chrono::milliseconds(failed.result.verdict == Verdict::TLE ? 50 : 500);
  std::optional<Trace> trace = traced->tracer.run(failed.test, Start::fresh, time);
  const Evidence& evidence = *failed.result.evidence;
  const bool is_wrong_answer = failed.result.verdict == Verdict::WA;
  // Where the program is cut off, the copy may meet another limit first.
  const auto outcome = [](Verdict verdict) {
    return verdict == Verdict::WA                               ? Verdict::AC
           : verdict == Verdict::MLE || verdict == Verdict::OLE ? Verdict::TLE
                                                                : verdict;
  };
  if (!trace || outcome(trace->verdict) != outcome(failed.result.verdict)) return nullptr;
  traced->trace = std::move(*trace);
  if (!is_wrong_answer) return traced;
  const std::string& output = traced->trace.output;
  traced->prints_the_same =
      output.size() == evidence.output.size && output.starts_with(evidence.output.head);
  const Check check = prober.testset().judge().check(failed.test, Blob(output));
  if (check.verdict != Verdict::WA) return nullptr;
  if (check.difference)
    traced->parting = parting_of(output, failed.test.answer.text(), *check.difference);
  for (const Event& event : traced->trace.events) {
    const std::optional<Parting>& parting = traced->parting;
    if (parting && event.is(Watch::Kind::ends) && event.at <= parting->at &&
        parting->at < event.at + event.value.size()) {
      // What leaves a buffer on one line may have been written on another.
      if (!traced->dependence.holds_output_back() ||
          traced->dependence.prints(event.watch->statement))
        traced->wrong_print = &event;
    }
  }
  if (traced->prints_the_same) trace_other_tests(*traced, problem, seen);
  return traced;
}

Suspicion TracedFailure::suspicion_at(std::size_t at) const {
  const Outline::Statement* innermost = nullptr;
  for (const Watch& watch : tracer.watches()) {
    const Outline::Statement* statement = watch.statement;
    if (statement != nullptr && statement->begin <= at && at < statement->end_of_heading() &&
        (watch.kind == Watch::Kind::starts || statement->keyword == "if" ||
         statement->keyword == "elif")) {
      innermost = statement;
    }
  }
  if (innermost == nullptr) return Suspicion::some;
  if (!trace.reached.contains(innermost)) return Suspicion::none;
  return runs_only_in_failures(innermost) ? Suspicion::high : Suspicion::some;
}

bool TracedFailure::never_runs(const Outline::Statement* statement) const {
  return tests() >= 4 && !trace.reached.contains(statement) && !is_reached_in(passed, statement) &&
         !is_reached_in(also_failed, statement);
}

bool TracedFailure::runs_only_in_failures(const Outline::Statement* statement) const {
  return passed.size() >= 2 && trace.reached.contains(statement) &&
         !is_reached_in(passed, statement);
}

}  // namespace lampjudge
