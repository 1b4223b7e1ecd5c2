// Copies of a program with one small slip in each, such as people make.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "toolchain/language.hpp"

namespace lampjudge {

struct Mutation {
  std::size_t offset = 0;  // Of the text that is replaced.
  std::size_t length = 0;
  std::string to;

  std::string applied_to(std::string text) const { return text.replace(offset, length, to); }
};

// In the order of the text. It reads tokens and no grammar, so some of them will not compile.
std::vector<Mutation> mutations_of(std::string_view text, const Language& language);

}  // namespace lampjudge
