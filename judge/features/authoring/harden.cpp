#include "authoring/harden.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <lampjudge/random.hpp>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "diff/mutants.hpp"
#include "diff/shrink.hpp"
#include "judging/author_program.hpp"

namespace lampjudge {
namespace {

Suspect mutant_of(const Suspect& original, const Mutation& mutation) {
  Suspect mutant = original;
  const std::string& text = original.source.text();
  std::string& changed = mutant.source.files.at(mutant.source.main);
  changed = mutation.applied_to(text);
  const std::string_view before = std::string_view(text).substr(0, mutation.offset);
  mutant.line = 1 + static_cast<int>(std::ranges::count(before, '\n'));
  mutant.line_before = trimmed(split(text, '\n')[mutant.line - 1]);
  mutant.line_after = trimmed(split(changed, '\n')[mutant.line - 1]);
  return mutant;
}

bool is_tiny(const Test& test) { return test.input.size() + test.answer.size() < 512; }

// Runs one suspect. A tenth of all mutants never end, and waiting out the time limit for each would
// take longer than all the rest. So on a tiny test that its original does at once, a mutant gets a
// tenth of that limit.
class SuspectRunner {
 public:
  SuspectRunner(Testset& testset, const Build& build, const Suspect& suspect)
      : testset_(testset),
        original_(suspect.original),
        side_(submission_side(testset, build)),
        hurried_(side_) {
    Limits limits = testset.problem().limits;
    limits.time /= 10;
    limits.output = mib;
    if (original_ != nullptr) hurried_.runner = Runner(testset.engine(), build, limits);
  }

  const Side& side_for(const Test& test) const { return is_tiny(test) ? hurried_ : side_; }

  std::optional<TestResult> failure_on(const Test& test) const {
    const auto warm = side_.warm->run(test.input, {}, {});
    if (warm && warm->output == test.answer) return std::nullopt;
    TestResult result = testset_.judge().attempt(side_for(test).runner, test).result;
    if (result.verdict == Verdict::TLE && original_ != nullptr && is_tiny(test) &&
        10 * testset_.runner_for(*original_).run(test.input).outcome.cpu > result.cpu) {
      result = testset_.judge().attempt(side_.runner, test).result;
    }
    if (result.verdict == Verdict::JE) throw DataFault("{}: {}", side_.name, result.message);
    return result.verdict == Verdict::AC ? std::nullopt : std::optional(result);
  }

 private:
  Testset& testset_;
  const Solution* original_;
  Side side_;
  Side hurried_;
};

class Hardener {
 public:
  Hardener(Testset& testset, const HardenOptions& options)
      : testset_(testset),
        options_(options),
        generator_(testset),
        reference_(reference_side(testset)) {}

  Hardening run(const std::vector<Suspect>& suspects) {
    try_tests(suspects);
    if (!builds_.empty()) search();
    choose_tests();
    for (const Survivor& survivor : result_.survivors) {
      SuspectCounts& counts = counts_for(survivor.suspect);
      ++(survivor.failing_input ? counts.missed : counts.no_failure_found);
    }
    return std::move(result_);
  }

 private:
  SuspectCounts& counts_for(const Suspect& suspect) {
    return suspect.original != nullptr ? result_.mutants : result_.given;
  }

  void each(std::string_view step, std::size_t count, const std::function<void(std::size_t)>& job) {
    std::atomic<std::size_t> done = 0;
    testset_.engine().scheduler.for_each(count, [&](std::size_t i) {
      if (options_.stop.stop_requested()) return;
      job(i);
      if (options_.on_progress) options_.on_progress(step, ++done, count);
    });
  }

  void try_tests(const std::vector<Suspect>& suspects) {
    std::vector<Test> tests = testset_.problem().tests;
    std::ranges::stable_sort(tests, {}, &Test::size);
    std::vector<Build> builds(suspects.size());
    std::vector<char> survives(suspects.size());
    each("Trying the tests on program", suspects.size(), [&](std::size_t i) {
      builds[i] = testset_.engine().toolchain.compile(suspects[i].source, {suspects[i].language});
      if (!builds[i].succeeded) return;
      const SuspectRunner runner(testset_, builds[i], suspects[i]);
      const auto catches = [&](const Test& test) { return runner.failure_on(test).has_value(); };
      if (std::ranges::any_of(tests, catches)) return;
      survives[i] = 1;
      testset_.engine().cache.hold(builds[i].folder);
    });
    for (std::size_t i = 0; i < suspects.size(); ++i) {
      SuspectCounts& counts = counts_for(suspects[i]);
      if (survives[i] == 0) {
        ++(builds[i].succeeded ? counts.caught : counts.not_compiled);
      } else {
        result_.survivors.push_back({suspects[i]});
        builds_.push_back(builds[i]);
      }
    }
  }

  void search() {
    const std::vector<Test> pool = make_case_pool(testset_, generator_, options_.seed);
    result_.inputs_searched = pool.size();
    first_failures_.resize(builds_.size());
    each("Searching survivor", builds_.size(), [&](std::size_t i) {
      Survivor& survivor = result_.survivors[i];
      const SuspectRunner runner(testset_, builds_[i], survivor.suspect);
      for (const Test& test : pool) {
        const std::optional<TestResult> failure = runner.failure_on(test);
        if (!failure) continue;
        first_failures_[i] = survivor.failing_input = test;
        survivor.failure = *failure;
        if (failure->verdict != Verdict::TLE) shrink_failure(survivor, runner.side_for(test));
        return;
      }
    });
  }

