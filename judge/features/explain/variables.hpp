// The variables of a program, as far as its words show them.
#pragma once

#include "explain/outline.hpp"

namespace lampjudge {

struct ProgramVariable {
  const Outline::Word* name = nullptr;  // Where it is declared or, in Python, first set.
  std::string type;                     // With "[]" for an array. Empty in Python.
  std::size_t end = 0;                  // Of its scope.

  bool is_known_at(std::size_t at) const { return name->begin < at && at < end; }
};

// In the order of the text. Outside Python, only those of the built-in types, and strings.
std::vector<ProgramVariable> variables_of(const Outline& outline);

// Whether the word is followed by =, += or the like, or is counted up or down.
bool is_assigned(const Outline& outline, const Outline::Word& word);

}  // namespace lampjudge
