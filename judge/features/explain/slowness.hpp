// Why a program passed its limit of time, output or memory.
#pragma once

#include "explain/probes.hpp"
#include "explain/small_case.hpp"

namespace lampjudge {

// No method is slow on such an input: a program that passes a limit there is stuck.
bool is_tiny(const Problem& problem, const Test& test);

// What the failed run itself shows: a wait, a missing flush, a hang. Empty if it is merely slow.
Message stuck_hint(const Problem& problem, const Source& source, const FailedCase& failed);

// A tiny probe on which it ran out of time, and does so under the problem's own limit too.
std::optional<FailedCase> find_hang(const Prober& prober, const std::vector<Probe>& probes,
                                    const Behaviour& behaviour);

// For a TLE on a visible test. These try the grid turned over, and quicker reading and printing.
Message longer_side_hint(const Prober& prober, const Test& slow);
Message slow_io_hint(const Prober& prober, const Source& source, const Test& slow);

// Which groups the program is quick enough for. Empty if there are none.
Message groups_within_reach(const Result& result);

// For a slow program of which nothing else is known.
Message counting_hint();

}  // namespace lampjudge
