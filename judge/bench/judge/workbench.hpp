// A temporary folder with a cache of its own, in which commands are timed.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace lampjudge {

using Words = std::vector<std::string>;

struct Timing {
  double seconds = 0;
  double seconds_to_output = 0;  // Until it first printed, as `submit` does at the verdict.
  std::string output;
  Bytes own_memory = 0;  // The command's peak, without its children's.
};

struct Spawn {
  std::string input = "/dev/null";
  int status = 0;      // Any other is an error: a figure must come from a run that did its job.
  bool watch = false;  // For `seconds_to_output` and `own_memory`. It takes a little CPU time.
};

// Makes the folder the working one.
class Workbench {
 public:
  Workbench();

  Timing run(const Words& words, const Spawn& spawn = {}) const;
  Timing judge(Words arguments, const Spawn& spawn = {}) const;
  void empty_cache() const;

  // Small inputs of problem 5 that have one right answer, with those answers.
  void write_tests(const fs::path& folder, int count,
                   const std::string& answer_ending = ".ans") const;

 private:
  TemporaryFolder folder_;
};

// The median of each measurement. They take turns, so that a drift in speed touches all alike.
std::vector<double> medians(int rounds, const std::vector<std::function<double()>>& measurements);

std::string show_seconds(double seconds);

// The parts of the benchmark.
void measure_peers(Workbench& bench);
void measure_breadth(Workbench& bench);
void measure_workloads(Workbench& bench);
void measure_kits(Workbench& bench);
void measure_forms(Workbench& bench);

}  // namespace lampjudge
