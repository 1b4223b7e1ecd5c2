// Known mistake: a press at the end of a 64-bit word does not reach into the next word.
#include <cstdio>
#include <vector>

using Words = std::vector<unsigned long long>;

bool is_set(const Words& words, int lamp) { return (words[lamp / 64] >> (lamp % 64)) & 1; }

void press(Words& lamps, int lamp) {
  const unsigned long long bit = 1ULL << (lamp % 64);
  lamps[lamp / 64] ^= bit ^ (bit << 1) ^ (bit >> 1);
}

int main() {
  int length = 0;
  int skipped = 0;
  if (std::scanf("%d %d", &length, &skipped) != 2) return 1;
  Words lamps(length / 64 + 1);
  for (int lamp = 0; lamp < length; lamp += skipped + 1) press(lamps, lamp);
  for (int lamp = 0; lamp < length; ++lamp) std::fputs(is_set(lamps, lamp) ? "1 " : "0 ", stdout);
}
