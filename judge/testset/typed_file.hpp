// Undoes what editors and keyboards do to a text whose format the judge does not know.
#pragma once

#include <string_view>

#include "base/blob.hpp"

namespace lampjudge {

inline constexpr Bytes largest_test_file = 256 * mib;

// Throws InputError, naming `what`, if the text is too large or is not UTF-8.
void require_test_text(const Blob& text, std::string_view what);
Blob read_test_file(const fs::path& path);

// The text without a byte order mark, with LF line breaks, and with a last one. If it holds only
// numbers, full-width digits and odd spaces become ASCII; elsewhere they may be the very data.
Blob tidy_text(const Blob& text);
// True if tidy_text has nothing to look into.
bool is_tidy(const Blob& text);

// Whether `typed` is `printed`, but for white space, commas, look-alikes and bits run together.
bool same_when_typed(const Blob& typed, const Blob& printed);

}  // namespace lampjudge
