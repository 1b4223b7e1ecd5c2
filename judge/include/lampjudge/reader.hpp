// Reads a test's input, an answer or a submission's output, and says exactly what is wrong with it.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <lampjudge/decimal_text.hpp>
#include <lampjudge/typed_text.hpp>

namespace lj {

// One element, 0 or 1, per bit.
using Bits = std::vector<std::uint8_t>;

class Reader;

struct ReadError : std::runtime_error {
  ReadError(const Reader* from, const std::string& message)
      : std::runtime_error(message), reader(from) {}
  const Reader* reader;
};

// Every `name` below is how a message calls the value: "n", "the start row".
class Reader {
 public:
  enum class Style {
    printed,  // By a program: tokens separated by any ASCII white space.
    typed,    // By a person: also commas, look-alike characters and rows written 010101.
  };

  Reader(std::string text, Style style)
      : typed_(style == Style::typed), text_(typed_ ? fold_typed_text(text) : std::move(text)) {}

  long long integer(std::string_view name, long long low, long long high) {
    const std::string_view token = required_token(name, Split::at_commas);
    long long value = 0;
    const auto [end, error] = std::from_chars(token.begin(), token.end(), value);
    if (end != token.end()) fail_found(name, "must be a whole number", token);
    if (error != std::errc() || value < low || value > high) {
      fail_found(name, "must be from " + std::to_string(low) + " to " + std::to_string(high),
                 token);
    }
    // This also keeps "1,000" from being read as the two numbers 1 and 0.
    if (token != std::to_string(value)) fail_found(name, "must have no leading zero", token);
    echo(token);
    return value;
  }

  double real(std::string_view name, double low, double high) {
    const std::string_view token = required_token(name, Split::at_commas);
    const std::string_view next = std::string_view(text_).substr(position_, 2);
    if (next.size() == 2 && next[0] == ',' && next[1] >= '0' && next[1] <= '9' &&
        token.find('.') == std::string_view::npos) {
      fail(std::string(name) +
           " must be a number with a decimal point, or a space after its comma");
    }
    double value = 0;
    const auto [end, error] = std::from_chars(token.begin(), token.end(), value);
    if (end != token.end() || error != std::errc()) fail_found(name, "must be a number", token);
    if (const bool in_range = value >= low && value <= high; !in_range) {
      fail_found(name, "must be from " + decimal_text(low) + " to " + decimal_text(high), token);
    }
    echo(token);
    return value;
  }

  // Any run of characters up to the next white space.
  std::string word(std::string_view name) {
    // Commas that follow a number are what separates it from this word.
    while (position_ > 0 && text_[position_] == ',') ++position_;
    const std::string_view token = required_token(name, Split::at_spaces);
    echo(token);
    return std::string(token);
  }

  // From the next word to the end of its line, with the spaces inside it but none round it.
  std::string line(std::string_view name) {
    const std::string first = word(name);
    const std::size_t line_end = std::min(text_.find('\n', position_), text_.size());
    std::string_view rest = std::string_view(text_).substr(position_, line_end - position_);
    while (!rest.empty() && separates(rest.back(), Split::at_spaces)) rest.remove_suffix(1);
    position_ += rest.size();
    if (typed_) canonical_ += rest;
    return first + std::string(rest);
  }

  // A row of bits. A typed row must end its line and may not span two, so that a grid typed
  // with its rows and columns swapped is an error and not another test.
  Bits bits(std::string_view name, std::size_t count) {
    Bits row;
    row.reserve(count);
    while (row.size() < count) {
      const bool line_over = typed_ && !row.empty() && at_line_end();
      const std::string_view token = line_over ? "" : next_token(Split::at_commas);
      if (token.empty()) fail_length(name, count, std::to_string(row.size()));
      if (token.find_first_not_of("01") != std::string_view::npos) {
        fail_found(name, "must hold only 0 and 1", token);
      }
      if (token.size() > 1 && !typed_) fail_found(name, "needs a space between its bits", token);
      for (const char& bit : token) {
        row.push_back(bit == '1');
        echo({&bit, 1});
      }
    }
    if (typed_ && (row.size() > count || !at_line_end())) fail_length(name, count, "more");
    return row;
  }

