// Known mistake: the two edges are taken to be neighbours.
#include <cstdio>
#include <vector>

using Row = std::vector<char>;

void press(Row& lamps, int lamp) {
  const int length = lamps.size();
  lamps[(lamp + length - 1) % length] ^= 1;
  lamps[lamp] ^= 1;
  lamps[(lamp + 1) % length] ^= 1;
}

int main() {
  int length = 0;
  if (std::scanf("%d", &length) != 1) return 1;
  Row lamps(length, 0);
  for (int lamp = 1; lamp < length; lamp += 2) press(lamps, lamp);
  for (int lamp = 0; lamp < length; ++lamp) std::fputs(lamps[lamp] ? "1 " : "0 ", stdout);
}
