// Known mistake: the whole row is kept in one 32-bit mask. Shifting by 32 or more is undefined;
// what x86-64 and AArch64 do is written out here: they take the count modulo 32.
#include <cstdio>

unsigned bit(int lamp) { return 1U << (lamp % 32); }

int main() {
  int length = 0;
  int skipped = 0;
  if (std::scanf("%d %d", &length, &skipped) != 2) return 1;
  unsigned lamps = 0;
  for (int lamp = 0; lamp < length; lamp += skipped + 1) {
    if (lamp > 0) lamps ^= bit(lamp - 1);
    lamps ^= bit(lamp);
    if (lamp + 1 < length) lamps ^= bit(lamp + 1);
  }
  for (int lamp = 0; lamp < length; ++lamp) std::fputs(lamps & bit(lamp) ? "1 " : "0 ", stdout);
}
