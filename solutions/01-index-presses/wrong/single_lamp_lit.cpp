// Known mistake: both end lamps are taken to be lit, even when they are the same lamp.
#include <cstdio>

int main() {
  int length = 0;
  if (std::scanf("%d", &length) != 1) return 1;
  for (int lamp = 0; lamp < length; ++lamp) {
    const bool lit = lamp == 0 || lamp == length - 1 || lamp % 2 == 1;
    std::fputs(lit ? "1 " : "0 ", stdout);
  }
}
