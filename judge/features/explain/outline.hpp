// The words, brackets and statements of a program in C, C++, Java or Python. It knows no grammar
// beyond that, so whatever is made from it may fail to compile.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "toolchain/language.hpp"

namespace lampjudge {

enum class Syntax { c, cpp, java, python };

inline bool is_in_word(char sign) {
  return std::isalnum(sign & 0xFF) != 0 || sign == '_' || (sign & 0x80) != 0;
}

// Its offsets are those of `text`.
struct Outline {
  static constexpr std::size_t none = std::string::npos;

  // A name, a keyword or a number.
  struct Word {
    std::string text;
    std::size_t begin = 0;
    std::size_t bracket = none;  // The innermost one that is open.

    std::size_t end() const { return begin + text.size(); }
  };

  // An `else` is one of its own, and so is a function or a class.
  struct Statement {
    std::string keyword;  // Its first word, but "for" for a loop's macro, and "case" for a label.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t body = none;  // Where its heading ends, if it has one.
    std::vector<Statement> parts;

    bool is_loop() const { return keyword == "for" || keyword == "while" || keyword == "do"; }
    bool is_jump() const {
      return keyword == "return" || keyword == "break" || keyword == "continue" ||
             keyword == "exit";
    }
    bool is_label() const { return keyword == "case" || keyword == "default"; }
    // Whether it goes on with the `if` before it.
    bool is_else() const { return keyword == "else" || keyword == "elif"; }
    std::size_t end_of_heading() const { return std::min(body, end); }
    bool holds(std::size_t at) const { return begin <= at && at < end; }
  };

  // Nothing for another language, for a long or deeply nested source, or if the brackets do not
  // come in pairs.
  static std::optional<Outline> of(std::string_view source, const Language& language);

  int line_at(std::size_t at) const;
  std::size_t start_of_line(std::size_t at) const;
  // The offset of the first sign from `at` on that is no space, or of the text's end.
  std::size_t next(std::size_t at) const;
  // The offset past one sign, or past a pair of brackets.
  std::size_t past(std::size_t at) const {
    return (partner[at] == none ? at : std::max(at, partner[at])) + 1;
  }
  char sign_after(std::size_t at) const { return mask[next(at)]; }
  char sign_before(std::size_t at) const;
  std::string between(std::size_t begin, std::size_t end) const;
  std::string indent_of(std::size_t at) const { return between(start_of_line(at), at); }
  // Whether a statement has parts, in braces or indented.
  bool has_block(const Statement& statement) const;
  // Each statement, before its parts.
  std::vector<const Statement*> statements() const;
  // Whether a name stands only where it is defined.
  bool is_unused(const std::string& name) const {
    return (name != "main" || syntax == Syntax::python) &&
           std::ranges::count(words, name, &Word::text) == 1;
  }
  // The name that a statement defines, if it is a function.
  const Word* function_name(const Statement& statement) const;

  Syntax syntax = Syntax::c;
  std::string text;                  // The source without its comments. Each line keeps its number.
  std::string mask;                  // The same, with spaces inside the literals.
  std::vector<std::size_t> partner;  // Of the bracket at each offset.
  std::vector<std::size_t> line_ends;
  std::vector<Word> words;
  Statement whole;
};

}  // namespace lampjudge
