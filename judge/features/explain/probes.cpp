#include "explain/probes.hpp"

#include <algorithm>
#include <set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "diff/budget.hpp"
#include "diff/case_plan.hpp"
#include "diff/first_match.hpp"
#include "judging/tokens.hpp"

namespace lampjudge {
namespace {

constexpr long long largest_probe_size = 130;  // Past two 64-bit words.
constexpr Bytes largest_probe = 16 * kib;
constexpr std::size_t most_visible_probes = 60;
// A short input can ask for much work, and a run near probe_time would pass or fail by chance.
constexpr long long largest_visible_size = 300;

constexpr auto probe_time = std::chrono::milliseconds(100);  // Times the language's factor.
// The student is waiting, so a program that is slow to start gets only the smaller probes.
constexpr auto time_for_all_probes = std::chrono::seconds(2);

std::string hash_of_tokens(const Blob& output) {
  const Blob start(output.head(2 * largest_probe));
  std::string text;
  for (Tokens tokens(start); tokens.advance();) text += tokens.token() + ' ';
  return hash_of(Blob(text)).substr(0, 12);
}

std::vector<Probe> generated_probes(Testset& testset) {
  const Problem& problem = testset.problem();
  if (!problem.generator || !has_reference(problem)) return {};
  const CasePlan plan(0, std::min(problem.max_size, largest_probe_size));
  std::vector<Probe> probes(plan.ladder_length());
  testset.engine().scheduler.for_each(probes.size(), [&](std::size_t i) {
    probes[i] = {plan[i].size, testset.validate(testset.generator().generate(plan[i]), "a probe")};
    probes[i].test.answer = testset.solve(probes[i].test);
  });
  return probes;
}

}  // namespace

bool fits_a_probe(const Test& test) {
  return test.input.size() + test.answer.size() <= largest_probe;
}

std::vector<Probe> visible_probes(const Problem& problem) {
  std::vector<Probe> probes;
  for (const Test& test : problem.tests) {
    if (test.visibility == Visibility::hidden || !fits_a_probe(test)) continue;
    if (test.size <= largest_visible_size && probes.size() < most_visible_probes) {
      probes.push_back({0, test});
    }
  }
  return probes;
}

std::vector<Probe> make_probes(Testset& testset) {
  std::vector<Probe> probes = generated_probes(testset);
  std::ranges::copy(visible_probes(testset.problem()), std::back_inserter(probes));
  std::set<std::string> seen;
  std::erase_if(probes, [&](const Probe& probe) {
    return !fits_a_probe(probe.test) || !seen.insert(probe.test.input.text()).second;
  });
  return probes;
}

Prober::Prober(Testset& testset, const Build& build, std::stop_token stop)
    : testset_(testset),
      side_(submission_side(testset, build)),
      brief_(testset.engine(), build,
             {probe_time + 3 * build.language->start_time, testset.problem().limits.memory, mib}),
      stop_(std::move(stop)) {}

Runner Prober::runner_within(Duration time) const {
  Limits limits = testset_.problem().limits;
  limits.time = std::min(limits.time, time + 3 * side_.language().start_time);
  return {testset_.engine(), side_.runner.build(), limits};
}

Run Prober::run(const Blob& input, Start start) const { return run(input, start, stop_); }

Run Prober::run(const Blob& input, Start start, const std::stop_token& stop) const {
  std::optional<Run> warm =
      start == Start::warm ? side_.warm->attempt(input, {}, stop) : std::nullopt;
  // An interpreter ends a program that fails with a status.
  if (warm && warm->verdict == Verdict::RE) warm->message.code = "exit_status";
  return warm && warm->output.size() <= mib ? *warm : brief_.run(input, stop);
}

Response Prober::response_to(const Probe& probe, const Run& run) const {
  const Check check = run.verdict == Verdict::AC && !run.outcome.cancelled
                          ? testset_.judge().check(probe.test, run.output)
                          : Check{run.verdict, run.message};
  // Where tokens are compared, the output's hash says all that a code would.
  const bool has_reason = check.verdict != Verdict::AC && !check.difference;
  return {probe.size, check.verdict, hash_of_tokens(run.output),
          has_reason ? check.message.code : ""};
}

Behaviour Prober::observe(const std::vector<Probe>& probes) const {
  Behaviour behaviour = observe(probes, Start::warm);
  const auto is_confirmed = [&](Verdict verdict) {
    const auto first = std::ranges::find(behaviour, verdict, &Response::verdict);
    if (first == behaviour.end() || !side_.warm->is_possible()) return true;
    const Probe& probe = probes[first - behaviour.begin()];
    return response_to(probe, run(probe.test.input, Start::fresh)) == *first;
  };
  return is_confirmed(Verdict::WA) && is_confirmed(Verdict::RE) ? behaviour
                                                                : observe(probes, Start::fresh);
}

Behaviour Prober::observe(const std::vector<Probe>& probes, Start start) const {
  const Duration start_time =
      start == Start::warm ? side_.start_time() : side_.language().start_time;
  std::atomic<Duration::rep> spent = 0;
  Behaviour behaviour(runs_that_fit(probes.size(), time_for_all_probes, start_time));
  const auto is_last = [&](std::size_t i, const std::stop_token& needless) {
    const Run done = run(probes[i].test.input, start, needless);
    spent += charge_for(start_time, done.outcome.cpu, done.outcome.wall).count();
    behaviour[i] = response_to(probes[i], done);
    // On a small input, a TLE is more likely a loop that only some inputs enter.
    return (done.verdict == Verdict::TLE && !is_small_probe(probes[i].size)) ||
           Duration(spent) > time_for_all_probes;
  };
  const auto last = first_match(testset_.engine().scheduler, behaviour.size(), stop_, is_last);
  if (last) behaviour.resize(*last + 1);
  return behaviour;
}

}  // namespace lampjudge
