// Idea: the first row of presses forces the rest, and which lamps of the last row stay dark depends
// on it linearly over GF(2). Chase once with no press in the first row and once for each single
// press; that gives n equations in n unknowns, which Gaussian elimination solves.
// Complexity: O(m n^2 + n^3) time, O(n^2) memory.
#include <cstdint>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace {

using Row = std::vector<std::uint8_t>;

// Presses below every lamp that differs from `wanted`, and returns the presses that this asks of
// the row below the board.
Row chase(Row presses, int rows, std::uint8_t wanted) {
  const int columns = std::ssize(presses);
  Row above(columns);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      std::uint8_t lamp = above[column] ^ presses[column];
      if (column > 0) lamp ^= presses[column - 1];
      if (column + 1 < columns) lamp ^= presses[column + 1];
      above[column] = lamp ^ wanted;
    }
    std::swap(above, presses);
  }
  return presses;
}

// Each equation is its coefficients and then its right-hand side. Free unknowns are left at 0.
Row solve(std::vector<Row> equations) {
  const int unknowns = std::ssize(equations);
  std::vector<int> pivot_columns;
  for (int column = 0; column < unknowns; ++column) {
    const int rank = std::ssize(pivot_columns);
    int pivot = rank;
    while (pivot < unknowns && !equations[pivot][column]) ++pivot;
    if (pivot == unknowns) continue;
    std::swap(equations[rank], equations[pivot]);
    for (int other = 0; other < unknowns; ++other) {
      if (other == rank || !equations[other][column]) continue;
      for (int term = column; term <= unknowns; ++term)
        equations[other][term] ^= equations[rank][term];
    }
    pivot_columns.push_back(column);
  }
  Row solution(unknowns);
  for (int row = 0; row < std::ssize(pivot_columns); ++row)
    solution[pivot_columns[row]] = equations[row][unknowns];
  return solution;
}

}  // namespace

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;

  std::vector<Row> equations(columns);
  for (int unknown = 0; unknown <= columns; ++unknown) {
    // The last round presses nothing and lights the board: it gives the right-hand sides.
    Row first_row(columns);
    if (unknown < columns) first_row[unknown] = 1;
    const Row below = chase(first_row, rows, unknown == columns);
    for (int column = 0; column < columns; ++column) equations[column].push_back(below[column]);
  }

  std::string answer;
  for (const std::uint8_t pressed : solve(std::move(equations))) answer += pressed ? '1' : '0';
  std::cout << answer << '\n';
  return 0;
}
