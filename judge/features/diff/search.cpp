#include "diff/search.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "diff/case_plan.hpp"
#include "diff/first_match.hpp"
#include "judging/class_problem.hpp"
#include "report/disclosure.hpp"

namespace lampjudge {
namespace {

// No method is slow on an input this small: a program that runs out of time there is stuck.
constexpr long long tiny_size = 3;

class Searcher {
 public:
  Searcher(Testset& testset, const Sides& sides, const SearchOptions& options)
      : testset_(testset),
        generator_(testset),
        referee_(testset, sides),
        options_(options),
        result_{.problem = testset.problem().id,
                .names = {sides[0].name, sides[1].name},
                .seed = options.seed,
                .max_size = std::min({options.max_size, testset.problem().max_size,
                                      sides[0].max_size.value_or(options.max_size),
                                      sides[1].max_size.value_or(options.max_size)})} {}

  Search run() {
    long long max_size = result_.max_size;
    std::optional<Failure> failure = hunt(CasePlan(options_.seed, max_size));
    if (failure && is_merely_slow(*failure)) {
      result_.slow = failure->diff;
      max_size = failure->recipe.size / 2;
      failure = hunt(CasePlan(derived_seed(options_.seed, 0), max_size));
      if (failure && is_merely_slow(*failure)) result_.slow = std::exchange(failure, {})->diff;
    }
    if (!failure) return result_;
    ++result_.cases;
    ++result_.distinct_inputs;
    result_.unshrunk_size = failure->diff.test.size;
    if (failure->diff.kind == CaseDiff::Kind::differ) {
      failure = shrink(referee_, generator_, *failure,
                       {max_size, options_.shrink_candidates, options_.shrink_time,
                        options_.may_show, options_.stop});
    }
    result_.counterexample = failure->diff;
    return result_;
  }

 private:
  bool is_merely_slow(const Failure& failure) const {
    const bool may_be_large =
        generator_.heeds_size() ? failure.recipe.size > tiny_size : result_.cases > 0;
    return failure.diff.kind == CaseDiff::Kind::slow && may_be_large;
  }

  // Goes through the plan until the cases or the time run out, or one does not agree.
  std::optional<Failure> hunt(const CasePlan& plan) {
    const std::size_t all =
        options_.time ? referee_.cases_that_fit(options_.count, *options_.time) : options_.count;
    const std::size_t count = all - result_.cases;
    std::mutex mutex;
    std::map<std::size_t, Failure> found;
    std::map<std::size_t, std::size_t> inputs;
    const auto ends_hunt = [&](std::size_t index, const std::stop_token& stop) {
      if (options_.time && referee_.spent() > *options_.time) return true;
      if (options_.on_progress && index % 64 == 0) options_.on_progress(result_.cases + index);
      const Blob input = generator_.generate(plan[index]);
      const std::optional<Failure> failure = try_case(plan[index], input, stop);
      const bool is_counted = result_.cases + index < Search::counted_cases;
      const std::size_t hash = is_counted ? std::hash<std::string>()(input.text()) : 0;
      const std::scoped_lock lock(mutex);
      if (is_counted) inputs.emplace(index, hash);
      if (failure) found.emplace(index, *failure);
      return failure.has_value();
    };
    const auto last = first_match(testset_.engine().scheduler, count, options_.stop, ends_hunt);
    const std::size_t agreed = last.value_or(count);
    result_.cases += agreed;
    for (const auto& [index, hash] : inputs) {
      if (index < agreed) inputs_.insert(hash);
    }
    result_.distinct_inputs = inputs_.size();
    if (agreed > 0 && generator_.heeds_size()) {
      const long long reached = plan[std::min(agreed, plan.ladder_length()) - 1].size;
      result_.size_reached = std::max(result_.size_reached, reached);
    }
    result_.out_of_time = !found.contains(agreed) && result_.cases < options_.count;
    return found.contains(agreed) ? std::optional(found.at(agreed)) : std::nullopt;
  }

