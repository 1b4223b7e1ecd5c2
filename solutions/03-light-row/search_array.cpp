// Skip or press each lamp in turn, and backtrack through all 2^n choices until one lights the row.
// Time O(n 2^n), memory O(n): enough for n up to about 25.
#include <cstdio>
#include <vector>

using Row = std::vector<char>;  // One element, 0 or 1, per lamp.

void press(Row& lamps, int lamp) {
  const int length = lamps.size();
  if (lamp > 0) lamps[lamp - 1] ^= 1;
  lamps[lamp] ^= 1;
  if (lamp + 1 < length) lamps[lamp + 1] ^= 1;
}

// Backtracks: takes back the presses at the end of the row, then presses the last lamp that was
// skipped. Returns false once every choice has been tried. It is a loop, because recursion a
// million lamps deep would overflow the stack.
bool next_choice(Row& presses, Row& lamps) {
  for (int lamp = static_cast<int>(presses.size()) - 1; lamp >= 0; --lamp) {
    press(lamps, lamp);
    presses[lamp] ^= 1;
    if (presses[lamp]) return true;
  }
  return false;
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
  Row lamps(length, 0);
  const Row target(length, 1);
  Row presses(length);
  while (lamps != target) next_choice(presses, lamps);  // A solution always exists.
  std::printf("%d\n", count_presses(presses));
  print_row(presses);
}
