// The conditions of a program, their operands, and what a statement stores into.
#pragma once

#include "explain/outline.hpp"

namespace lampjudge {

// A part of an outline's text.
struct TextRange {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool operator==(const TextRange&) const = default;
  std::string_view in(const std::string& text) const {
    return std::string_view(text).substr(begin, end - begin);
  }
};

using TokenList = std::initializer_list<std::string_view>;

// Words and operators. A literal is one token, and so is a pair of brackets with all that it holds.
class Expression {
 public:
  Expression(const Outline& outline, TextRange range);

  std::size_t size() const { return tokens_.size(); }
  // Without the contents of literals. Empty past either end.
  std::string_view operator[](std::size_t i) const {
    return i < size() ? tokens_[i].in(outline_->mask) : "";
  }
  bool starts(std::size_t i, char sign) const { return (*this)[i].starts_with(sign); }
  bool is_name(std::size_t i) const;
  // The place of the first token that is one of these, or Outline::none.
  std::size_t find(TokenList tokens, std::size_t from = 0) const;
  bool has(TokenList tokens) const { return find(tokens) != Outline::none; }
  bool is(std::size_t i, TokenList tokens) const {
    return std::ranges::count(tokens, (*this)[i]) > 0;
  }

  TextRange range() const {
    return size() == 0 ? TextRange() : TextRange{tokens_[0].begin, tokens_.back().end};
  }
  Expression slice(std::size_t first, std::size_t last = Outline::none) const;
  // What the brackets at `i` hold.
  Expression inside(std::size_t i) const;
  // The parts that are not empty.
  std::vector<Expression> split_at(TokenList separators) const;
  bool is_constant() const;
  const Outline& outline() const { return *outline_; }

 private:
  const Outline* outline_;
  std::vector<TextRange> tokens_;
};

struct Condition {
  TextRange range;
  bool of_loop = false;
};

// Of each `if` and loop, and before each `?`, unless it is a constant.
std::vector<Condition> conditions_of(const Outline& outline);

// The values that a condition compares or joins, unless they are constants.
std::vector<TextRange> operands_of(const Expression& condition);

// The i and the j + 1 of a[i][j + 1].
std::vector<TextRange> subscripts_of(const Expression& target);

// The variables and elements that a simple statement sets, reads into, or may change by a call.
// Where it declares an array, that is the whole array.
std::vector<Expression> targets_of(const Expression& statement);

}  // namespace lampjudge
