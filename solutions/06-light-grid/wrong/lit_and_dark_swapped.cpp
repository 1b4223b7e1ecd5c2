// Known mistake: the chase darkens the lamps, which are dark already.
#include <bit>
#include <cstdio>
#include <utility>
#include <vector>

unsigned spread(unsigned presses, int columns) {
  return (presses ^ (presses << 1) ^ (presses >> 1)) & ((1U << columns) - 1);
}

// Returns the lamps left wrong in the last row.
unsigned chase(unsigned first, int columns, std::vector<unsigned>& presses) {
  const unsigned target = 0;
  unsigned from_above = 0;
  unsigned next = first;
  for (unsigned& row : presses) {
    row = next;
    next = target ^ from_above ^ spread(row, columns);
    from_above = row;
  }
  return next;
}

// The first row that counting up from 0 would find, but found by elimination.
unsigned find_first_row(int columns, std::vector<unsigned>& presses) {
  std::vector<std::pair<unsigned, unsigned>> basis;
  const auto reduce = [&](unsigned first, unsigned effect) {
    for (const auto& [known_first, known_effect] : basis) {
      if ((effect ^ known_effect) >= effect) continue;
      first ^= known_first;
      effect ^= known_effect;
    }
    return std::pair(first, effect);
  };
  const unsigned leftover = chase(0, columns, presses);
  for (unsigned first = 1; first < 1U << columns; first *= 2) {
    basis.push_back(reduce(first, chase(first, columns, presses) ^ leftover));
  }
  return reduce(0, leftover).first;
}

int main() {
  int rows = 0;
  int columns = 0;
  if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
  std::vector<unsigned> presses(rows);
  if (chase(find_first_row(columns, presses), columns, presses) != 0) {
    std::puts("-1");
    return 0;
  }
  int count = 0;
  for (const unsigned row : presses) count += std::popcount(row);
  std::printf("%d\n", count);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      std::fputs((presses[row] >> column) & 1 ? "1 " : "0 ", stdout);
    }
    std::putchar('\n');
  }
}
