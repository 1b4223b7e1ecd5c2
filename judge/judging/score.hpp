#pragma once

#include "judging/result.hpp"

namespace lampjudge {

// Fills in the result's groups, score and verdict from its tests. A group earns its points if
// all its tests pass and not all are samples.
void score(Result& result, const Problem& problem);

// Those whose points nobody can earn, for want of a ready test beyond the samples.
std::vector<Group> untested_groups(const Problem& problem);

}  // namespace lampjudge
