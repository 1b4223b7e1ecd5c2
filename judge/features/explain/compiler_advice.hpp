// Puts a compiler's errors and warnings in plain words, by the table rules/compiler.json.
#pragma once

#include "base/setting.hpp"
#include "explain/advice.hpp"

namespace lampjudge {

const Json& compiler_rules();

// On the first error of a failed build.
std::optional<Advice> advice_on_error(const Source& source, const Build& build,
                                      const Json& rules = compiler_rules());

// On the most telling warning of a build that succeeded. Unless it `explains`, its text says that
// it need not be the cause.
std::optional<Advice> advice_on_warnings(const Source& source, const Build& build,
                                         const Json& rules = compiler_rules());

}  // namespace lampjudge
