#include "explain/small_case.hpp"

#include <algorithm>

#include "diff/first_match.hpp"
#include "diff/large_search.hpp"
#include "report/disclosure.hpp"

namespace lampjudge {
namespace {

std::optional<FailedCase> generate_failure(Testset& testset, const Side& submission,
                                           long long below, const std::stop_token& stop) {
  // With no visible failure, this is the student's only lead, so it is worth a longer wait.
  const std::size_t cases = below == INT64_MAX ? 1200 : 400;
  const SearchOptions options{
      .count = cases,
      .time = std::chrono::seconds(4),
      .max_size = std::clamp(below - 1, 1LL, SearchOptions().max_size),
      .shrink_candidates = 1200,
      .shrink_time = std::chrono::seconds(4),
      .may_show = [&](const Test& test) { return !is_hidden_input(testset.problem(), test.input); },
      .stop = stop};
  const auto found = search(testset, {submission, reference_side(testset)}, options).counterexample;
  if (!found || found->kind != CaseDiff::Kind::differ || found->culprit() != 0) return {};
  return FailedCase{found->test, found->results[0]};
}

// A group stops at its first failure, so smaller tests may never have been run.
std::optional<FailedCase> smallest_visible_failure(Testset& testset, const Side& submission,
                                                   long long below, const std::stop_token& stop) {
  constexpr std::size_t most_tests = 60;
  std::vector<const Test*> tests;
  for (const Test& test : testset.problem().tests) {
    const bool fits = test.size < below && test.input.size() + test.answer.size() < 2 * kib;
    if (fits && test.visibility != Visibility::hidden) tests.push_back(&test);
  }
  std::stable_sort(tests.begin(), tests.end(),
                   [](const Test* left, const Test* right) { return left->size < right->size; });
  std::vector<TestResult> results(std::min(tests.size(), most_tests));
  const auto first = first_match(
      testset.engine().scheduler, results.size(), stop,
      [&](std::size_t i, const std::stop_token& needless) {
        results[i] = testset.judge().attempt(submission.runner, *tests[i], needless).result;
        return results[i].verdict != Verdict::AC;
      });
  if (!first || results[*first].verdict == Verdict::TLE) return std::nullopt;
  return FailedCase{*tests[*first], results[*first]};
}

}  // namespace

bool is_small(const Test& test) { return test.input.size() + test.answer.size() <= 64; }

std::optional<FailedCase> find_small_case(Testset& testset, const Side& submission,
                                          const Test* known, const std::stop_token& stop) {
  const long long below = known != nullptr ? known->size : INT64_MAX;
  const Problem& problem = testset.problem();
  if (problem.generator && has_reference(problem) && !problem.has_dialogue()) {
    auto generated = generate_failure(testset, submission, below, stop);
    if (generated && generated->test.size < below) return generated;
  }
  return smallest_visible_failure(testset, submission, below, stop);
}

std::optional<FailedCase> find_large_case(Testset& testset, const Side& submission,
                                          const Test* known, const std::stop_token& stop) {
  const Problem& problem = testset.problem();
  const SearchOptions options{
      .time = std::chrono::seconds(4),
      .may_show = [&](const Test& test) { return !is_hidden_input(problem, test.input); },
      .stop = stop};
  if (!problem.generator || !has_reference(problem) || problem.has_dialogue() ||
      (known != nullptr && known->size <= options.max_size)) {
    return std::nullopt;
  }
  const auto found =
      least_large_failure(testset, {submission, reference_side(testset)}, options, known);
  if (!found || found->culprit() != 0 || (known != nullptr && found->test.size > known->size)) {
    return std::nullopt;
  }
  return FailedCase{found->test, found->results[0]};
}

Message why_no_small_case(const Problem& problem, const Test* known) {
  if (!problem.generator) return {};
  if (!has_reference(problem)) {
    return tr(
        "A search for a small failing input needs a reference solution, and there is none here.");
  }
  if (known != nullptr) return {};
  // The same words whether or not it passed over a hidden test, or they would tell of one.
  return tr(
      "A short search found no failing input that may be shown. The hidden test may be "
      "small or large: think of the smallest inputs, the largest, and special ones.");
}

}  // namespace lampjudge
