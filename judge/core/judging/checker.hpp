// Decides whether an output is right.
#pragma once

#include <memory>

#include "judging/engine.hpp"
#include "judging/result.hpp"
#include "judging/runner.hpp"

namespace lampjudge {

// Who wrote an output. A person may separate bits by commas, or not at all.
enum class Writer { program, person };

// A solution's run on a test, and the verdict on it.
struct CheckedRun {
  Run run;
  Check check;
};

// Safe to use from many threads.
class Checker {
 public:
  virtual ~Checker() = default;
  // Throws DataFault if the checker fails, or finds the test's answer at fault.
  virtual Check check(const Test& test, const Blob& output, Writer writer) = 0;
  // The same for a program's output. A bare line number would be taken for the source's.
  Check check_printed(const Test& test, const Blob& output);
  // Runs the solution and checks its output. If the checker throws, the run is still in `seen`.
  virtual void run_and_check(const Runner& runner, const Test& test, const std::stop_token& stop,
                             CheckedRun& seen);
};

// Builds the problem's checker program, if it has one.
std::unique_ptr<Checker> make_checker(Engine& engine, const Problem& problem);

// The check for a problem with one right answer.
// By default the same tokens in the same order pass, whatever white space lies between them.
Check compare_tokens(const Blob& output, const Blob& answer, const Comparison& comparison = {});

// A checker in the manner of testlib and Codeforces: `checker INPUT OUTPUT ANSWER`.
std::unique_ptr<Checker> make_testlib_checker(Engine& engine, const Problem& problem);

}  // namespace lampjudge
