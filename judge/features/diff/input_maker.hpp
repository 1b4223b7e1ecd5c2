// A problem's generator as a search uses it: warm, if it would start an interpreter for each input.
#pragma once

#include "diff/warm_runner.hpp"
#include "judging/testset.hpp"

namespace lampjudge {

// Its calls throw DataFault if the generator is at fault.
class InputMaker {
 public:
  explicit InputMaker(Testset& testset);

  bool heeds_size() const { return generator_.heeds_size(); }
  Blob generate(const Recipe& recipe);
  Generated record(const Recipe& recipe);
  Generated replay(const Recipe& recipe, const Draws& draws);

  // What the recipe gave, through the validator. The test has its recipe, but no answer yet.
  Test validate(const Recipe& recipe, const Blob& generated);
  Test make_test(const Recipe& recipe) { return validate(recipe, generate(recipe)); }

 private:
  Testset& testset_;
  Generator& generator_;
  std::optional<WarmRunner> warm_;
};

}  // namespace lampjudge
