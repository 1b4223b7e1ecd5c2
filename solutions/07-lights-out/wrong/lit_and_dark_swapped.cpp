// Known mistake: 0 is taken for lit, so the presses light the grid.
#include <array>
#include <cstdio>

constexpr int rows = 5;
constexpr int columns = 6;
using Grid = std::array<unsigned, rows>;

unsigned spread(unsigned presses) {
  return (presses ^ (presses << 1) ^ (presses >> 1)) & ((1U << columns) - 1);
}

bool chase(Grid lamps, unsigned first, Grid& presses) {
  for (int row = 0; row < rows; ++row) {
    presses[row] = row == 0 ? first : lamps[row - 1];
    if (row > 0) lamps[row - 1] ^= presses[row];
    lamps[row] ^= spread(presses[row]);
    if (row + 1 < rows) lamps[row + 1] ^= presses[row];
  }
  return lamps[rows - 1] == 0;
}

int main() {
  Grid lamps{};
  for (unsigned& row : lamps) {
    for (int column = 0; column < columns; ++column) {
      unsigned lit = 0;
      if (std::scanf("%u", &lit) != 1) return 1;
      row |= (lit ^ 1) << column;
    }
  }
  Grid presses{};
  for (unsigned first = 0; first < 1U << columns; ++first) {
    if (chase(lamps, first, presses)) break;
  }
  for (const unsigned row : presses) {
    for (int column = 0; column < columns; ++column) std::printf("%u ", (row >> column) & 1);
    std::putchar('\n');
  }
}
