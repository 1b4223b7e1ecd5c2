// Follows the first wrong value of an output back into the program.
#pragma once

#include "explain/advice.hpp"
#include "explain/probes.hpp"
#include "explain/small_case.hpp"

namespace lampjudge {

// A read that fails, or else the line that set or chose the value. It takes one compilation.
std::optional<Advice> trace_wrong_value(const Prober& prober, const Source& source,
                                        const FailedCase& failed, const Observation& seen);

}  // namespace lampjudge
