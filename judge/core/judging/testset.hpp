// A problem with its programs, each built when it is first needed. It makes the problem's tests
// ready, and new ones from any input.
#pragma once

#include <memory>
#include <string>

#include "judging/format.hpp"
#include "judging/generator.hpp"

namespace lampjudge {

enum class Pinning { check, ignore };

// All but make_ready and add_tests is safe to use from many threads.
class Testset {
 public:
  Testset(Engine& engine, Problem problem);

  Engine& engine() const { return judge_.engine(); }
  const Problem& problem() const { return problem_; }
  Judge& judge() { return judge_; }

  // Gives every test its input, answer, group and hashes, and builds the checker. Throws InputError
  // for a test that a person typed wrongly, and DataFault for a fault of the problem's programs.
  void make_ready(Pinning pinning = Pinning::check);

  // For a kit's problem that is ready: adds these tests, and makes them ready in the same way.
  void add_tests(const std::vector<Test>& tests);

  // Validates an input, and gives a test with its canonical input, group and size. Throws
  // InputError, "`name`: line, column: rule", if the input is not valid.
  Test validate(const Blob& typed, const std::string& name);

  // The reference's output for a test's input. Throws DataFault if the reference fails.
  Blob solve(const Test& test);

  // Holds an answer that a person typed to the reference's, which is in `test`. If it is right,
  // Check::as_printed is how a program would have printed it.
  Check check_typed_answer(const Test& test, const Blob& typed);

  // Where there is no reference: a typed answer as a program would have printed it. Throws
  // InputError, "`name`: line, column: rule", if the checker rejects it.
  Blob validate_answer(Test test, const Blob& typed, const std::string& name);

  // These throw InputError, saying what is missing, if the problem has no such program.
  Generator& generator() { return **generator_; }
  const Runner& reference() { return *reference_; }

  // One of the problem's solutions. Throws DataFault if it does not compile.
  Runner runner_for(const Solution& solution) const;

 private:
  class Preparation;

  void prepare_from(std::size_t first, Pinning pinning);

  Problem problem_;
  Judge judge_;
  Lazy<std::unique_ptr<Generator>> generator_;
  Lazy<std::unique_ptr<Validator>> validator_;
  Lazy<Runner> reference_;
};

// A test file of a problem that is no kit's, without what an editor has done to it.
Blob given_test_file(Engine& engine, const Problem& problem, const fs::path& path);

// Infers the time limit and the full score now if they must be, for a caller that will not make all
// the tests ready.
void settle_time_limit(Engine& engine, Problem& problem);

}  // namespace lampjudge
