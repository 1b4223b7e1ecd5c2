// Generated inputs with their answers, made once for a search of many programs.
#pragma once

#include <bit>
#include <compare>
#include <string>
#include <vector>

#include "diff/input_maker.hpp"

namespace lampjudge {

inline constexpr long long largest_small_size = 300;

// The inputs of one group whose sizes lie within a factor of four: 1, 2 to 7, 8 to 31, and so on.
struct Stratum {
  explicit Stratum(const Test& test)
      : scale(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(test.size))) / 2),
        group(test.group) {}

  auto operator<=>(const Stratum&) const = default;

  int scale;
  std::string group;
};

// Ready tests in the order of their strata, each with its recipe, and none like another or like one
// of the ready problem's. Many are small, and a few are of every size up to the limit.
std::vector<Test> make_case_pool(Testset& testset, InputMaker& generator, std::size_t small_cases,
                                 std::uint64_t seed);

// The pool's tests at the ends that the ready problem's own do not reach: the smallest inputs, and
// the largest of each group. Mistakes gather there that no mutant imitates, such as a special case.
// The pool must not be empty.
std::vector<Test> missing_edges(const Problem& problem, const std::vector<Test>& pool);

}  // namespace lampjudge
