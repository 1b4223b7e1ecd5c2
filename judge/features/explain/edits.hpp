// The small changes that most often mend a beginner's program.
#pragma once

#include <functional>

#include "base/message.hpp"
#include "explain/outline.hpp"

namespace lampjudge {

struct Edit {
  std::string text;  // The whole changed program.
  int line = 0;
  Message how;  // Ends "The tests pass ...". It names the place, and seldom the new text.
  bool negates_condition = false;
  // The variable to which it gives a first value. The next edit gives it another.
  std::string unset;
};

// The likeliest first, and `most` at most, at the offsets that are `wanted`. Some will not compile.
std::vector<Edit> edits_of(const Outline& outline, const Language& language, std::size_t most,
                           const std::function<bool(std::size_t)>& wanted);

}  // namespace lampjudge
