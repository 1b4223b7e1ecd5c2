// Finds the line at which a program crashes, or does something undefined.
#pragma once

#include "base/lazy.hpp"
#include "explain/explanation.hpp"

namespace lampjudge {

// The source and the build must outlive it.
class FaultFinder {
 public:
  FaultFinder(Testset& testset, const Source& source, const Build& build);

  // Compiles a C or C++ source with AddressSanitizer and UndefinedBehaviorSanitizer, if that has
  // not been done. `find` calls it too.
  void prepare();

  // Runs a C or C++ program on the test again, confined. Of any other, it reads the traceback in
  // the result's evidence. Nothing for a hidden test.
  std::optional<Finding> find(const Test& test, const TestResult& result,
                              const std::stop_token& stop);

 private:
  std::optional<Build> build_sanitized();
  std::string run_out_of_memory(const Test& test, const std::stop_token& stop) const;
  std::string resolve_frames(std::string_view report, const Build& sanitized) const;

  Testset& testset_;
  const Source& source_;
  const Build& build_;
  Language sanitized_language_;
  Lazy<std::optional<Build>> sanitized_;
};

}  // namespace lampjudge
