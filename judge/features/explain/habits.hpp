// Habits from other judges and systems that fail here, whatever the problem. No run is needed.
#pragma once

#include <vector>

#include "judging/result.hpp"
#include "toolchain/toolchain.hpp"

namespace lampjudge {

// For a program that compiled, and failed a test.
std::vector<Message> habit_hints(const Source& source, const Language& language,
                                 const Result& result);

// Empty unless the source opens a file when it runs here.
Message file_hint(const Source& source, const Language& language);

}  // namespace lampjudge
