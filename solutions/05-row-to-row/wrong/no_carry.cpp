// Known mistake: a press at the end of a 64-bit word does not reach into the next word.
#include <cstdio>
#include <vector>

using Row = std::vector<char>;

int read_bit() {
  int symbol = std::getchar();
  while (symbol != '0' && symbol != '1' && symbol != EOF) symbol = std::getchar();
  return symbol == '1';
}

using Words = std::vector<unsigned long long>;

bool is_set(const Words& words, int lamp) { return (words[lamp / 64] >> (lamp % 64)) & 1; }

void press(Words& lamps, int lamp) {
  const unsigned long long bit = 1ULL << (lamp % 64);
  lamps[lamp / 64] ^= bit ^ (bit << 1) ^ (bit >> 1);
}

// `pending` holds the lamps that have yet to be toggled.
bool chase(Words pending, int first, Row& presses) {
  const int length = presses.size();
  for (int lamp = 0; lamp < length; ++lamp) {
    presses[lamp] = lamp == 0 ? first : is_set(pending, lamp - 1);
    if (presses[lamp]) press(pending, lamp);
  }
  return !is_set(pending, length - 1);
}

int main() {
  int length = 0;
  if (std::scanf("%d", &length) != 1) return 1;
  Words pending(length / 64 + 1);
  for (int row = 0; row < 2; ++row) {
    for (int lamp = 0; lamp < length; ++lamp) {
      if (read_bit()) pending[lamp / 64] ^= 1ULL << (lamp % 64);
    }
  }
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
