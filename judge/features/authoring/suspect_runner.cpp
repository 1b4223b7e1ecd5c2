#include "authoring/suspect_runner.hpp"

#include "base/error.hpp"

namespace lampjudge {
namespace {

bool is_tiny(const Test& test) { return test.input.size() + test.answer.size() < 512; }

// Most runs print the answer itself, and a checker can take longer than the program.
TestResult result_on(Judge& judge, const Runner& runner, const Test& test) {
  if (test.rules.time || test.rules.memory) return judge.attempt(runner, test).result;
  const Run run = runner.run(test.input);
  const bool needs_check = run.verdict == Verdict::AC && run.output != test.answer;
  return result_of(test, run,
                   needs_check ? judge.check(test, run.output) : Check{run.verdict, run.message});
}

}  // namespace

SuspectRunner::SuspectRunner(Testset& testset, const Build& build, const Runner* original)
    : testset_(testset),
      original_(original),
      side_(submission_side(testset, build)),
      hurried_(side_) {
  Limits limits = testset.problem().limits;
  limits.time /= 10;
  limits.output = mib;
  if (original_ != nullptr) hurried_.runner = Runner(testset.engine(), build, limits);
}

const Side& SuspectRunner::side_for(const Test& test) const {
  return is_tiny(test) ? hurried_ : side_;
}

std::optional<TestResult> SuspectRunner::failure_on(const Test& test) const {
  const auto warm = side_.warm->run(test.input, {}, {});
  if (warm && warm->output == test.answer) return std::nullopt;
  TestResult result = result_on(testset_.judge(), side_for(test).runner, test);
  if (result.verdict == Verdict::TLE && original_ != nullptr && is_tiny(test) &&
      10 * original_->run(test.input).outcome.cpu > result.cpu) {
    result = result_on(testset_.judge(), side_.runner, test);
  }
  if (result.verdict == Verdict::JE) throw DataFault("{}: {}", side_.name, result.message);
  return result.verdict == Verdict::AC ? std::nullopt : std::optional(result);
}

}  // namespace lampjudge
