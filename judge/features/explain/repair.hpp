// Looks for one small change that makes a program pass, so as to tell the student where to look.
#pragma once

#include "explain/advice.hpp"
#include "explain/probes.hpp"
#include "explain/small_case.hpp"

namespace lampjudge {

struct Repair {
  Advice advice;  // It `explains` if the changed program passed every test that was tried.
  std::vector<Test> tests;
};

// `failed` is a wrong answer that may be shown. It takes a few compilations and some hundred short
// runs.
std::optional<Repair> find_repair(const Prober& prober, const Source& source,
                                  const FailedCase& failed, const Observation& seen);

}  // namespace lampjudge
