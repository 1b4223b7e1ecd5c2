// What sets the visible tests that a program fails apart from those that it passes.
#pragma once

#include "explain/probes.hpp"
#include "explain/small_case.hpp"

namespace lampjudge {

struct Pattern {
  Message hint;               // Empty if there is none.
  bool never_varies = false;  // It prints the same for every input.
};

// `behaviour` is the program's on `probes`. The student sees the failure on `shown` anyway.
Pattern pattern_of(const std::vector<Probe>& probes, const Behaviour& behaviour, const Test& shown);

// Empty unless a second run on the same input prints something else.
Message unsteadiness_hint(const Prober& prober, const FailedCase& failed);

// For an input with a case on each line: what the program does on the first wrong one alone.
Message one_case_hint(const Prober& prober, const FailedCase& failed);

}  // namespace lampjudge
