// Turns the look-alike characters that keyboards, editors and web pages produce into ASCII.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace lj {

namespace detail {

struct LookAlike {
  std::string_view typed;
  std::string_view plain;
};

inline constexpr LookAlike look_alikes[] = {
    {"\r\n", "\n"},  {"\r", "\n"},    {"\uFEFF", ""},  {"\u200B", ""},  {"\u2060", ""},
    {"\u00A0", " "}, {"\u2002", " "}, {"\u2003", " "}, {"\u2007", " "}, {"\u2009", " "},
    {"\u202F", " "}, {"\u3000", " "}, {"\u2013", "-"}, {"\u2212", "-"}, {"\uFF0D", "-"},
    {"\uFF0C", ","}, {"\u3001", ","}, {"\uFF0E", "."}, {"\uFF10", "0"}, {"\uFF11", "1"},
    {"\uFF12", "2"}, {"\uFF13", "3"}, {"\uFF14", "4"}, {"\uFF15", "5"}, {"\uFF16", "6"},
    {"\uFF17", "7"}, {"\uFF18", "8"}, {"\uFF19", "9"}};

inline LookAlike first_look_alike(std::string_view text) {
  if (text[0] == '\r' || static_cast<unsigned char>(text[0]) >= 0x80) {
    for (const LookAlike& candidate : look_alikes) {
      if (text.starts_with(candidate.typed)) return candidate;
    }
  }
  return {text.substr(0, 1), text.substr(0, 1)};
}

}  // namespace detail

// Whether the text is made of what numbers are written and separated with.
inline bool is_numeric_text(std::string_view text) {
  return text.find_first_not_of("01 \n23456789+-.,eE\t") == std::string_view::npos;
}

// Spaces and line breaks are folded everywhere, but digits and punctuation only among numbers: in
// a word they may be the very data. Each visible character stays one character, so lines and
// columns still match the editor's.
inline std::string fold_typed_text(std::string_view text) {
  const auto is_plain = [](unsigned char byte) { return byte < 0x80 && byte != '\r'; };
  if (std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  std::string folded;
  folded.reserve(text.size());
  std::string as_typed;  // The word being read, and the same word folded.
  std::string as_number;
  const auto end_word = [&] {
    folded += as_typed == as_number || is_numeric_text(as_number) ? as_number : as_typed;
    as_typed.clear();
    as_number.clear();
  };
  while (!text.empty()) {
    const detail::LookAlike next = detail::first_look_alike(text);
    text.remove_prefix(next.typed.size());
    if (next.plain.empty()) continue;
    if (next.plain[0] == ' ' || next.plain[0] == '\n' || next.plain[0] == '\t') {
      end_word();
      folded += next.plain[0];
    } else {
      as_typed += next.typed;
      as_number += next.plain;
    }
  }
  end_word();
  return folded;
}

}  // namespace lj
