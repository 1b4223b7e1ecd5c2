// Two presses cancel, so pressing lamp i exactly i times is one press if i is odd, and none if
// it is even. Simulate those presses.
// Time O(n), memory O(n).
#include <cstdio>
#include <vector>

using Row = std::vector<char>;  // One element, 0 or 1, per lamp.

void press(Row& lamps, int lamp) {
  const int length = lamps.size();
  if (lamp > 0) lamps[lamp - 1] ^= 1;
  lamps[lamp] ^= 1;
  if (lamp + 1 < length) lamps[lamp + 1] ^= 1;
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
  Row lamps(length);
  for (int lamp = 1; lamp < length; lamp += 2) press(lamps, lamp);
  print_row(lamps);
}
