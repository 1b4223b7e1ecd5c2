// Finds wrong programs that a problem's tests accept, and the tests that would stop them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "authoring/addition.hpp"
#include "toolchain/language.hpp"

namespace lampjudge {

// A program that may be wrong: a mutant of one of the problem's solutions, or someone's own.
struct Suspect {
  std::string name;
  Source source;
  const Language* language = nullptr;
  // These are a mutant's alone.
  const Solution* original = nullptr;
  int line = 0;
  std::string line_before;
  std::string line_after;
};

// Up to `most`, drawn by the seed from all the mutants of the solutions that pass every test.
std::vector<Suspect> draw_mutants(Testset& testset, std::size_t most, std::uint64_t seed);

// A suspect that passes every test.
struct Survivor {
  Suspect suspect;
  // The smallest input found that it fails on. Without one, it may well be right.
  std::optional<Test> failing_input;
  TestResult failure;
  std::vector<std::size_t> stopped_by;  // Places in Hardening::new_tests.
};

struct SuspectCounts {
  std::size_t not_compiled = 0;
  std::size_t caught = 0;
  std::size_t missed = 0;  // Wrong, and yet accepted.
  std::size_t no_failure_found = 0;
};

// Plain data. Its text comes from programs, so a view must escape it.
struct Hardening {
  std::string problem;
  std::uint64_t seed = 0;
  std::size_t inputs_searched = 0;
  SuspectCounts mutants;
  SuspectCounts given;
  std::vector<Survivor> survivors;
  // Ready. Together they stop every survivor that is wrong. There are none unless one is.
  std::vector<Test> new_tests;
};

struct HardenOptions {
  std::uint64_t seed = 1;
  // Called from any thread.
  std::function<void(std::string_view step, std::size_t done, std::size_t all)> on_progress;
  // If it is requested, the result is incomplete and must be thrown away.
  std::stop_token stop;
};

// The testset must be ready. Throws InputError if the problem has no generator or reference, and
// DataFault if a program shows the reference to be wrong.
Hardening harden(Testset& testset, const std::vector<Suspect>& suspects,
                 const HardenOptions& options);

// Adds the new tests to the problem, as add_test does.
std::vector<Addition> save_new_tests(Testset& testset, const Hardening& hardening, bool hidden);

}  // namespace lampjudge
