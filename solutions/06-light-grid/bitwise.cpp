// A row of presses p toggles p ^ p<<1 ^ p>>1 in its own row, and the lamps still dark there are the
// next row of presses. Chasing an empty first row leaves some lamps of the last row dark, and each
// first-row press changes that leftover in a fixed way. Reduce those n effects to a basis, and use
// it to cancel the leftover: Gaussian elimination, with one word for each vector.
// Time O(m n + n^2), memory O(m n) for the text.
#include <bit>
#include <cstdint>
#include <cstdio>
#include <vector>

using Row = std::uint64_t;  // Column i is bit i.

// Fills in the presses that `first` forces, and returns the lamps left dark in the last row.
Row chase(Row first, Row all_lamps, std::vector<Row>& presses) {
  Row above = 0;
  Row current = first;
  for (Row& row : presses) {
    row = current;
    current = ~(above ^ row ^ (row << 1) ^ (row >> 1)) & all_lamps;
    above = row;
  }
  return current;
}

struct Move {
  Row first;   // Presses in the first row.
  Row effect;  // What they toggle in the last, once chased.
};

// Clears each basis move's lowest bit from the effect. No later move of the basis has that bit.
Move reduce(Move move, const std::vector<Move>& basis) {
  for (const Move& known : basis) {
    if ((move.effect >> std::countr_zero(known.effect)) & 1) {
      move.first ^= known.first;
      move.effect ^= known.effect;
    }
  }
  return move;
}

void print_presses(const std::vector<Row>& presses, int rows, int columns) {
  int count = 0;
  for (const Row row : presses) count += std::popcount(row);
  std::vector<char> text;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      text.push_back('0' + ((presses[row] >> column) & 1));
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
  const Row all_lamps = (Row{1} << columns) - 1;
  std::vector<Row> presses(rows);
  const Row leftover = chase(0, all_lamps, presses);
  std::vector<Move> basis;
  for (int column = 0; column < columns; ++column) {
    const Row first = Row{1} << column;
    const Move move = reduce({first, chase(first, all_lamps, presses) ^ leftover}, basis);
    if (move.effect != 0) basis.push_back(move);
  }
  chase(reduce({0, leftover}, basis).first, all_lamps, presses);  // A solution always exists.
  print_presses(presses, rows, columns);
}
