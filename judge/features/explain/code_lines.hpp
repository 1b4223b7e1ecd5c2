// The lines of a source that need not compile, for patterns to match. Lines count from 1.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "toolchain/language.hpp"

namespace lampjudge {

class CodeLines {
 public:
  CodeLines(std::string_view text, const Language& language);

  int count() const { return static_cast<int>(written_.size()); }
  // Long lines are cut, since std::regex recurses on each character.
  const std::string& written(int line) const { return written_.at(line - 1); }
  // With comments, and the insides of literals, turned into spaces.
  const std::vector<std::string>& code() const { return code_; }
  const std::string& code(int line) const { return code_.at(line - 1); }

  // The nearest line with code above (-1) or below (1), or 0.
  int neighbour(int line, int step) const;

  struct Surroundings {
    // The code on each side, trimmed. Where the line has none, it is that of the neighbour, with
    // a line break between.
    std::string before, after;
    int depth = 0;  // How many braces are open.
  };
  // `column` is as the language's compiler counts it.
  Surroundings around(int line, int column) const;

  // Of a source with too few closing braces: the line of the brace that indentation shows to lack
  // its partner, or else of the last that is left open.
  int unclosed_brace() const;

  // This line or the one above, if it has round or square brackets that the source never pairs up.
  // Otherwise 0.
  int unpaired_bracket(int line) const;

  // The one word, of the code or of `known`, for which `name` could be a slip of the keyboard.
  std::optional<std::string> meant_by(const std::string& name,
                                      std::vector<std::string> known) const;

 private:
  std::size_t offset_of(int line, int column) const;

  std::vector<std::string> written_;
  std::vector<std::string> code_;
  std::vector<int> depths_;  // At the start of each line.
  bool counts_width_;
  bool counts_bytes_;
};

}  // namespace lampjudge
