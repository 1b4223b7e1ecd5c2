// Once the presses up to lamp i are settled, only lamp i + 1 can still change lamp i. So the first
// press forces all the others: try both choices for it, and keep the smaller that works.
// Time O(n), memory O(n).
#include <cstdio>
#include <vector>

using Row = std::vector<char>;  // One element, 0 or 1, per lamp.

int read_bit() {
  int symbol = std::getchar();
  while (symbol != '0' && symbol != '1' && symbol != EOF) symbol = std::getchar();
  return symbol == '1';
}

Row read_row(int length) {
  Row row(length);
  for (char& lamp : row) lamp = read_bit();
  return row;
}

void press(Row& lamps, int lamp) {
  const int length = lamps.size();
  if (lamp > 0) lamps[lamp - 1] ^= 1;
  lamps[lamp] ^= 1;
  if (lamp + 1 < length) lamps[lamp + 1] ^= 1;
}

// The solution whose first press is `first`, or an empty row if there is none.
Row chase(Row lamps, const Row& target, char first) {
  const int length = lamps.size();
  Row presses(length);
  for (int lamp = 0; lamp < length; ++lamp) {
    presses[lamp] = lamp == 0 ? first : lamps[lamp - 1] != target[lamp - 1];
    if (presses[lamp]) press(lamps, lamp);
  }
  return lamps.back() == target.back() ? presses : Row();
}

int count_presses(const Row& presses) {
  int count = 0;
  for (const char pressed : presses) count += pressed;
  return count;
}

void print_row(const Row& row) {
  std::vector<char> text(2 * row.size(), ' ');
  for (std::size_t lamp = 0; lamp < row.size(); ++lamp) text[2 * lamp] = '0' + row[lamp];
  text.back() = '\n';
  std::fwrite(text.data(), 1, text.size(), stdout);
}

int main() {
  int length = 0;
  if (std::scanf("%d", &length) != 1) return 1;
  const Row start = read_row(length);
  const Row target = read_row(length);
  Row best;
  for (const char first : {0, 1}) {
    const Row presses = chase(start, target, first);
    if (presses.empty()) continue;
    if (best.empty() || count_presses(presses) < count_presses(best)) best = presses;
  }
  if (best.empty()) {
    std::puts("-1");
    return 0;
  }
  std::printf("%d\n", count_presses(best));
  print_row(best);
}
