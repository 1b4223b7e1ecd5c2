#include "baselines.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include <NTL/GF2X.h>
#include <m4ri/m4ri.h>

namespace bench {
namespace {

using Word = std::uint64_t;
using Matrix = std::unique_ptr<mzd_t, decltype(&mzd_free)>;

// Lamp j is bit j % 64 of word 1 + j / 64. The first and last words stay zero.
struct Row {
  explicit Row(int length) : columns(length), words(length / 64 + 3) {}

  bool at(int column) const { return (words[1 + column / 64] >> (column % 64)) & 1; }
  void set(int column) { words[1 + column / 64] |= Word{1} << (column % 64); }

  // Adds the neighbours of `row`, the part `itself` of that row, and `constant`, to each word.
  void add(const Row& row, Word itself, Word constant) {
    const Word* from = row.words.data();
    for (std::size_t at = 1; at + 1 < words.size(); ++at) {
      words[at] ^= (from[at] << 1 | from[at - 1] >> 63) ^ (from[at] >> 1 | from[at + 1] << 63) ^
                   (from[at] & itself) ^ constant;
    }
    words[1 + columns / 64] &= (Word{1} << (columns % 64)) - 1;
  }

  int columns;
  std::vector<Word> words;
};

// The presses asked of the row below the board, if each word should become `wanted`.
Row chase(Row presses, int rows, Word wanted) {
  Row above(presses.columns);
  for (int row = 0; row < rows; ++row) {
    above.add(presses, ~Word{0}, wanted);
    std::swap(above, presses);
  }
  return presses;
}

// F[count+1] at `step`, by doubling.
NTL::GF2X fibonacci(unsigned count, const NTL::GF2X& step) {
  NTL::GF2X current;
  NTL::GF2X next(1);
  for (int bit = std::bit_width(count); bit-- > 0;) {
    const bool add_one = (count >> bit) & 1;
    const NTL::GF2X odd = NTL::sqr(current + next);
    const NTL::GF2X even = step * NTL::sqr(add_one ? next : current);
    current = add_one ? odd : even;
    next = add_one ? even : odd;
  }
  return next;
}

}  // namespace

std::string solve_with_m4ri(Shape shape) {
  const int columns = shape.columns;
  Row corner(columns);
  corner.set(0);
  Row effect = chase(corner, shape.rows, 0);
  Row previous(columns);
  const Row left_dark = chase(Row(columns), shape.rows, ~Word{0});
  const Matrix equations(mzd_init(columns, columns), mzd_free);
  const Matrix solution(mzd_init(columns, 1), mzd_free);
  for (int column = 0; column < columns; ++column) {
    std::copy_n(&effect.words[1], equations->width, mzd_row(equations.get(), column));
    mzd_write_bit(solution.get(), column, 0, left_dark.at(column));
    previous.add(effect, 0, 0);
    std::swap(previous, effect);
  }
  mzd_solve_left(equations.get(), solution.get(), 0, 0);
  std::string first_row;
  for (int column = 0; column < columns; ++column)
    first_row += mzd_read_bit(solution.get(), column, 0) ? '1' : '0';
  return first_row;
}

Milliseconds time_ntl_gcd(Shape shape) {
  const NTL::GF2X variable(NTL::INIT_MONO, 1);
  const NTL::GF2X value = fibonacci(shape.rows, variable + 1);
  const NTL::GF2X modulus = fibonacci(shape.columns, variable);
  NTL::GF2X gcd;
  NTL::GF2X of_value;
  NTL::GF2X of_modulus;
  return best_time([&] { NTL::XGCD(gcd, of_value, of_modulus, value, modulus); });
}

bool lights_board(Shape shape, const std::string& first_row) {
  if (std::ssize(first_row) != shape.columns) return false;
  Row presses(shape.columns);
  for (int column = 0; column < shape.columns; ++column) {
    if (first_row[column] == '1') presses.set(column);
  }
  return chase(presses, shape.rows, ~Word{0}).words == Row(shape.columns).words;
}

}  // namespace bench