  void shrink_failure(Survivor& survivor, const Side& side) {
    const Test& test = *survivor.failing_input;
    Referee referee(testset_, {side, reference_});
    const CaseDiff diff = referee.compare(test);
    if (diff.kind != CaseDiff::Kind::differ) return;
    const CaseDiff least =
        shrink(referee, generator_, {*test.recipe, generator_.record(*test.recipe).draws, diff},
               {.max_size = std::min(testset_.problem().max_size, largest_small_size),
                .candidates = 200,
                .time = std::chrono::seconds(1)})
            .diff;
    if (least.culprit() != 0) return;
    survivor.failing_input = least.test;
    survivor.failure = least.results[0];
  }

  // As found, an input tends to stop more programs than it does once shrunk, so both are kept.
  std::vector<Test> candidates() const {
    std::vector<Test> tests;
    std::set<std::string> seen;
    for (std::size_t i = 0; i < first_failures_.size(); ++i) {
      for (const auto& test : {result_.survivors[i].failing_input, first_failures_[i]}) {
        if (test && seen.insert(hash_of(test->input)).second) tests.push_back(*test);
      }
    }
    std::ranges::stable_sort(tests, {}, &Test::size);
    return tests;
  }

  // Greedily: the candidate that stops the most of those still passing, and of equals the smallest.
  void choose_tests() {
    const std::vector<Test> tests = candidates();
    std::vector<std::set<std::size_t>> stops(tests.size());
    std::mutex mutex;
    each("Choosing tests for survivor", tests.empty() ? 0 : builds_.size(), [&](std::size_t i) {
      const Survivor& survivor = result_.survivors[i];
      if (!survivor.failing_input) return;
      const SuspectRunner runner(testset_, builds_[i], survivor.suspect);
      bool has_hung = false;
      for (std::size_t test = 0; test < tests.size(); ++test) {
        const bool is_its_own = tests[test].input == survivor.failing_input->input;
        // Or one huge test would stand in for them all, and the small groups would gain none.
        const bool is_far_larger =
            tests[test].input.size() > 4 * survivor.failing_input->input.size() + 256;
        if (is_far_larger || (has_hung && !is_its_own)) continue;
        const auto failure = is_its_own ? survivor.failure : runner.failure_on(tests[test]);
        if (!failure) continue;
        has_hung = has_hung || failure->verdict == Verdict::TLE;
        const std::scoped_lock lock(mutex);
        stops[test].insert(i);
      }
    });
    for (auto left = stops; !left.empty();) {
      const auto best = std::ranges::max_element(left, {}, &std::set<std::size_t>::size);
      const std::set<std::size_t> stopped = std::exchange(*best, {});
      if (stopped.empty()) break;
      for (const std::size_t i : stops[best - left.begin()]) {
        result_.survivors[i].stopped_by.push_back(result_.new_tests.size());
      }
      result_.new_tests.push_back(tests[best - left.begin()]);
      for (auto& rest : left)
        std::erase_if(rest, [&](std::size_t i) { return stopped.contains(i); });
    }
  }

  Testset& testset_;
  const HardenOptions& options_;
  InputMaker generator_;
  Side reference_;
  Hardening result_{.problem = testset_.problem().id, .seed = options_.seed};
  // For each survivor.
  std::vector<Build> builds_;
  std::vector<std::optional<Test>> first_failures_;
};

}  // namespace

std::vector<Suspect> draw_mutants(Testset& testset, std::size_t most, std::uint64_t seed) {
  const Problem& problem = testset.problem();
  const Languages& languages = testset.engine().toolchain.languages();
  std::vector<Suspect> originals;
  std::vector<std::pair<std::size_t, Mutation>> all;
  for (const Solution& solution : problem.solutions) {
    const Language* language = languages.find_for_file(solution.file.path);
    const auto passes = [&](const Group& group) { return solution.passes(group.name); };
    if (solution.is_wrong() || language == nullptr || !language->is_installed() ||
        !std::ranges::all_of(problem.groups, passes)) {
      continue;
    }
    const Source source = author_source(solution.file, problem);
    for (const Mutation& mutation : mutations_of(source.text(), *language)) {
      all.emplace_back(originals.size(), mutation);
    }
    originals.push_back({source.main, source, language, &solution});
  }
  // Selection sampling, which keeps the order.
  lj::Random random(seed);
  std::vector<Suspect> mutants;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto draw = static_cast<std::size_t>(random.between(0, std::ssize(all) - 1 - i));
    if (draw < most - mutants.size())
      mutants.push_back(mutant_of(originals[all[i].first], all[i].second));
  }
  return mutants;
}

Hardening harden(Testset& testset, const std::vector<Suspect>& suspects,
                 const HardenOptions& options) {
  if (testset.problem().has_dialogue()) {
    throw InputError("{} is interactive, so there are no outputs to compare.",
                     testset.problem().id);
  }
  return Hardener(testset, options).run(suspects);
}

std::vector<Addition> save_new_tests(Testset& testset, const Hardening& hardening, bool hidden) {
  return mapped(hardening.new_tests, [&](const Test& test) {
    return add_test(testset, {.input = test.input,
                              .default_name = "harden",
                              .hidden = hidden,
                              .try_wrong_solutions = false});
  });
}

}  // namespace lampjudge
