// Tells what the lines that had most to do with a failure did, with their values.
#pragma once

#include "explain/explanation.hpp"
#include "explain/traced_failure.hpp"

namespace lampjudge {

// `pointed_to` is a line that a hint or a crash names, or 0.
std::optional<Walkthrough> walk_through(const TracedFailure& traced, int pointed_to);

}  // namespace lampjudge
