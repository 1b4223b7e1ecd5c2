// Known mistake: the lamps start lit.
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
  if (std::scanf("%d", &length) != 1) return 1;
  Row lamps(length, 1);
  for (int lamp = 1; lamp < length; lamp += 2) press(lamps, lamp);
  for (int lamp = 0; lamp < length; ++lamp) std::fputs(lamps[lamp] ? "1 " : "0 ", stdout);
}
