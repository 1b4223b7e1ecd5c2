// Changes that put a value of the failed run in the place of a literal of the source.
#pragma once

#include "explain/edits.hpp"
#include "explain/traced_failure.hpp"

namespace lampjudge {

std::vector<Edit> fitted_edits(const TracedFailure& traced);

}  // namespace lampjudge
