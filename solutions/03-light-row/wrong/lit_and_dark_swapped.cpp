// Known mistake: the chase darkens the lamps, which are dark already.
#include <cstdio>
#include <vector>

using Row = std::vector<char>;

void press(Row& lamps, int lamp) {
  const int length = lamps.size();
  if (lamp > 0) lamps[lamp - 1] ^= 1;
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
  Row pending(length, 0);
  Row best;
  int best_count = -1;
  for (int first = 0; first < 2 && best_count < 0; ++first) {
    Row presses(length);
    if (!chase(pending, first, presses)) continue;
    int count = 0;
    for (const char pressed : presses) count += pressed;
    best = presses;
    best_count = count;
  }
  std::printf("%d\n", best_count);
  for (const char pressed : best) std::fputs(pressed ? "1 " : "0 ", stdout);
}
