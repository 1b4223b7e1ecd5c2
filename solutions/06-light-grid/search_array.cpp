// Try each first row of presses. Below it, press under every lamp that is still dark, and see
// whether the last row comes out lit. A wide grid is turned first, to make its first row short.
// Time O(2^s m n), where s is the shorter side; memory O(m n).
#include <cstdio>
#include <vector>

using Row = std::vector<char>;  // One element, 0 or 1, per lamp.
using Grid = std::vector<Row>;

void press(Grid& lamps, int row, int column) {
  const int rows = lamps.size();
  const int columns = lamps[0].size();
  lamps[row][column] ^= 1;
  if (row > 0) lamps[row - 1][column] ^= 1;
  if (row + 1 < rows) lamps[row + 1][column] ^= 1;
  if (column > 0) lamps[row][column - 1] ^= 1;
  if (column + 1 < columns) lamps[row][column + 1] ^= 1;
}

// Fills in the presses below the first row, and says whether they light the last row too.
bool chase(Grid& presses, Grid& lamps) {
  const int rows = lamps.size();
  const int columns = lamps[0].size();
  for (Row& row : lamps) row.assign(columns, 0);  // Each try starts from a dark grid.
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (row > 0) presses[row][column] = !lamps[row - 1][column];
      if (presses[row][column]) press(lamps, row, column);
    }
  }
  for (const char lit : lamps.back()) {
    if (!lit) return false;
  }
  return true;
}

// Steps to the next first row, as in counting in binary. Returns false after the last.
bool next_choice(Row& first_row) {
  for (char& pressed : first_row) {
    pressed ^= 1;
    if (pressed) return true;
  }
  return false;
}

Grid transposed(const Grid& grid) {
  Grid result(grid[0].size());
  for (const Row& row : grid) {
    for (std::size_t column = 0; column < row.size(); ++column)
      result[column].push_back(row[column]);
  }
  return result;
}

void print_presses(const Grid& presses) {
  int count = 0;
  std::vector<char> text;
  for (const Row& row : presses) {
    for (const char pressed : row) {
      count += pressed;
      text.push_back('0' + pressed);
      text.push_back(' ');
    }
    text.back() = '\n';
  }
  std::printf("%d\n", count);
  std::fwrite(text.data(), 1, text.size(), stdout);
}

int main() {
  int rows = 0;
  int columns = 0;
  if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
  const bool turned = columns > rows;
  Grid lamps(rows, Row(columns));
  if (turned) lamps = transposed(lamps);
  Grid presses = lamps;
  while (!chase(presses, lamps)) next_choice(presses[0]);  // A solution always exists.
  print_presses(turned ? transposed(presses) : presses);
}
