#include "judging/testset.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "judging/author_program.hpp"
#include "judging/tokens.hpp"
#include "judging/typed_file.hpp"

namespace lampjudge {
namespace {

class ResidentValidator : public Validator {
 public:
  ResidentValidator(Engine& engine, const Problem& problem)
      : problem_(problem), program_(engine, *problem.validator, problem) {}

  Test validate(const Blob& typed, const std::string& name) override {
    const Reply reply = program_.ask({typed});
    if (!reply.ok) throw InputError(tr("{where}: {reason}.", name, reply.reason()));
    Test test{.name = name,
              .group = reply[1].head(kib),
              .size = std::strtoll(reply[2].head(32).c_str(), nullptr, 10),
              .input = reply[0]};
    if (problem_.find_group(test.group) == nullptr) {
      throw DataFault("{} puts {} in the group \"{}\", which problem.json does not list.",
                      shown(problem_.validator->path), name, test.group);
    }
    return test;
  }

 private:
  const Problem& problem_;
  Resident program_;
};

// Null if any input will do.
std::unique_ptr<Validator> make_validator(Engine& engine, const Problem& problem) {
  if (problem.format) return problem.format->make_validator(engine, problem);
  return problem.validator ? std::make_unique<ResidentValidator>(engine, problem) : nullptr;
}

std::unique_ptr<Generator> make_generator(Engine& engine, const Problem& problem) {
  if (!problem.generator)
    throw InputError(tr("{problem} has no generator to make inputs with.", problem.id));
  return std::make_unique<Generator>(engine, problem);
}

Runner make_reference(Engine& engine, const Problem& problem) {
  const Solution* reference = problem.find_solution(problem.reference);
  if (reference == nullptr) {
    throw InputError(
        tr("this needs a reference solution, and {problem} comes with none.", problem.id));
  }
  // Answers must not depend on a slow machine, or on the limits that a student asks for.
  const Limits generous{std::max<Duration>(10 * problem.limits.time, std::chrono::seconds(20)),
                        std::max(problem.limits.memory, 2 * gib),
                        std::max(problem.limits.output, largest_test_file), false,
                        problem.limits.files};
  return {engine, build_author_program(engine, reference->file, problem), generous};
}

Check check_typed(Checker& checker, const Test& test, const Blob& typed) {
  Check check = checker.check(test, typed, Writer::person);
  // A checker from elsewhere accepts only what is as printed already.
  if (check.as_printed.size() == 0) check.as_printed = typed;
  return check;
}

}  // namespace

Testset::Testset(Engine& engine, Problem problem)
    : problem_(std::move(problem)),
      judge_(engine, problem_),
      generator_([this, &engine] { return make_generator(engine, problem_); }),
      validator_([this, &engine] { return make_validator(engine, problem_); }),
      reference_([this, &engine] { return make_reference(engine, problem_); }) {
  if (!problem_.cache_entry.empty()) engine.cache.hold(problem_.cache_entry);
}

Test Testset::validate(const Blob& typed, const std::string& name) {
  require_test_text(typed, name);
  if (*validator_) return (*validator_)->validate(typed, name);
  return {.name = name,
          .rules = problem_.tests.empty() ? TestRules{} : problem_.tests.back().rules,
          .group = problem_.groups.back().name,
          .size = static_cast<long long>(typed.size()),
          .input = tidy_text(typed)};
}

Blob Testset::solve(const Test& test) {
  if (problem_.has_dialogue()) return {};
  const Run run = reference().run(test.input);
  if (run.verdict == Verdict::AC) return run.output;
  const bool hidden = test.visibility == Visibility::hidden;
  const Message fault = tr("the reference solution, {name}, gets {verdict} on {test}",
                           problem_.reference, code_of(run.verdict), translate(test.name));
  throw DataFault(hidden ? tr("{fault}.", fault) : tr("{fault}: {reason}.", fault, run.message));
}

Check Testset::check_typed_answer(const Test& test, const Blob& typed) {
  const std::optional<Message> difference = typed_difference(typed, test.answer);
  if (!difference) return {.as_printed = test.answer};
  if (!problem_.checker && !problem_.tolerance) return {Verdict::WA, *difference};
  return check_typed(judge_.checker(), test, tidy_text(typed));
}

Blob Testset::validate_answer(Test test, const Blob& typed, const std::string& name) {
  test.answer = tidy_text(typed);
  if (problem_.origin != Origin::kit) return test.answer;
  if (problem_.answer_form != AnswerForm::text && !Tokens(test.answer).advance()) {
    throw InputError(tr(
        "{file} is empty, but this problem's answers are numbers. Write the answer in it.", name));
  }
  if (!problem_.checker) return respelled(test.answer, problem_.answer_form);
  const Check check = check_typed(judge_.checker(), test, test.answer);
  if (check.verdict == Verdict::AC) return check.as_printed;
  // A program may lay its output out in ways that a person may not, such as one bit a line.
  try {
    if (judge_.checker().check(test, test.answer, Writer::program).verdict == Verdict::AC) {
      return test.answer;
    }
  } catch (const DataFault&) {  // NOLINT(bugprone-empty-catch): the first message says more.
  }
  throw InputError(tr("{where}: {reason}.", name, check.message));
}

Runner Testset::runner_for(const Solution& solution) const {
  return {engine(), build_author_program(engine(), solution.file, problem_), problem_.limits};
}

}  // namespace lampjudge
