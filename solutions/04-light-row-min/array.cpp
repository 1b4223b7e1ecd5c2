// Once the presses up to lamp i are settled, only lamp i + 1 can still change lamp i. So the first
// press forces all the others: try both choices for it, and keep the smaller solution.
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

// The solution whose first press is `first`, or an empty row if there is none.
Row chase(int length, char first) {
  Row lamps(length);
  Row presses(length);
  for (int lamp = 0; lamp < length; ++lamp) {
    presses[lamp] = lamp == 0 ? first : !lamps[lamp - 1];
    if (presses[lamp]) press(lamps, lamp);
  }
  return lamps.back() ? presses : Row();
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
  Row best;
  for (const char first : {0, 1}) {
    const Row presses = chase(length, first);
    if (presses.empty()) continue;
    if (best.empty() || count_presses(presses) < count_presses(best)) best = presses;
  }
  std::printf("%d\n", count_presses(best));
  print_row(best);
}