  // Reads the next token only if it is `expected`.
  bool take(std::string_view expected) {
    const std::size_t before = position_;
    if (next_token(Split::at_commas) != expected) {
      position_ = before;
      return false;
    }
    echo(expected);
    return true;
  }

  // Ends a line of the canonical text.
  void end_line() {
    if (typed_ && !keeps_lines_) canonical_ += '\n';
  }

  // Breaks the canonical text's lines where the typed ones break, in place of at end_line().
  void keep_lines() { keeps_lines_ = true; }

  void end() {
    const std::string_view token = next_token(Split::at_commas);
    if (!token.empty()) fail_found("nothing more", "is expected", token);
  }

  // Reports a broken rule at the token last read.
  [[noreturn]] void fail(const std::string& rule) const {
    long long line = 1;
    long long column = 1;
    for (const char byte : std::string_view(text_).substr(0, token_start_)) {
      line += byte == '\n';
      column = byte == '\n' ? 1 : column + !continues_character(byte);
    }
    throw ReadError(
        this, "line " + std::to_string(line) + ", column " + std::to_string(column) + ": " + rule);
  }

  // What a typed reader has read so far, as a program should see it.
  const std::string& canonical() const { return canonical_; }

 private:
  enum class Split { at_spaces, at_commas };

  static bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }  // In UTF-8.

  bool separates(char byte, Split split) const {
    return byte == ' ' || (byte >= '\t' && byte <= '\r') ||
           (byte == ',' && typed_ && split == Split::at_commas);
  }

  bool at_line_end() {
    while (position_ < text_.size() && text_[position_] != '\n' &&
           separates(text_[position_], Split::at_commas)) {
      ++position_;
    }
    token_start_ = position_;
    return position_ == text_.size() || text_[position_] == '\n';
  }

  std::string_view next_token(Split split) {
    const std::size_t before = position_;
    while (position_ < text_.size() && separates(text_[position_], split)) ++position_;
    const std::size_t start = position_;
    token_start_ = start == text_.size() ? before : start;
    while (position_ < text_.size() && !separates(text_[position_], split)) ++position_;
    return std::string_view(text_).substr(start, position_ - start);
  }

  std::string_view required_token(std::string_view name, Split split) {
    const std::string_view token = next_token(split);
    if (token.empty()) fail(std::string(name) + " is missing");
    return token;
  }

  void echo(std::string_view token) {
    if (!typed_) return;
    const std::string_view passed = std::string_view(text_).substr(echoed_, position_ - echoed_);
    echoed_ = position_;
    if (!canonical_.empty() && canonical_.back() != '\n') {
      canonical_ += keeps_lines_ && passed.find('\n') != std::string_view::npos ? '\n' : ' ';
    }
    canonical_ += token;
  }

  [[noreturn]] void fail_found(std::string_view name, const std::string& rule,
                               std::string_view token) const {
    std::size_t shown = 24;
    while (shown > 21 && shown < token.size() && continues_character(token[shown])) --shown;
    fail(std::string(name) + " " + rule + ", but found \"" + std::string(token.substr(0, shown)) +
         (token.size() > shown ? "...\"" : "\""));
  }

  [[noreturn]] void fail_length(std::string_view name, std::size_t count,
                                const std::string& found) const {
    fail(std::string(name) + " must have " + std::to_string(count) +
         (count == 1 ? " bit" : " bits") + ", but has " + found);
  }

  bool typed_;
  bool keeps_lines_ = false;
  std::string text_;
  std::string canonical_;
  std::size_t position_ = 0;
  std::size_t token_start_ = 0;
  std::size_t echoed_ = 0;
};

}  // namespace lj
