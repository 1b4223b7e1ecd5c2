// Prompts, labels and headings: text that a source prints, and that no visible answer has.
#pragma once

#include "explain/small_case.hpp"

namespace lampjudge {

class ExtraText {
 public:
  ExtraText(const Source& source, const Language& language, const Problem& problem);

  // Empty if the output has none.
  Message hint(const Evidence& evidence) const;
  // Whether the output is right as it is, or once that text, or each line with it, is gone.
  bool is_right_without(Judge& judge, const Test& test, const std::string& output) const;

 private:
  struct Piece {
    std::string text;
    int line = 0;
  };

  std::vector<Piece> pieces_;  // The longest first.
};

}  // namespace lampjudge
