// The ways in which a statement may have been put in the wrong place.
#pragma once

#include "base/message.hpp"
#include "diff/mutants.hpp"
#include "explain/variables.hpp"

namespace lampjudge {

struct Move {
  std::vector<Mutation> changes;
  std::size_t place = 0;
  Message how;  // As in Edit.
};

// Blocks that end a little sooner or later, and statements that come a little sooner or later.
std::vector<Move> moves_of(const Outline& outline, const std::vector<ProgramVariable>& variables);

}  // namespace lampjudge
