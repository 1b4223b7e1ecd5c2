// Idea: pack a row into 64-bit words, so that one step of the chase is p ^ p<<1 ^ p>>1 with carries
// between words. Each press of the first row has an effect on the last row, and these effects obey
// a recurrence, so only the first needs a chase. The matrix of effects is symmetric: each effect is
// also an equation, and Gaussian elimination adds those 64 terms at a time.
// Complexity: O((m n + n^3) / 64) time, O(n^2) bits of memory.
#include <bit>
#include <cstdint>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace {

using Word = std::uint64_t;
// Lamp j is bit j % 64 of word j / 64. There is room for bit n, an equation's right-hand side.
using Row = std::vector<Word>;

bool bit(const Row& row, int index) { return (row[index / 64] >> (index % 64)) & 1; }
void flip(Row& row, int index) { row[index / 64] ^= Word{1} << (index % 64); }

// sum ^= row<<1 ^ row>>1, without the bit that leaves the board.
void add_neighbours(Row& sum, const Row& row, int columns) {
  Word carry = 0;
  for (std::size_t word = 0; word < row.size(); ++word) {
    const Word next = word + 1 < row.size() ? row[word + 1] : 0;
    sum[word] ^= (row[word] << 1 | carry) ^ (row[word] >> 1 | next << 63);
    carry = row[word] >> 63;
  }
  sum.back() &= (Word{1} << (columns % 64)) - 1;
}

// The presses that the chase asks of the row below the board, if each word should become `wanted`.
Row chase(Row presses, int rows, int columns, Word wanted) {
  Row above(presses.size());
  for (int row = 0; row < rows; ++row) {
    for (std::size_t word = 0; word < above.size(); ++word) above[word] ^= presses[word] ^ wanted;
    add_neighbours(above, presses, columns);
    std::swap(above, presses);
  }
  return presses;
}

// Press j+1 is the neighbours of press j without press j-1, and the chase keeps that relation.
std::vector<Row> build_equations(int rows, int columns) {
  const Row nothing(columns / 64 + 1);
  Row corner = nothing;
  flip(corner, 0);
  const Row left_dark = chase(nothing, rows, columns, ~Word{0});
  Row effect = chase(corner, rows, columns, 0);
  Row previous = nothing;
  std::vector<Row> equations;
  for (int column = 0; column < columns; ++column) {
    equations.push_back(effect);
    if (bit(left_dark, column)) flip(equations.back(), columns);
    add_neighbours(previous, effect, columns);
    std::swap(previous, effect);
  }
  return equations;
}

// Entry j of the result is an equation whose first unknown is j, or is empty if j is free.
std::vector<Row> eliminate(std::vector<Row> equations, int columns) {
  std::vector<Row> pivots(columns);
  for (Row& equation : equations) {
    for (int column = 0; column < columns; ++column) {
      if (!bit(equation, column)) continue;
      if (pivots[column].empty()) {
        pivots[column] = std::move(equation);
        break;
      }
      const Row& pivot = pivots[column];
      for (std::size_t word = column / 64; word < pivot.size(); ++word)
        equation[word] ^= pivot[word];
    }
  }
  return pivots;
}

}  // namespace

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  const std::vector<Row> pivots = eliminate(build_equations(rows, columns), columns);

  // Substitute backwards. Bit n is set so that the right-hand side joins in the parity.
  Row presses(columns / 64 + 1);
  flip(presses, columns);
  std::string answer(columns, '0');
  for (int column = columns - 1; column >= 0; --column) {
    Word terms = 0;
    for (std::size_t word = 0; word < pivots[column].size(); ++word)
      terms ^= pivots[column][word] & presses[word];
    if (std::popcount(terms) % 2 == 1) {
      flip(presses, column);
      answer[column] = '1';
    }
  }
  std::cout << answer << '\n';
  return 0;
}
