#include "judging/judge.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "judging/score.hpp"
#include "judging/test_queue.hpp"

namespace lampjudge {
namespace {

// The end of stderr says the most about a crash.
Excerpt last_errors(const std::string& errors) {
  constexpr std::size_t most = 2 * kib;
  const std::string end =
      errors.size() > most ? "..." + errors.substr(errors.size() - most) : errors;
  return {end, end.size()};
}

// A message can carry the input: through the checker, an exit status or the size of a request.
Message hidden_message(const Run& run, Verdict verdict) {
  if (verdict == Verdict::TLE || verdict == Verdict::OLE) return run.message;
  return verdict == Verdict::JE
             ? tr("the checker failed on this hidden test").coded("checker_fault")
             : "";
}

}  // namespace

Judge::Judge(Engine& engine, const Problem& problem)
    : engine_(engine),
      problem_(problem),
      checker_([this] { return make_checker(engine_, problem_); }) {}

Attempt Judge::attempt(const Runner& runner, const Test& test, const std::stop_token& stop) {
  Checker& output_checker = checker();
  CheckedRun seen;
  try {
    if (test.rules.time || test.rules.memory) {
      Limits own = problem_.limits;
      own.time = test.rules.time.value_or(own.time);
      own.memory = test.rules.memory.value_or(own.memory);
      output_checker.run_and_check(Runner(engine_, runner.build(), own), test, stop, seen);
    } else {
      output_checker.run_and_check(runner, test, stop, seen);
    }
  } catch (const DataFault& fault) {
    seen.check = {Verdict::JE, fault.message};
  }
  auto& [run, check] = seen;
  if (run.outcome.cancelled) return {.cancelled = true};
  TestResult result = result_of(test, run, std::move(check));
  if (result.evidence) result.evidence->dialogue = problem_.has_dialogue();
  return {std::move(result), test.visibility == Visibility::hidden ? Blob() : run.output};
}

Check Judge::check(const Test& test, const Blob& output) {
  Checker& output_checker = checker();
  try {
    return output_checker.check_printed(test, output);
  } catch (const DataFault& fault) {
    return {Verdict::JE, fault.message};
  }
}

TestResult result_of(const Test& test, const Run& run, Check check) {
  TestResult result{.name = test.name,
                    .group = test.group,
                    .hidden = test.visibility == Visibility::hidden,
                    .verdict = check.verdict,
                    .cpu = run.outcome.cpu,
                    .wall = run.outcome.wall,
                    .memory = run.outcome.peak_memory,
                    .score = check.score};
  if (result.hidden) {
    result.message = hidden_message(run, check.verdict);
    return result;
  }
  result.message = std::move(check.message);
  if (result.verdict != Verdict::AC) {
    result.evidence = {Excerpt::of(test.input),   Excerpt::of(run.output),
                       Excerpt::of(test.answer),  last_errors(run.outcome.errors),
                       std::move(check.pictures), std::move(check.difference)};
  }
  return result;
}

Result Judge::judge(const Build& build, const JudgeOptions& options) {
  Result result{.problem = problem_.id,
                .file = build.source_name,
                .language = build.language->name,
                .compiler_log = build.log,
                .limits = limits_for(*build.language, problem_.limits),
                .tests_hash = tests_hash(problem_)};
  if (!build.succeeded) {
    result.verdict = Verdict::CE;
    result.message = build.failure;
    return result;
  }
  const std::vector<std::string>& allowed = problem_.languages;
  if (!allowed.empty() && std::count(allowed.begin(), allowed.end(), build.language->id) == 0) {
    result.verdict = Verdict::CE;
    result.message =
        tr("this problem allows only these languages: {languages}", join(allowed, ", "))
            .coded("language_not_allowed");
    return result;
  }

  const Runner runner(engine_, build, problem_.limits);
  TestQueue queue(problem_, options);
  const std::stop_callback on_stop(options.stop, [&] { queue.cancel(); });
  engine_.scheduler.for_each(problem_.tests.size(), [&](std::size_t turn) {
    if (const auto ticket = queue.begin(turn)) {
      queue.finish(*ticket, attempt(runner, problem_.tests[ticket->test], ticket->stop));
    }
  });
  result.tests = queue.take_results();
  score(result, problem_);
  return result;
}

std::string tests_hash(const Problem& problem) {
  std::vector<std::string_view> parts;
  for (const Test& test : problem.tests) {
    parts.insert(parts.end(),
                 {test.name, test.group, test.hashes.input_hash, test.hashes.answer_hash});
  }
  return hash_of_parts(parts);
}

}  // namespace lampjudge
