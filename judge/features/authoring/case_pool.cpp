#include "authoring/case_pool.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "base/hash.hpp"
#include "diff/case_plan.hpp"

namespace lampjudge {
namespace {

std::vector<Recipe> pool_recipes(const Problem& problem, bool heeds_size, std::size_t small_cases,
                                 std::uint64_t seed) {
  const CasePlan plan(seed, std::min(problem.max_size, largest_small_size));
  std::vector<Recipe> recipes;
  recipes.reserve(small_cases);
  for (std::size_t i = 0; i < small_cases; ++i) recipes.push_back(plan[i]);
  if (!heeds_size) return recipes;
  const auto add = [&](long long size, const std::vector<std::string>& arguments) {
    recipes.push_back({derived_seed(seed, recipes.size()), size, arguments});
  };
  // Just past powers of two, where narrow integers and fixed arrays give out.
  for (long long size = 1024; size < problem.max_size / 4; size *= 4) add(size + 1, {});
  for (const long long less : {2, 1, 0, 0}) add(std::max(1LL, problem.max_size - less), {});
  // A group most likely ends at one of the problem's named limits.
  for (const auto& [name, limit] : problem.constants) {
    if (limit > 0 && limit < problem.max_size) add(limit, {});
  }
  // The author's own recipes reach shapes that are rare by chance.
  for (const Test& test : problem.tests) {
    if (test.recipe) add(test.recipe->size, test.recipe->arguments);
  }
  return recipes;
}

// A special case tends to print a constant, so it takes two different answers to test one.
std::vector<Test> smallest_inputs(const Problem& problem, const std::vector<Test>& pool) {
  const long long least = std::ranges::min_element(pool, {}, &Test::size)->size;
  std::set<std::string> answers;
  for (const Test& test : problem.tests) {
    if (test.size <= least) answers.insert(hash_of(test.answer));
  }
  std::vector<Test> smallest;
  for (const Test& test : pool) {
    if (test.size == least && answers.size() < 2 && answers.insert(hash_of(test.answer)).second) {
      smallest.push_back(test);
    }
  }
  return smallest;
}

}  // namespace

std::vector<Test> make_case_pool(Testset& testset, InputMaker& generator, std::size_t small_cases,
                                 std::uint64_t seed) {
  const Problem& problem = testset.problem();
  const std::vector<Recipe> recipes =
      pool_recipes(problem, generator.heeds_size(), small_cases, seed);
  std::vector<Test> pool(recipes.size());
  Scheduler& scheduler = testset.engine().scheduler;
  scheduler.for_each(pool.size(),
                     [&](std::size_t i) { pool[i] = generator.make_test(recipes[i]); });
  std::set<std::string> seen;
  for (const Test& test : problem.tests) seen.insert(test.hashes.input_hash);
  std::erase_if(pool, [&](const Test& test) { return !seen.insert(hash_of(test.input)).second; });
  scheduler.for_each(pool.size(), [&](std::size_t i) { pool[i].answer = testset.solve(pool[i]); });
  std::ranges::stable_sort(pool, {}, [](const Test& test) { return Stratum(test); });
  return pool;
}

std::vector<Test> missing_edges(const Problem& problem, const std::vector<Test>& pool) {
  std::vector<Test> edges = smallest_inputs(problem, pool);
  for (const Group& group : problem.groups) {
    // Of equals, one with a long answer, since a short one is often "there is none".
    const auto reach = [&](const Test& test) {
      return std::tuple(test.group == group.name ? test.size : -1, test.answer.size());
    };
    const Test& largest = *std::ranges::max_element(pool, {}, reach);
    const auto is_as_large = [&](const Test& test) {
      return test.group == group.name && test.size >= largest.size;
    };
    if (largest.group == group.name && std::ranges::none_of(problem.tests, is_as_large) &&
        std::ranges::none_of(edges, is_as_large)) {
      edges.push_back(largest);
    }
  }
  return edges;
}

}  // namespace lampjudge
