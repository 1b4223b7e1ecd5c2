// Count through the first rows of presses. A row of presses p toggles p ^ p<<1 ^ p>>1 in its own
// row, and the lamps still dark there are the next row of presses. A wide grid is turned first, to
// make its first row short.
// Time O(2^s l), where s is the shorter side and l the longer; memory O(m n) for the text.
#include <bit>
#include <cstdint>
#include <cstdio>
#include <vector>

using Row = std::uint64_t;  // Column i is bit i.

// Fills in the presses that `first` forces, and says whether they light the last row too.
bool chase(Row first, Row all_lamps, std::vector<Row>& presses) {
  Row above = 0;
  Row current = first;
  for (Row& row : presses) {
    row = current;
    current = ~(above ^ row ^ (row << 1) ^ (row >> 1)) & all_lamps;
    above = row;
  }
  return current == 0;
}

void print_presses(const std::vector<Row>& presses, int rows, int columns, bool turned) {
  int count = 0;
  for (const Row row : presses) count += std::popcount(row);
  std::vector<char> text;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Row shifted = turned ? presses[column] >> row : presses[row] >> column;
      text.push_back('0' + (shifted & 1));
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
  const Row all_lamps = (Row{1} << (turned ? rows : columns)) - 1;
  std::vector<Row> presses(turned ? columns : rows);
  Row first = 0;
  while (!chase(first, all_lamps, presses)) ++first;  // A solution always exists.
  print_presses(presses, rows, columns, turned);
}
