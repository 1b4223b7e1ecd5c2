// Known mistake: a press is the mask `7 << (position - 1)`, which at position 0 shifts by -1. That
// is undefined; what x86-64 and AArch64 do is written out here: the three bits leave the row.
#include <cstdio>
#include <vector>

using Row = std::vector<char>;

void press(Row& lamps, int lamp) {
  const int length = lamps.size();
  if (lamp == 0) return;
  lamps[lamp - 1] ^= 1;
  lamps[lamp] ^= 1;
  if (lamp + 1 < length) lamps[lamp + 1] ^= 1;
}

int main() {
  int length = 0;
  int skipped = 0;
  if (std::scanf("%d %d", &length, &skipped) != 2) return 1;
  Row lamps(length, 0);
  for (int lamp = 0; lamp < length; lamp += skipped + 1) press(lamps, lamp);
  for (int lamp = 0; lamp < length; ++lamp) std::fputs(lamps[lamp] ? "1 " : "0 ", stdout);
}
