#include "grading/names.hpp"

#include <utf8proc.h>

#include <memory>

#include "base/text.hpp"

namespace lampjudge {

std::vector<std::string> words_of(std::string_view text) {
  const std::string valid = printable(text);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> folded(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())), std::free);
  std::vector<std::string> words;
  int previous_width = 0;
  for (const utf8proc_uint8_t* at = folded.get(); at != nullptr && *at != 0;) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(at, -1, &code);
    const bool in_word = utf8proc_category(code) <= UTF8PROC_CATEGORY_NO;
    const int width = in_word ? std::max(1, utf8proc_charwidth(code)) : 0;
    if (in_word && width != previous_width) words.emplace_back();
    if (in_word) words.back().append(at, at + length);
    previous_width = width;
    at += length;
  }
  return words;
}

std::string name_key(std::string_view text) { return join(words_of(text), ""); }

}  // namespace lampjudge
