// Runs one program that may be wrong.
#pragma once

#include <optional>

#include "diff/side.hpp"

namespace lampjudge {

// A tenth of all mutants never end, and waiting out the time limit for each would take longer than
// all the rest. So on a tiny test that its original does at once, a mutant gets a tenth of the
// limit.
class SuspectRunner {
 public:
  // `original` is null unless the build is a mutant's, and must outlive this.
  SuspectRunner(Testset& testset, const Build& build, const Runner* original);

  const Side& side_for(const Test& test) const;

  // Throws DataFault if the program shows the test's answer to be wrong.
  std::optional<TestResult> failure_on(const Test& test) const;

 private:
  Testset& testset_;
  const Runner* original_;
  Side side_;
  Side hurried_;
};

}  // namespace lampjudge
