// Picks few tests from many, so that each program is stopped in each stratum where it must be.
#pragma once

#include <functional>
#include <mutex>
#include <set>
#include <vector>

#include "authoring/case_pool.hpp"

namespace lampjudge {

class TestChoice {
 public:
  struct Candidate {
    Test test;
    bool is_required = false;
    std::set<std::size_t> stops;
  };

  // An input that was offered before is passed over.
  void offer(const Test& test, bool is_required);

  // Asks `stops` of each candidate in those strata. Call it from any thread, once all are offered.
  void note_stops(std::size_t program, const std::set<Stratum>& strata,
                  const std::function<bool(const Test&)>& stops);

  // From the smallest to the largest.
  std::vector<Candidate> chosen() const;

 private:
  std::vector<Candidate> candidates_;
  std::mutex mutex_;
};

}  // namespace lampjudge
