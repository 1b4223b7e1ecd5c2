// Finds the line that the first wrong value of a watched run comes from.
#pragma once

#include "explain/advice.hpp"
#include "explain/traced_failure.hpp"

namespace lampjudge {

std::optional<Advice> origin_of_wrong_value(const Source& source, const TracedFailure& traced);

}  // namespace lampjudge
