#include "testset/samples.hpp"

#include "testset/testset.hpp"
#include "testset/typed_file.hpp"

namespace lampjudge {

Problem with_samples(Engine& engine, Problem problem) {
  std::erase_if(problem.tests,
                [](const Test& test) { return test.visibility != Visibility::sample; });
  for (Test& test : problem.tests) {
    if (test.answer_file.empty()) {
      Testset testset(engine, std::move(problem));
      testset.make_ready();
      return testset.problem();
    }
    test.input = tidy_text(read_test_file(test.input_file));
    test.answer = tidy_text(read_test_file(test.answer_file));
  }
  return problem;
}

}  // namespace lampjudge
