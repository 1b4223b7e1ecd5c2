// Tries each protection for real: a copy of this executable attempts what should be impossible.
#pragma once

#include "base/message.hpp"
#include "sandbox/sandbox.hpp"

namespace lampjudge {

struct Protection {
  Message name;
  bool in_force = false;
  Message detail;
};

std::vector<Protection> self_check(Sandbox& sandbox);

}  // namespace lampjudge
