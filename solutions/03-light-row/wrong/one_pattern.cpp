// Known mistake: the pattern 010 is repeated whatever n is, which misses the last lamp when
// n mod 3 = 1.
#include <cstdio>

int main() {
  int length = 0;
  if (std::scanf("%d", &length) != 1) return 1;
  std::printf("%d\n", (length + 1) / 3);
  for (int lamp = 0; lamp < length; ++lamp) std::fputs(lamp % 3 == 1 ? "1 " : "0 ", stdout);
}
