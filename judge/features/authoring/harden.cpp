#include "authoring/harden.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "authoring/case_pool.hpp"
#include "authoring/suspect_runner.hpp"
#include "authoring/test_choice.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "diff/large_search.hpp"

namespace lampjudge {
namespace {

// A mutant stands for many mistakes that are like it, but not quite the same. Tests that stop it in
// several strata are far more likely to stop those too.
constexpr std::size_t strata_for_a_mutant = 3;

// How hard to look. Someone's score rests on their program, while a mutant is one of hundreds, and
// most of those that are searched to the end are right.
struct Effort {
  std::size_t small_cases;
  std::size_t shrink_candidates;
};
constexpr Effort effort_for_a_mutant{400, 30};
constexpr Effort effort_for_a_program{1000, 200};

// Many a slip changes nothing that the compiler keeps.
bool is_same_program(const Build& one, const Build& other) {
  return fs::exists(one.folder / "program") &&
         Blob::of_file(one.folder / "program") == Blob::of_file(other.folder / "program");
}

class Hardener {
 public:
  Hardener(Testset& testset, const HardenOptions& options)
      : testset_(testset),
        options_(options),
        generator_(testset),
        reference_(reference_side(testset)) {}

  Hardening run(const std::vector<Suspect>& suspects) {
    for (const Suspect& suspect : suspects) {
      if (suspect.original == nullptr || originals_.contains(suspect.original)) continue;
      originals_.emplace(suspect.original, testset_.runner_for(*suspect.original));
    }
    try_tests(suspects);
    if (result_.survivors.empty()) return std::move(result_);
    const auto is_mutant = [](const Survivor& one) { return one.suspect.original != nullptr; };
    const Effort effort = std::ranges::all_of(result_.survivors, is_mutant) ? effort_for_a_mutant
                                                                            : effort_for_a_program;
    pool_ = make_case_pool(testset_, generator_, effort.small_cases, options_.seed);
    result_.inputs_searched = pool_.size();
    each("Searching survivor", trails_.size(), [&](std::size_t i) { search(i); });
    for (const Survivor& survivor : result_.survivors) {
      SuspectCounts& counts = counts_for(survivor.suspect);
      ++(survivor.failing_input ? counts.missed : counts.no_failure_found);
    }
    choose_tests();
    return std::move(result_);
  }

 private:
  // What is known of a survivor, beyond what is reported.
  struct Trail {
    Build build;
    bool is_its_original = false;
    std::vector<Test> failing;  // Candidates for new tests.
    std::set<Stratum> to_stop_in;
  };

  SuspectCounts& counts_for(const Suspect& suspect) {
    return suspect.original != nullptr ? result_.mutants : result_.given;
  }

  const Runner* original_of(const Suspect& suspect) const {
    return suspect.original != nullptr ? &originals_.at(suspect.original) : nullptr;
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
    std::vector<Trail> trails(suspects.size());
    std::vector<char> survives(suspects.size());
    each("Trying the tests on program", suspects.size(), [&](std::size_t i) {
      Build& build = trails[i].build;
      build = testset_.engine().toolchain.compile(suspects[i].source, {suspects[i].language});
      if (!build.succeeded) return;
      const Runner* original = original_of(suspects[i]);
      trails[i].is_its_original = original != nullptr && is_same_program(build, original->build());
      const SuspectRunner runner(testset_, build, original);
      const auto catches = [&](const Test& test) { return runner.failure_on(test).has_value(); };
      if (!trails[i].is_its_original && std::ranges::any_of(tests, catches)) return;
      survives[i] = 1;
      testset_.engine().cache.hold(build.folder);
    });
    for (std::size_t i = 0; i < suspects.size(); ++i) {
      SuspectCounts& counts = counts_for(suspects[i]);
      if (survives[i] == 0) {
        ++(trails[i].build.succeeded ? counts.caught : counts.not_compiled);
      } else {
        result_.survivors.push_back({suspects[i]});
        trails_.push_back(trails[i]);
      }
    }
  }

