// The generators' random source. It gives the same numbers everywhere, which the standard
// distributions do not, and it records its draws so that the judge can replay smaller ones.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

namespace lj {

// Each draw as its distance from the low end of its range, so 0 is always the simplest choice.
using Draws = std::vector<std::uint64_t>;

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // Replays `draws`. One that is too large is clamped, and draws past the end are 0.
  explicit Random(Draws draws) : replay_(std::move(draws)) {}

  // A number from `low` to `high`, both included. It shrinks towards `low`.
  long long between(long long low, long long high) {
    if (low > high) throw std::invalid_argument("Random::between was given an empty range");
    const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
    const std::uint64_t offset = draw(span, span == UINT64_MAX ? next() : next() % (span + 1));
    return low + offset;  // Unsigned, so it wraps and cannot overflow.
  }

  // True with the given probability. It shrinks towards false.
  bool chance(int percent) { return draw(1, static_cast<int>(next() % 100) < percent) == 1; }

  const Draws& draws() const { return draws_; }

 private:
  std::uint64_t draw(std::uint64_t most, std::uint64_t fresh) {
    const std::size_t index = draws_.size();
    if (replay_) fresh = index < replay_->size() ? std::min((*replay_)[index], most) : 0;
    return draws_.emplace_back(fresh);
  }

  // SplitMix64 (Steele, Lea and Flood, 2014).
  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }

  std::uint64_t state_ = 0;
  std::optional<Draws> replay_;
  Draws draws_;
};

}  // namespace lj
