#include "authoring/test_choice.hpp"

#include <algorithm>
#include <tuple>

namespace lampjudge {

void TestChoice::offer(const Test& test, bool is_required) {
  const auto is_same = [&](const Candidate& known) { return known.test.input == test.input; };
  if (std::ranges::none_of(candidates_, is_same)) candidates_.push_back({test, is_required});
}

void TestChoice::note_stops(std::size_t program, const std::set<Stratum>& strata,
                            const std::function<bool(const Test&)>& stops) {
  for (Candidate& candidate : candidates_) {
    if (!strata.contains(Stratum(candidate.test)) || !stops(candidate.test)) continue;
    const std::scoped_lock lock(mutex_);
    candidate.stops.insert(program);
  }
}

// Greedily: the candidate that stops the most of those still passing, and of equals the smallest.
std::vector<TestChoice::Candidate> TestChoice::chosen() const {
  std::vector<Candidate> chosen;
  const auto worth = [](const Candidate& one) {
    return std::tuple(one.is_required, one.stops.size(), -one.test.size, ~one.test.input.size());
  };
  for (std::vector<Candidate> left = candidates_; !left.empty();) {
    const auto best = std::ranges::max_element(left, {}, worth);
    if (!best->is_required && best->stops.empty()) break;
    best->is_required = false;
    const Candidate& taken = chosen.emplace_back(candidates_[best - left.begin()]);
    for (Candidate& other : left) {
      if (Stratum(other.test) != Stratum(taken.test)) continue;
      for (const std::size_t program : taken.stops) other.stops.erase(program);
    }
  }
  std::ranges::stable_sort(chosen, {}, [](const Candidate& one) { return one.test.size; });
  return chosen;
}

}  // namespace lampjudge
