// Finds an input that is small enough to work through by hand, and on which a submission fails.
#pragma once

#include "diff/side.hpp"

namespace lampjudge {

struct FailedCase {
  Test test;
  TestResult result;
};

// Whether a person can take in the test's input and answer at a glance.
bool is_small(const Test& test);

// Searches with the generator and the reference, or failing that among the visible tests, for
// a failure that is no TLE. It is smaller than `known`, unless that is null.
std::optional<FailedCase> find_small_case(Testset& testset, const Side& submission,
                                          const Test* known, const std::stop_token& stop);

// Where no small input fails: the smallest large one that the generator is found to make.
std::optional<FailedCase> find_large_case(Testset& testset, const Side& submission,
                                          const Test* known, const std::stop_token& stop);

// What to say if neither search finds anything. It may be empty.
Message why_no_small_case(const Problem& problem, const Test* known);

}  // namespace lampjudge
