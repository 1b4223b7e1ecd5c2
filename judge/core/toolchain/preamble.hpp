// Splits a C++ source into first lines that can be precompiled and the rest, so that the compiler
// reads the same directives in the same order as it would in the source itself.
#pragma once

#include <string>
#include <vector>

#include "toolchain/source.hpp"

namespace lampjudge {

// A run of directives and `using namespace` lines. It ends before anything whose meaning could
// depend on its place or on the source's own files, or that gcc does not keep in a header.
class Preamble {
 public:
  explicit Preamble(const Source& source);

  // The text of a header for each #include after which the source may be split, shortest first.
  // Comments and blank lines are left out, so that different sources share a header.
  const std::vector<std::string>& headers() const { return headers_; }

  // The source with the lines of that header turned into spaces.
  std::string rest(std::size_t header) const;

  // The source's line for a line of any header. Both count from 1.
  int source_line(std::size_t line) const { return lines_.at(line - 1); }

 private:
  std::string text_;
  std::string blanked_;  // The text with the lines of the longest header turned into spaces.
  std::vector<std::string> headers_;
  std::vector<std::size_t> ends_;  // Where each header ends in the text.
  std::vector<int> lines_;
};

}  // namespace lampjudge
