// Weighs what was found about a failure whose cause the first steps did not name, and says the
// best.
#pragma once

#include "explain/repair.hpp"

namespace lampjudge {

struct Clues {
  const Source& source;
  const Problem& problem;
  const Language& language;
  const FailedCase* wrong_output = nullptr;  // The smallest that is known.
  const Prober* prober = nullptr;            // Null if the program must not be run again.
  const Observation* on_visible_tests = nullptr;
  const TracedFailure* traced = nullptr;  // Of `wrong_output`.
  std::optional<Advice> warning;
  Message layout;  // The values are right, but they are not written as the answer's are.
  Repair repair;
  long long least_size = 0;  // Of the smallest input that was found to fail.
};

// If the explanation has a finding, it adds only what may have led up to that.
void add_leads(Explanation& explanation, Clues clues);

// So that the explanation is withheld if one of them is hidden later.
void note_tests_used(Explanation& explanation, const Observation& seen);

}  // namespace lampjudge
