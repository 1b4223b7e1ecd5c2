// Looks for an input on which two solutions disagree, and shrinks it.
#pragma once

#include "diff/shrink.hpp"

namespace lampjudge {

struct SearchOptions {
  std::uint64_t seed = 1;
  std::size_t count = 2000;
  // Cuts the count short for solutions that are slow, or slow to start.
  std::optional<Duration> time = std::chrono::seconds(15);
  // The problem's largest size and each side's own lower it further.
  long long max_size = 300;
  std::size_t shrink_candidates = ShrinkOptions().candidates;
  Duration shrink_time = ShrinkOptions().time;
  // If set, an input that it refuses is passed over.
  std::function<bool(const Test&)> may_show;
  // Called from any thread, now and then, with the number of cases so far.
  std::function<void(std::size_t)> on_progress;
  // If it is requested, the result is incomplete and must be thrown away.
  std::stop_token stop;
};

// Plain data. Its text comes from programs, so a view must escape it.
struct Search {
  static constexpr std::size_t counted_cases = 1000000;

  std::string problem;
  std::array<std::string, 2> names;
  std::uint64_t seed = 0;
  long long max_size = 0;
  std::size_t cases = 0;            // Those that agreed, and the one that did not.
  std::size_t distinct_inputs = 0;  // Among the first `counted_cases` of them.
  long long size_reached = 0;       // The largest among them, or 0 if the generator takes no size.
  bool size_is_bytes = false;       // There is no validator to measure an input.
  bool out_of_time = false;

  std::optional<CaseDiff> counterexample;
  long long unshrunk_size = 0;  // The validator's size of the first one found.
  // A side ran out of time on this input, so later cases were smaller.
  std::optional<CaseDiff> slow;
  // They agree, but both are wrong here: the first side against the reference.
  std::optional<CaseDiff> shared_fault;
  bool vouched_for = false;  // A side is declared right, or the reference was consulted.
};

// The same options give the same result on any number of cores, unless a side is slow.
// The testset need not be ready. Throws InputError if the problem has no generator.
Search search(Testset& testset, const Sides& sides, const SearchOptions& options = {});

// Its problem. A search needs no tests, so they are made ready only now, unless they already are.
const Problem& with_ready_tests(Testset& testset);

// For whoever holds the hidden tests, and so is shown every input. It makes the tests ready only if
// there is an input to mark.
void mark_hidden_inputs(Testset& testset, Search& search);

// One line: which side is wrong, and why.
Message describe(const CaseDiff& diff, const std::array<std::string, 2>& names);

}  // namespace lampjudge
