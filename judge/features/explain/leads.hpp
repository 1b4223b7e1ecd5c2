// Where to look, when no cause is known. None of it need be the cause.
#pragma once

#include "explain/advice.hpp"
#include "explain/probes.hpp"
#include "explain/small_case.hpp"

namespace lampjudge {

struct Clues {
  const Source& source;
  const Language& language;
  const FailedCase* wrong_output = nullptr;  // The smallest that is known.
  const Prober* prober = nullptr;            // Null if the program must not be run again.
  const Observation* on_visible_tests = nullptr;
  std::optional<Advice> place;                   // From a warning, or from the search for a repair.
  std::function<std::optional<Advice>()> trace;  // Another way to a place, if there is time for it.
};

void add_leads(Explanation& explanation, const Clues& clues);

// For a program that fails only on large inputs, the smallest of which is `least`.
Message only_large_hint(const Test& least);
// For a slow program of which nothing else is known.
Message counting_hint();

}  // namespace lampjudge
