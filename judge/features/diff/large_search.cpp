#include "diff/large_search.hpp"

#include <algorithm>

#include "diff/case_plan.hpp"

namespace lampjudge {

std::optional<CaseDiff> least_large_failure(Testset& testset, const Sides& sides,
                                            const SearchOptions& options, const Test* lead) {
  const long long largest = testset.problem().max_size;
  const long long top =
      std::min({largest, sides[0].max_size.value_or(largest), sides[1].max_size.value_or(largest)});
  if (top <= options.max_size || !testset.generator().heeds_size()) return std::nullopt;
  InputMaker generator(testset);
  Referee referee(testset, sides);
  bool is_slow = false;
  const auto may_go_on = [&] {
    return !options.stop.stop_requested() && (!options.time || referee.spent() < *options.time);
  };
  const auto failure_of = [&](const Recipe& recipe) -> std::optional<CaseDiff> {
    const Test test = generator.make_test(recipe);
    if (options.may_show && !options.may_show(test)) return std::nullopt;
    const CaseDiff diff = referee.compare(test, options.stop);
    is_slow = diff.kind == CaseDiff::Kind::slow;
    return diff.kind == CaseDiff::Kind::differ ? std::optional(diff) : std::nullopt;
  };

  constexpr int tries_at_a_size = 4;
  std::optional<CaseDiff> found;
  if (lead != nullptr && lead->recipe) found = failure_of(*lead->recipe);
  for (long long size = options.max_size; !found && size < top && !is_slow;) {
    size = size > top / 8 ? top : 8 * size;
    for (int turn = 0; turn < tries_at_a_size && !found && !is_slow && may_go_on(); ++turn) {
      found = failure_of({derived_seed(options.seed, size + turn), size});
    }
  }
  for (long long agrees = 0; found && may_go_on();) {
    Recipe recipe = found->test.recipe.value();
    if (recipe.size - agrees <= 1) break;
    recipe.size = agrees + (recipe.size - agrees) / 2;
    if (std::optional<CaseDiff> smaller = failure_of(recipe)) {
      found = std::move(smaller);
    } else {
      agrees = recipe.size;
    }
  }
  return found;
}

void search_on_if_tests_fail(Testset& testset, const Sides& sides, const SearchOptions& options,
                             Search& search, bool is_rejected) {
  if (search.counterexample || search.shared_fault || search.slow) return;
  if (std::ranges::count(sides, Side::Standing::unknown, &Side::standing) == 0) return;
  const auto keeps_to_small_sizes = [](const Side& side) {
    return side.max_size && side.standing != Side::Standing::reference;
  };
  if (std::ranges::any_of(sides, keeps_to_small_sizes)) return;
  std::vector<const Test*> tests;
  for (const Test& test : with_ready_tests(testset).tests) {
    if (test.visibility != Visibility::hidden) tests.push_back(&test);
  }
  std::ranges::stable_sort(tests, {}, &Test::size);
  Referee referee(testset, sides);
  std::optional<CaseDiff> found;
  for (const Test* test : tests) {
    const CaseDiff diff = referee.compare(*test, options.stop);
    if (diff.kind == CaseDiff::Kind::differ) found = diff;
    if (diff.kind != CaseDiff::Kind::agree) break;
  }
  if (!found && !is_rejected) return;
  search.unshrunk_size = found ? found->test.size : 0;
  if (!found || found->test.size > options.max_size) {
    const auto least = least_large_failure(testset, sides, options, found ? &found->test : nullptr);
    if (least && (!found || least->test.size < found->test.size)) found = least;
  }
  search.counterexample = found;
  search.cases += found ? 1 : 0;
  search.distinct_inputs += found ? 1 : 0;
}

}  // namespace lampjudge
