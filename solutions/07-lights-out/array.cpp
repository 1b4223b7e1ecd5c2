// Try each of the 64 first rows of presses. Below it, press under every lamp that is still lit.
// Exactly one first row leaves the last row dark as well.
// Time O(2^n m n), memory O(m n), for m = 5 rows and n = 6 columns.
#include <array>
#include <cstdio>

constexpr int rows = 5;
constexpr int columns = 6;
using Row = std::array<int, columns>;  // One element, 0 or 1, per lamp.
using Grid = std::array<Row, rows>;

void press(Grid& lamps, int row, int column) {
  lamps[row][column] ^= 1;
  if (row > 0) lamps[row - 1][column] ^= 1;
  if (row + 1 < rows) lamps[row + 1][column] ^= 1;
  if (column > 0) lamps[row][column - 1] ^= 1;
  if (column + 1 < columns) lamps[row][column + 1] ^= 1;
}

// Fills in the presses below the first row. `lamps` is a copy, so each try starts afresh.
bool chase(Grid lamps, Grid& presses) {
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (row > 0) presses[row][column] = lamps[row - 1][column];
      if (presses[row][column]) press(lamps, row, column);
    }
  }
  return lamps == Grid{};
}

// Steps to the next first row, as in counting in binary. Returns false after the last.
bool next_choice(Row& first_row) {
  for (int& pressed : first_row) {
    pressed ^= 1;
    if (pressed) return true;
  }
  return false;
}

int main() {
  Grid lamps{};
  for (Row& row : lamps) {
    for (int& lamp : row) {
      if (std::scanf("%d", &lamp) != 1) return 1;
    }
  }
  Grid presses{};
  while (!chase(lamps, presses)) next_choice(presses[0]);
  for (const Row& row : presses) {
    for (int column = 0; column < columns; ++column) {
      std::printf("%d%c", row[column], column + 1 < columns ? ' ' : '\n');
    }
  }
}
