// Finds the loop or the recursion that a program is in when its time runs out.
#pragma once

#include "explain/advice.hpp"
#include "explain/traced_failure.hpp"

namespace lampjudge {

// Runs a copy with counters on a visible test, for a second at most. `is_stuck` means that the
// input is too small for any method to be slow.
std::optional<Advice> find_busy_loop(const Prober& prober, const Source& source, const Test& slow,
                                     bool is_stuck);

// For a program that passed the memory limit.
std::optional<Advice> find_deep_recursion(const Source& source, const TracedFailure& traced);

}  // namespace lampjudge
