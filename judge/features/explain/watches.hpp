// Makes a copy of a program that notes what each of its statements does.
#pragma once

#include <set>

#include "explain/expressions.hpp"

namespace lampjudge {

// A place where the copy makes a note. Its number is its place in the list.
struct Watch {
  enum class Kind {
    unread,  // The first watch: what is left of the input at the end.
    starts,  // A simple statement.
    ends,    // Unless it jumps.
    returns,
    variable,
    condition,
    operand,     // Of a condition, or a subscript of a variable.
    read_fails,  // True or false. In Python and Java, a read that fails ends the program.
  };

  Kind kind = Kind::unread;
  const Outline::Statement* statement = nullptr;
  TextRange range;
  int line = 0;
  std::vector<std::size_t> operands;
};

struct WatchedCopy {
  std::string text;  // Each line keeps its number.
  std::vector<Watch> watches;
};

// The statements that reach into the lines `left_alone` get no watches.
WatchedCopy watched_copy(const Outline& outline, const std::set<int>& left_alone);

}  // namespace lampjudge
