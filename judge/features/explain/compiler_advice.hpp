// Puts a compiler's errors and warnings in plain words, by the table rules/compiler.json.
#pragma once

#include "explain/advice.hpp"

namespace lampjudge {

// On the first error of a failed build.
std::optional<Advice> advice_on_error(const Source& source, const Build& build);

// On the most telling warning of a build that succeeded.
std::optional<Advice> advice_on_warnings(const Source& source, const Build& build);

}  // namespace lampjudge
