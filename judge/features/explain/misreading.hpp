// What goes wrong as a watched run reads its input.
#pragma once

#include "explain/advice.hpp"
#include "explain/traced_failure.hpp"

namespace lampjudge {

// A number that is too long, a read that fails, or input that is left over. What also happens on a
// test that is passed may do no harm, and is not told.
std::optional<Advice> find_misreading(const Source& source, const TracedFailure& traced);

// A number that is read and never used. The first two are often sizes, which may not be needed.
Message unused_input_hint(const TracedFailure& traced);

// After which nothing can be read, since no file can be opened.
bool reopens_stdin(const TracedFailure& traced);

}  // namespace lampjudge
