// The file that a student begins with: reading and printing are done, and one function is left.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "problem/problem.hpp"
#include "toolchain/language.hpp"

namespace lampjudge {

struct Extent {
  std::string size;  // A number of the input, or a limit.
  std::string most;  // The limit that bounds it.
};

// With no extent it is a whole number, with one a row of bits, and with two a grid of bits.
struct Variable {
  std::string name;
  std::vector<Extent> extents;
};

struct Signature {
  Localized task;
  std::vector<Variable> input;
  Variable output;
  std::map<std::string, long long> limits;  // Those that the extents name.
  bool count = false;                       // A line before the output says how many 1s it has.
  bool may_fail = false;                    // That line may be -1, and is then the only one.
  bool spaces = true;
  std::optional<std::string> case_heading;  // If the input is a number of cases, and then each.
};

// Nothing if the problem has no starter.json. Throws InputError.
std::optional<Signature> read_signature(const Problem& problem);

// How that function holds a row of bits: one element for each, or packed into words.
enum class Form { array, bitwise };

class Starters {
 public:
  Starters() = default;
  // Throws InputError if the problem's starter.json is bad.
  explicit Starters(const Problem& problem);

  // Without a signature or a template, the array form is the language's plain starter.
  // It opens the problem's named files. Empty if there is no such starter.
  std::string text(const Language& language, Form form, Locale locale) const;

 private:
  std::string text_for_streams(const Language& language, Form form, Locale locale) const;

  Localized title_;
  NamedFiles files_;
  std::optional<Signature> signature_;
};

}  // namespace lampjudge