  std::optional<Failure> try_case(const Recipe& recipe, const Blob& input,
                                  const std::stop_token& stop) {
    const auto is_failure = [](const CaseDiff& diff) {
      return diff.kind == CaseDiff::Kind::differ || diff.kind == CaseDiff::Kind::slow;
    };
    const Test raw = unvalidated_test(testset_.problem(), input);
    CaseDiff diff = referee_.compare(raw, stop);
    if (!is_failure(diff)) return std::nullopt;

    // Only now is the validator worth its time.
    const Test test = generator_.validate(recipe, input);
    if (options_.may_show && !options_.may_show(test)) return std::nullopt;
    if (test.input != raw.input) diff = referee_.compare(test, stop);
    if (!is_failure(diff)) return std::nullopt;
    diff.test.size = test.size;
    diff.test.group = test.group;
    return Failure{recipe, generator_.record(recipe).draws, diff};
  }

  Testset& testset_;
  InputMaker generator_;
  Referee referee_;
  const SearchOptions& options_;
  Search result_;
  std::set<std::size_t> inputs_;  // Their hashes, made short since there may be a million.
};

}  // namespace

Search search(Testset& testset, const Sides& sides, const SearchOptions& options) {
  Search result = Searcher(testset, sides, options).run();
  result.size_is_bytes = !testset.problem().validator;
  result.vouched_for =
      sides[0].standing != Side::Standing::unknown || sides[1].standing != Side::Standing::unknown;
  if (result.vouched_for || result.counterexample || !has_reference(testset.problem())) {
    return result;
  }
  // Two programs by one author often share a fault. One climb of the ladder looks for that.
  SearchOptions brief = options;
  brief.max_size = result.slow ? result.size_reached / 2 + 1 : result.max_size;
  brief.count = std::min(result.cases, CasePlan(options.seed, brief.max_size).ladder_length());
  const Sides against_reference{sides[0], reference_side(testset)};
  const auto fault = Searcher(testset, against_reference, brief).run().counterexample;
  result.vouched_for = true;
  if (!fault || fault->kind != CaseDiff::Kind::differ || fault->culprit() != 0) return result;
  // Shrinking has led to an input that the two may not have met together.
  const CaseDiff together = Referee(testset, sides).compare(fault->test);
  if (together.kind == CaseDiff::Kind::agree) result.shared_fault = fault;
  if (together.kind == CaseDiff::Kind::differ) result.counterexample = together;
  return result;
}

const Problem& with_ready_tests(Testset& testset) {
  const auto lacks_input = [](const Test& test) { return test.hashes.input_hash.empty(); };
  if (std::ranges::any_of(testset.problem().tests, lacks_input))
    testset.make_ready(Pinning::ignore);
  return testset.problem();
}

void mark_hidden_inputs(Testset& testset, Search& search) {
  std::vector<CaseDiff*> shown;
  for (std::optional<CaseDiff>* diff :
       {&search.counterexample, &search.slow, &search.shared_fault}) {
    if (*diff) shown.push_back(&**diff);
  }
  if (shown.empty() || is_all_public(testset.problem())) return;
  const Problem& problem = with_ready_tests(testset);
  for (CaseDiff* diff : shown) diff->is_hidden_test = is_hidden_input(problem, diff->test.input);
}

Message describe(const CaseDiff& diff, const std::array<std::string, 2>& names) {
  if (!diff.is_decided()) {
    return tr(
        "the outputs differ, and it takes a reference solution to tell which is right. Taking "
        "{name} for the answer: {reason}",
        names[1], diff.mismatch.message);
  }
  Message faults;
  for (std::size_t side = 0; side < 2; ++side) {
    const TestResult& result = diff.results[side];
    if (result.verdict == Verdict::AC) continue;
    if (!faults.empty()) faults += tr("; ");
    faults +=
        tr("{name} gets {verdict}: {reason}", names[side], code_of(result.verdict), result.message);
  }
  return faults;
}

}  // namespace lampjudge
