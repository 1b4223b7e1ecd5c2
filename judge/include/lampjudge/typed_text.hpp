// Turns the look-alike characters that keyboards, editors and web pages produce into ASCII.
#pragma once

#include <string>
#include <string_view>

namespace lj {

namespace detail {

struct LookAlike {
  std::string_view typed;
  std::string_view plain;
};

inline constexpr LookAlike look_alikes[] = {
    {"\r\n", "\n"},  {"\r", "\n"},    {"\uFEFF", ""},  {"\u200B", ""},  {"\u00A0", " "},
    {"\u2002", " "}, {"\u2003", " "}, {"\u2009", " "}, {"\u202F", " "}, {"\u3000", " "},
    {"\u2212", "-"}, {"\uFF0D", "-"}, {"\uFF0C", ","}, {"\u3001", ","}, {"\uFF0E", "."},
    {"\uFF10", "0"}, {"\uFF11", "1"}, {"\uFF12", "2"}, {"\uFF13", "3"}, {"\uFF14", "4"},
    {"\uFF15", "5"}, {"\uFF16", "6"}, {"\uFF17", "7"}, {"\uFF18", "8"}, {"\uFF19", "9"}};

}  // namespace detail

// Each visible character stays one character, so lines and columns still match the editor's.
inline std::string fold_typed_text(std::string_view text) {
  std::string folded;
  folded.reserve(text.size());
  while (!text.empty()) {
    detail::LookAlike next{text.substr(0, 1), text.substr(0, 1)};
    if (text[0] == '\r' || static_cast<unsigned char>(text[0]) >= 0x80) {
      for (const detail::LookAlike& candidate : detail::look_alikes) {
        if (text.starts_with(candidate.typed)) {
          next = candidate;
          break;
        }
      }
    }
    folded += next.plain;
    text.remove_prefix(next.typed.size());
  }
  return folded;
}

}  // namespace lj
