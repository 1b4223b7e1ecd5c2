// Count through the 64 first rows of presses. A row of presses p toggles p ^ p<<1 ^ p>>1 in its own
// row, and the lamps still lit there are the next row of presses.
// Time O(2^n m), memory O(m), for m = 5 rows and n = 6 columns.
#include <array>
#include <cstdint>
#include <cstdio>

constexpr int rows = 5;
constexpr int columns = 6;
using Row = std::uint64_t;  // Column i is bit i.
using Grid = std::array<Row, rows>;
constexpr Row all_lamps = (Row{1} << columns) - 1;

// Fills in the presses that `first` forces, and says whether they darken the last row too.
bool chase(const Grid& lamps, Row first, Grid& presses) {
  Row above = 0;
  Row current = first;
  for (int row = 0; row < rows; ++row) {
    presses[row] = current;
    current = (lamps[row] ^ above ^ current ^ (current << 1) ^ (current >> 1)) & all_lamps;
    above = presses[row];
  }
  return current == 0;
}

int main() {
  Grid lamps{};
  for (Row& row : lamps) {
    for (int column = 0; column < columns; ++column) {
      int lit = 0;
      if (std::scanf("%d", &lit) != 1) return 1;
      row |= static_cast<Row>(lit) << column;
    }
  }
  Grid presses{};
  Row first = 0;
  while (!chase(lamps, first, presses)) ++first;
  for (const Row row : presses) {
    for (int column = 0; column < columns; ++column) {
      std::putchar('0' + ((row >> column) & 1));
      std::putchar(column + 1 < columns ? ' ' : '\n');
    }
  }
}
