// Known mistake: it shifts each word by itself, with no carry between words.
#include <cstdint>
#include <iostream>
#include <utility>
#include <vector>

using Word = std::uint64_t;
using Row = std::vector<Word>;

int rows;
int columns;

bool bit(const Row& row, int index) { return row[index / 64] >> index % 64 & 1; }
void flip(Row& row, int index) { row[index / 64] ^= Word{1} << index % 64; }

void add_neighbours(Row& sum, const Row& row) {
  for (std::size_t word = 0; word < row.size(); ++word) {
    sum[word] ^= row[word] << 1 ^ row[word] >> 1;
  }
  sum.back() &= (Word{1} << columns % 64) - 1;
}

// The presses that the chase asks of the row below the board.
Row chase(Row presses, Word wanted) {
  Row above(presses.size());
  for (int row = 0; row < rows; ++row) {
    for (std::size_t word = 0; word < above.size(); ++word) above[word] ^= presses[word] ^ wanted;
    add_neighbours(above, presses);
    std::swap(above, presses);
  }
  return presses;
}

int main() {
  std::cin >> rows >> columns;
  Row previous(columns / 64 + 1);
  Row effect = previous;
  flip(effect, 0);
  effect = chase(effect, 0);
  const Row left_dark = chase(previous, ~Word{0});

  // Bit n of an equation is its right-hand side.
  std::vector<Row> pivots(columns);
  for (int lamp = 0; lamp < columns; ++lamp) {
    Row equation = effect;
    if (bit(left_dark, lamp)) flip(equation, columns);
    for (int column = 0; column < columns; ++column) {
      if (!bit(equation, column)) continue;
      if (pivots[column].empty()) pivots[column] = equation;
      for (int word = column / 64, last = columns / 64; word <= last; ++word)
        equation[word] ^= pivots[column][word];
    }
    add_neighbours(previous, effect);
    std::swap(previous, effect);
  }

  std::vector<bool> presses(columns);
  for (int column = columns - 1; column >= 0; --column) {
    if (pivots[column].empty()) continue;
    bool pressed = bit(pivots[column], columns);
    for (int later = column + 1; later < columns; ++later)
      pressed ^= presses[later] & bit(pivots[column], later);
    presses[column] = pressed;
  }
  for (const bool pressed : presses) std::cout << pressed;
  std::cout << '\n';
}