  void search(std::size_t index) {
    Survivor& survivor = result_.survivors[index];
    Trail& trail = trails_[index];
    if (trail.is_its_original) return;
    const Runner* original = original_of(survivor.suspect);
    const SuspectRunner runner(testset_, trail.build, original);
    for (const Test& test : pool_) {
      if (trail.to_stop_in.contains(Stratum(test))) continue;
      const std::optional<TestResult> failure = runner.failure_on(test);
      if (!failure) continue;
      trail.failing.push_back(test);
      trail.to_stop_in.emplace(test);
      if (!survivor.failing_input) {
        survivor.failing_input = test;
        survivor.failure = *failure;
        if (failure->verdict != Verdict::TLE) shrink_failure(survivor, runner.side_for(test));
      }
      if (original == nullptr) {
        // As found, an input tends to stop more programs than it does once shrunk, so both stay.
        trail.failing.push_back(*survivor.failing_input);
        trail.to_stop_in = {Stratum(*survivor.failing_input)};
        return;
      }
      if (failure->verdict == Verdict::TLE || trail.failing.size() == strata_for_a_mutant) return;
    }
  }

  void shrink_failure(Survivor& survivor, const Side& side) {
    const Test& test = *survivor.failing_input;
    const Sides sides{side, reference_};
    const Duration time = std::chrono::seconds(1);
    std::optional<CaseDiff> least;
    if (test.recipe->size > largest_small_size) {
      // Changing the draws of so large an input would cost far more than halving its size.
      least = least_large_failure(testset_, sides, {.time = time, .max_size = largest_small_size},
                                  &test);
    } else {
      Referee referee(testset_, sides);
      const CaseDiff diff = referee.compare(test);
      if (diff.kind != CaseDiff::Kind::differ) return;
      const Effort effort =
          survivor.suspect.original != nullptr ? effort_for_a_mutant : effort_for_a_program;
      least =
          shrink(referee, generator_, {*test.recipe, generator_.record(*test.recipe).draws, diff},
                 {.max_size = std::min(testset_.problem().max_size, largest_small_size),
                  .candidates = effort.shrink_candidates,
                  .time = time})
              .diff;
    }
    if (!least || least->culprit() != 0) return;
    survivor.failing_input = least->test;
    survivor.failure = least->results[0];
  }

  void choose_tests() {
    TestChoice choice;
    if (result_.mutants.missed > 0) {
      for (const Test& test : missing_edges(testset_.problem(), pool_)) choice.offer(test, true);
    }
    for (const Trail& trail : trails_) {
      for (const Test& test : trail.failing) choice.offer(test, false);
    }
    each("Choosing tests for survivor", trails_.size(), [&](std::size_t i) {
      const Trail& trail = trails_[i];
      if (trail.failing.empty()) return;
      const Survivor& survivor = result_.survivors[i];
      const SuspectRunner runner(testset_, trail.build, original_of(survivor.suspect));
      bool has_hung = survivor.failure.verdict == Verdict::TLE;
      choice.note_stops(i, trail.to_stop_in, [&](const Test& test) {
        if (std::ranges::count(trail.failing, test.input, &Test::input) > 0) return true;
        const auto failure = has_hung ? std::nullopt : runner.failure_on(test);
        has_hung = has_hung || (failure && failure->verdict == Verdict::TLE);
        return failure.has_value();
      });
    });
    for (const TestChoice::Candidate& chosen : choice.chosen()) {
      for (const std::size_t i : chosen.stops) {
        result_.survivors[i].stopped_by.push_back(result_.new_tests.size());
      }
      result_.new_tests.push_back(chosen.test);
    }
  }

  Testset& testset_;
  const HardenOptions& options_;
  InputMaker generator_;
  Side reference_;
  std::map<const Solution*, Runner> originals_;
  std::vector<Test> pool_;
  Hardening result_{.problem = testset_.problem().id, .seed = options_.seed};
  std::vector<Trail> trails_;  // One for each survivor.
};

}  // namespace

Hardening harden(Testset& testset, const std::vector<Suspect>& suspects,
                 const HardenOptions& options) {
  if (testset.problem().has_dialogue()) {
    throw InputError("{} is interactive, so there are no outputs to compare.",
                     testset.problem().id);
  }
  return Hardener(testset, options).run(suspects);
}

std::vector<Addition> save_new_tests(Testset& testset, const Hardening& hardening, bool hidden) {
  // A generator that knows nothing of lampjudge may well ignore its seed.
  const bool can_repeat = testset.generator().heeds_size();
  return mapped(hardening.new_tests, [&](const Test& test) {
    return add_test(testset, {.input = test.input,
                              .default_name = "harden",
                              .hidden = hidden,
                              .recipe = can_repeat ? test.recipe : std::nullopt,
                              .try_wrong_solutions = false});
  });
}

}  // namespace lampjudge
