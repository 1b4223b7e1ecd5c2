// Small helpers for text, most of it from people or programs that cannot be trusted.
#pragma once

#include <charconv>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace lampjudge {

// The offset of the first byte that is not UTF-8 text (a NUL is not), if any.
std::optional<std::size_t> first_non_text(std::string_view bytes);

// Throws InputError, naming `what` and the line, unless `bytes` are UTF-8 text.
void require_utf8(std::string_view bytes, std::string_view what);

// Valid UTF-8 that cannot steer a terminal: other bytes and control characters, except line
// breaks and tabs, are spelt out as \x1b.
std::string printable(std::string_view bytes);

// How many terminal columns printable text takes.
int display_width(std::string_view text);
// Cuts printable text to `width` columns, ending it with "..." if something was lost.
std::string clipped(std::string_view text, int width);

std::vector<std::string_view> split(std::string_view text, char separator);
// Lines without their line breaks. A last line break starts no further line.
std::vector<std::string_view> split_lines(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
bool holds_any(std::string_view text, std::initializer_list<std::string_view> parts);

// Nothing, unless `digits` are only digits and their value fits.
template <class Number>
std::optional<Number> whole_number(std::string_view digits) {
  Number number = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
  if (error != std::errc() || end != digits.end() || digits.starts_with('-')) return std::nullopt;
  return number;
}

// "1 test", "2 tests".
std::string counted(std::size_t count, std::string_view noun);

// "a, b and 3 more", if there are more than `most`.
std::string listed(const std::vector<std::string>& items, std::size_t most);

// One word of a shell command, quoted if it needs to be.
std::string shell_word(std::string_view word);

// How many letters must be added, removed or changed.
std::size_t edit_distance(std::string_view from, std::string_view to);

// ` Did you mean "x"?` if a choice is close to `word`, else nothing.
Message suggestion(std::string_view word, const std::vector<std::string>& choices);

}  // namespace lampjudge
