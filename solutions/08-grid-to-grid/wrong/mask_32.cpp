// Known mistake: it builds the mask of a whole row with a 32-bit shift, which is undefined for 32
// columns. What x86-64 and AArch64 do is written out here: they take the count modulo 32.
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

using Mask = std::uint64_t;
using Grid = std::vector<Mask>;

int rows;
int columns;

// The presses, and after them the lamps that stay wrong in the last row.
Grid chase(const Grid& wrong, Mask first_row) {
  const Mask whole_row = (Mask{1} << columns) - 1;
  Grid presses{first_row};
  for (int row = 0; row < rows; ++row) {
    const Mask pressed = presses[row];
    const Mask above = row > 0 ? presses[row - 1] : 0;
    presses.push_back((wrong[row] ^ above ^ pressed ^ pressed << 1 ^ pressed >> 1) & whole_row);
  }
  return presses;
}

int count(const Grid& presses) {
  int total = 0;
  for (int row = 0; row < rows; ++row) total += std::popcount(presses[row]);
  return total;
}

void add(Grid& sum, const Grid& grid) {
  for (int row = 0; row <= rows; ++row) sum[row] ^= grid[row];
}

Grid reduce(Grid grid, const std::vector<Grid>& basis) {
  for (const Grid& other : basis) {
    if (grid[rows] & std::bit_floor(other[rows])) add(grid, other);
  }
  return grid;
}

int main() {
  std::cin >> rows >> columns;
  Grid wrong(rows);
  for (int line = 0; line < 2 * rows; ++line) {
    for (int column = 0; column < columns; ++column) {
      Mask lamp = 0;
      std::cin >> lamp;
      wrong[line % rows] ^= lamp << column;
    }
  }
  for (Mask& row : wrong) row &= (1U << (columns % 32)) - 1;

  std::vector<Grid> basis;
  std::vector<Grid> quiet;
  for (int column = 0; column < columns; ++column) {
    const Grid grid = reduce(chase(Grid(rows), Mask{1} << column), basis);
    (grid[rows] == 0 ? quiet : basis).push_back(grid);
  }
  Grid best = reduce(chase(wrong, 0), basis);
  if (best[rows] != 0) {
    std::cout << "-1\n";
    return 0;
  }
  Grid presses = best;
  int fewest = count(best);
  for (unsigned step = 1; step < 1U << quiet.size(); ++step) {
    add(presses, quiet[std::countr_zero(step)]);
    if (count(presses) < fewest) {
      best = presses;
      fewest = count(best);
    }
  }

  std::cout << count(best) << '\n';
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      std::cout << (best[row] >> column & 1) << (column + 1 < columns ? ' ' : '\n');
    }
  }
}
