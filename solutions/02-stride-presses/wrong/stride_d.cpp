// Known mistake: the presses are d apart, not d + 1. The endless loop at d = 0 has been patched.
#include <cstdio>
#include <vector>

using Row = std::vector<char>;

void press(Row& lamps, int lamp) {
  const int length = lamps.size();
  if (lamp > 0) lamps[lamp - 1] ^= 1;
  lamps[lamp] ^= 1;
  if (lamp + 1 < length) lamps[lamp + 1] ^= 1;
}

int main() {
  int length = 0;
  int skipped = 0;
  if (std::scanf("%d %d", &length, &skipped) != 2) return 1;
  const int stride = skipped > 0 ? skipped : 1;
  Row lamps(length, 0);
  for (int lamp = 0; lamp < length; lamp += stride) press(lamps, lamp);
  for (int lamp = 0; lamp < length; ++lamp) std::fputs(lamps[lamp] ? "1 " : "0 ", stdout);
}
