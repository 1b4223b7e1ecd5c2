// Many slightly different copies of one program, built at about the cost of one.
//
// A harness reads ten bytes before the input: the number of the copy to run, and its time in ms.
// What a copy does here is only a guess at what it would do if it were built as a submission is.
#pragma once

#include <atomic>
#include <set>

#include "explain/outline.hpp"
#include "explain/probes.hpp"

namespace lampjudge {

// Safe to use from many threads.
class Variants {
 public:
  // How many copies of a program can be built and run in about two seconds.
  static std::size_t room_for(const Outline& outline);

  // Each of `texts` stands in for the source's main file. Those that do not compile are left out.
  Variants(const Prober& prober, const Source& source, const std::vector<std::string>& texts);

  // That copy's output, if it ends normally and in time.
  std::optional<Blob> run(std::size_t which, const Test& test, Duration time,
                          const std::stop_token& stop);
  // By the slow runs, as in diff/budget.hpp.
  Duration spent() const { return Duration(spent_); }

 private:
  Testset& testset_;
  Language language_;
  std::set<std::size_t> built_;
  std::optional<Side> side_;
  std::atomic<Duration::rep> spent_ = 0;
};

}  // namespace lampjudge
