#include "diff/input_maker.hpp"

#include "base/error.hpp"
#include "judging/author_program.hpp"

namespace lampjudge {

InputMaker::InputMaker(Testset& testset) : testset_(testset), generator_(testset.generator()) {
  if (heeds_size()) return;  // It stays running anyway.
  const Problem& problem = testset.problem();
  Limits limits = problem.limits;
  limits.files = {};  // Those are for solutions.
  warm_.emplace(testset.engine(),
                build_author_program(testset.engine(), *problem.generator, problem), limits);
}

Blob InputMaker::generate(const Recipe& recipe) {
  const auto run = warm_ ? warm_->run({}, generator_.arguments_for(recipe), {}) : std::nullopt;
  return run ? run->output : generator_.generate(recipe);
}

Generated InputMaker::record(const Recipe& recipe) {
  return heeds_size() ? generator_.record(recipe) : Generated{generate(recipe)};
}

Generated InputMaker::replay(const Recipe& recipe, const Draws& draws) {
  return generator_.replay(recipe, draws);
}

Test InputMaker::validate(const Recipe& recipe, const Blob& generated) {
  try {
    Test test = testset_.validate(generated, "a generated input");
    test.recipe = recipe;
    return test;
  } catch (const InputError& error) {
    throw DataFault("the generator, with seed {} and size {}, breaks the input's rules in {}",
                    recipe.seed, recipe.size, error.what());
  }
}

}  // namespace lampjudge
