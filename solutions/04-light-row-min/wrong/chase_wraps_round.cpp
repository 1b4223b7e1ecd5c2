// Known mistake: a chase that is right for a row, with a press that wraps round its ends. It finds
// no answer unless n is a multiple of 3.
#include <algorithm>
#include <cstdio>
#include <vector>

using Row = std::vector<char>;

void press(Row& lamps, int lamp) {
  const int length = lamps.size();
  lamps[(lamp + length - 1) % length] ^= 1;
  lamps[lamp] ^= 1;
  lamps[(lamp + 1) % length] ^= 1;
}

// `pending` holds the lamps that have yet to be toggled.
bool chase(Row pending, int first, Row& presses) {
  const int length = presses.size();
  for (int lamp = 0; lamp < length; ++lamp) {
    presses[lamp] = lamp == 0 ? first : pending[lamp - 1];
    if (presses[lamp]) press(pending, lamp);
  }
  return !pending[0] && !pending[length - 1];
}

int main() {
  int length = 0;
  if (std::scanf("%d", &length) != 1) return 1;
  const Row pending(length, 1);
  Row presses(length);
  if (!chase(pending, 0, presses) && !chase(pending, 1, presses)) {
    std::puts("-1");
    return 0;
  }
  std::printf("%td\n", std::count(presses.begin(), presses.end(), 1));
  for (const char pressed : presses) std::fputs(pressed ? "1 " : "0 ", stdout);
}
