// Undoes what editors and keyboards do to a text whose format the judge does not know.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "problem/problem.hpp"

namespace lampjudge {

inline constexpr Bytes largest_test_file = 256 * mib;

// Throws InputError, naming `what`, if the text is too large or is not UTF-8.
void require_test_text(const Blob& text, std::string_view what);
// Checks only the size, and so reads none of a large file.
Blob open_test_file(const fs::path& path);

// The text without a byte order mark or DOS's closing Ctrl-Z, with LF line breaks, and with a last
// one. If it holds only numbers, full-width digits and odd spaces become ASCII; elsewhere they may
// be the very data.
Blob tidy_text(const Blob& text);
// True if neither tidy_text nor require_test_text has anything to look into.
bool is_tidy(const Blob& text);

// The text with one space between tokens, none round a line, and no blank lines.
Blob evenly_spaced(const Blob& text);

// `text` if it is empty or a token is no number, `bits` if each is 0 or 1.
AnswerForm form_of(const Blob& answer);
// A tidy answer without its commas, and with its bits apart, as far as it is of that form.
Blob respelled(const Blob& answer, AnswerForm form);

// Where `typed` first departs from `printed`, but for white space, commas, look-alikes and bits run
// together: "line 2, column 5: expected "0", but found "1"".
std::optional<Message> typed_difference(const Blob& typed, const Blob& printed);

}  // namespace lampjudge
