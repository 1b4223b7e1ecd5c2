// Looks for one small change that makes a program pass, so as to tell the student where to look.
#pragma once

#include <set>

#include "explain/advice.hpp"
#include "explain/traced_failure.hpp"

namespace lampjudge {

struct Repair {
  std::optional<Advice> advice;  // It `explains` unless it is only a lead.
  // The variables that are declared with no value, and whose first value changes nothing.
  std::set<std::string> harmless;
};

// `failed` is a wrong answer that may be shown. It takes a few compilations and some hundred short
// runs. With `traced`, it looks first where only the failed runs go.
Repair find_repair(const Prober& prober, const Source& source, const FailedCase& failed,
                   const Observation& seen, const TracedFailure* traced);

}  // namespace lampjudge
