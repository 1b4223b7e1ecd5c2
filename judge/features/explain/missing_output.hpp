// Finds why a watched run printed nothing, or only the start of the answer.
#pragma once

#include "explain/advice.hpp"
#include "explain/traced_failure.hpp"

namespace lampjudge {

std::optional<Advice> origin_of_missing_output(const Source& source, const TracedFailure& traced);

// For a program that fails most tests, and has just one function that never runs.
Message idle_function_hint(const TracedFailure& traced);

}  // namespace lampjudge
