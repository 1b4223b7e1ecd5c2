// The first row of presses forces the rest: press under each lamp that is still dark. So every
// press is an XOR of first-row presses and a constant. Chase those formulas down the grid, ask that
// the row below the last needs no press, and solve those n equations by Gaussian elimination.
// Time O(m n^2 + n^3), memory O(m n).
#include <cstdio>
#include <utility>
#include <vector>

using Row = std::vector<char>;  // One element, 0 or 1, per lamp.
using Grid = std::vector<Row>;

// Element i says whether first-row press i is in the XOR. The last element is the constant.
using Formula = std::vector<int>;

void add_to(Formula& sum, const Formula& term) {
  for (std::size_t index = 0; index < sum.size(); ++index) sum[index] ^= term[index];
}

// The presses that the row below the last would need. All of them must come to 0.
std::vector<Formula> chase_formulas(int rows, int columns) {
  std::vector<Formula> above(columns, Formula(columns + 1));
  std::vector<Formula> current = above;
  for (int column = 0; column < columns; ++column) current[column][column] = 1;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      Formula& below = above[column];  // The row above is not needed again.
      add_to(below, current[column]);
      if (column > 0) add_to(below, current[column - 1]);
      if (column + 1 < columns) add_to(below, current[column + 1]);
      below[columns] ^= 1;
    }
    std::swap(above, current);
  }
  return current;
}

// Gauss-Jordan elimination. A solution always exists; presses that are free are left out.
Row solve(std::vector<Formula> equations) {
  const int columns = equations.size();
  std::vector<int> pivots;  // The unknown that each finished equation gives.
  for (int unknown = 0; unknown < columns; ++unknown) {
    const int rank = pivots.size();
    int found = rank;
    while (found < columns && !equations[found][unknown]) ++found;
    if (found == columns) continue;
    std::swap(equations[rank], equations[found]);
    for (int other = 0; other < columns; ++other) {
      if (other != rank && equations[other][unknown]) add_to(equations[other], equations[rank]);
    }
    pivots.push_back(unknown);
  }
  Row first_row(columns);
  for (std::size_t index = 0; index < pivots.size(); ++index) {
    first_row[pivots[index]] = equations[index][columns];
  }
  return first_row;
}

void press(Grid& lamps, int row, int column) {
  const int rows = lamps.size();
  const int columns = lamps[0].size();
  lamps[row][column] ^= 1;
  if (row > 0) lamps[row - 1][column] ^= 1;
  if (row + 1 < rows) lamps[row + 1][column] ^= 1;
  if (column > 0) lamps[row][column - 1] ^= 1;
  if (column + 1 < columns) lamps[row][column + 1] ^= 1;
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
  Grid lamps(rows, Row(columns));
  Grid presses = lamps;
  presses[0] = solve(chase_formulas(rows, columns));
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (row > 0) presses[row][column] = !lamps[row - 1][column];
      if (presses[row][column]) press(lamps, row, column);
    }
  }
  print_presses(presses);
}
