// Known mistake: the whole row is kept in one 32-bit mask. Shifting by 32 or more is undefined;
// what x86-64 and AArch64 do is written out here: they take the count modulo 32.
#include <cstdio>
#include <vector>

using Row = std::vector<char>;

unsigned bit(int lamp) { return 1U << (lamp % 32); }

// `pending` holds the lamps that have yet to be toggled.
bool chase(unsigned pending, int first, Row& presses) {
  const int length = presses.size();
  for (int lamp = 0; lamp < length; ++lamp) {
    presses[lamp] = lamp == 0 ? first : (pending & bit(lamp - 1)) != 0;
    if (presses[lamp]) pending ^= bit(lamp) ^ (bit(lamp) << 1) ^ (bit(lamp) >> 1);
  }
  return (pending & (bit(length) - 1)) == 0;
}

int main() {
  int length = 0;
  if (std::scanf("%d", &length) != 1) return 1;
  const unsigned pending = bit(length) - 1;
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
