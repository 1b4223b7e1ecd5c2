// Idea: the first row of presses forces the rest, so the last row gives n equations over GF(2) in
// n unknowns. Elimination finds one solution, and a quiet pattern (presses that change nothing) for
// each of the k free unknowns. Every solution is the first plus some quiet patterns; visit them all
// in Gray code order, which adds one pattern a step, and keep the one with the fewest presses.
// Complexity: O(m n^2 + n^3 + 2^k m n) time, where k is at most 20.
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

namespace {

constexpr int max_side = 32;
using Row = std::vector<std::uint8_t>;
// Lamp (row, column) is element row * max_side + column. A fixed length lets compilers vectorise.
using Grid = std::array<std::uint8_t, max_side * max_side>;

struct Board {
  int rows = 0;
  int columns = 0;
};

struct Chase {
  Grid presses{};
  Row left_wrong;  // In the last row.
};

// Presses the first row, and then below every lamp that is still wrong.
Chase chase(Board board, Grid wrong, Row next) {
  Chase result;
  for (int row = 0; row < board.rows; ++row) {
    for (int column = 0; column < board.columns; ++column) {
      if (!next[column]) continue;
      const int lamp = row * max_side + column;
      result.presses[lamp] = 1;
      wrong[lamp] ^= 1;
      if (column > 0) wrong[lamp - 1] ^= 1;
      if (column + 1 < board.columns) wrong[lamp + 1] ^= 1;
      if (row + 1 < board.rows) wrong[lamp + max_side] ^= 1;
    }
    for (int column = 0; column < board.columns; ++column)
      next[column] = wrong[row * max_side + column];
  }
  result.left_wrong = next;
  return result;
}

// Equation j says that lamp j of the last row ends right. Its last element is the right-hand side.
std::vector<Row> build_equations(Board board, const Grid& wrong) {
  std::vector<Row> equations(board.columns);
  for (int unknown = 0; unknown <= board.columns; ++unknown) {
    Row first_row(board.columns);
    if (unknown < board.columns) first_row[unknown] = 1;
    const Row effect = chase(board, unknown < board.columns ? Grid{} : wrong, first_row).left_wrong;
    for (int column = 0; column < board.columns; ++column)
      equations[column].push_back(effect[column]);
  }
  return equations;
}

// Gauss-Jordan elimination. Returns the unknown that each of the first equations now fixes.
std::vector<int> eliminate(std::vector<Row>& equations) {
  const int unknowns = std::ssize(equations);
  std::vector<int> fixed;
  for (int unknown = 0; unknown < unknowns; ++unknown) {
    const int rank = std::ssize(fixed);
    int pivot = rank;
    while (pivot < unknowns && !equations[pivot][unknown]) ++pivot;
    if (pivot == unknowns) continue;
    std::swap(equations[rank], equations[pivot]);
    for (int other = 0; other < unknowns; ++other) {
      if (other == rank || !equations[other][unknown]) continue;
      for (int term = 0; term <= unknowns; ++term) equations[other][term] ^= equations[rank][term];
    }
    fixed.push_back(unknown);
  }
  return fixed;
}

Grid fewest_presses(Grid presses, const std::vector<Grid>& quiet_patterns) {
  Grid best = presses;
  int fewest = std::accumulate(presses.begin(), presses.end(), 0);
  for (int step = 1; step < 1 << quiet_patterns.size(); ++step) {
    int changed = 0;
    for (int rest = step; rest % 2 == 0; rest /= 2) ++changed;
    const Grid& pattern = quiet_patterns[changed];
    std::uint16_t count = 0;
    for (std::size_t lamp = 0; lamp < presses.size(); ++lamp) {
      presses[lamp] ^= pattern[lamp];
      count += presses[lamp];
    }
    if (count < fewest) {
      fewest = count;
      best = presses;
    }
  }
  return best;
}

// The lamps in which the start and the target differ.
Grid read_difference(Board board) {
  Grid wrong{};
  for (int grid = 0; grid < 2; ++grid) {
    for (int row = 0; row < board.rows; ++row) {
      for (int column = 0; column < board.columns; ++column) {
        int lamp = 0;
        std::cin >> lamp;
        wrong[row * max_side + column] ^= lamp;
      }
    }
  }
  return wrong;
}

void print(Board board, const Grid& presses) {
  std::cout << std::accumulate(presses.begin(), presses.end(), 0) << '\n';
  for (int row = 0; row < board.rows; ++row) {
    for (int column = 0; column < board.columns; ++column) {
      std::cout << int{presses[row * max_side + column]}
                << (column + 1 < board.columns ? ' ' : '\n');
    }
  }
}

}  // namespace

int main() {
  Board board;
  std::cin >> board.rows >> board.columns;
  const Grid wrong = read_difference(board);

  std::vector<Row> equations = build_equations(board, wrong);
  const std::vector<int> fixed = eliminate(equations);
  for (int row = std::ssize(fixed); row < board.columns; ++row) {
    if (equations[row].back()) {  // It says 0 = 1.
      std::cout << "-1\n";
      return 0;
    }
  }

  // A first row in which the fixed unknowns copy one column of the equations.
  const auto copy_column = [&](int term) {
    Row first_row(board.columns);
    for (int row = 0; row < std::ssize(fixed); ++row) first_row[fixed[row]] = equations[row][term];
    return first_row;
  };
  std::vector<Grid> quiet_patterns;
  for (int unknown = 0; unknown < board.columns; ++unknown) {
    if (std::ranges::binary_search(fixed, unknown)) continue;
    Row first_row = copy_column(unknown);
    first_row[unknown] = 1;
    quiet_patterns.push_back(chase(board, Grid{}, first_row).presses);
  }
  const Grid any_solution = chase(board, wrong, copy_column(board.columns)).presses;
  print(board, fewest_presses(any_solution, quiet_patterns));
  return 0;
}
