// Known mistake: a press is the mask `7 << (position - 1)`, which at position 0 shifts by -1. That
// is undefined; what x86-64 and AArch64 do is written out here: the three bits leave the row.
#include <cstdio>
#include <vector>

using Row = std::vector<char>;

int read_bit() {
  int symbol = std::getchar();
  while (symbol != '0' && symbol != '1' && symbol != EOF) symbol = std::getchar();
  return symbol == '1';
}

void press(Row& lamps, int lamp) {
  const int length = lamps.size();
  if (lamp == 0) return;
  lamps[lamp - 1] ^= 1;
  lamps[lamp] ^= 1;
  if (lamp + 1 < length) lamps[lamp + 1] ^= 1;
}

// `pending` holds the lamps that have yet to be toggled.
bool chase(Row pending, int first, Row& presses) {
  const int length = presses.size();
  for (int lamp = 0; lamp < length; ++lamp) {
    presses[lamp] = lamp == 0 ? first : pending[lamp - 1];
    if (presses[lamp]) press(pending, lamp);
  }
  return !pending[length - 1];
}

int main() {
  int length = 0;
  if (std::scanf("%d", &length) != 1) return 1;
  Row pending(length);
  for (char& lamp : pending) lamp = read_bit();
  for (char& lamp : pending) lamp ^= read_bit();
  Row best;
  int best_count = -1;
  for (int first = 0; first < 2; ++first) {
    Row presses(length);
    if (!chase(pending, first, presses)) continue;
    int count = 0;
    for (const char pressed : presses) count += pressed;
    if (best_count >= 0 && best_count <= count) continue;
    best = presses;
    best_count = count;
  }
  std::printf("%d\n", best_count);
  for (const char pressed : best) std::fputs(pressed ? "1 " : "0 ", stdout);
}
