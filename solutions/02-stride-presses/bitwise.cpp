// Every word of presses is the same comb, with teeth d + 1 apart, shifted to where that word's
// first press falls. A row of presses p toggles p ^ p<<1 ^ p>>1, which gives 64 lamps at a time.
// Time O(n / 64) and O(n) to print, memory O(n).
#include <cstdint>
#include <cstdio>
#include <vector>

using Word = std::uint64_t;
using Row = std::vector<Word>;  // Lamp i is bit i % 64 of word i / 64.
constexpr int word_bits = 64;

int word_count(int length) { return (length + word_bits - 1) / word_bits; }

// The bits of a row's last word that are lamps. Shifting by 64 is undefined, so this never does.
Word last_word_mask(int length) { return ~Word{0} >> (word_count(length) * word_bits - length); }

Row presses_every(int stride, int length) {
  Word comb = 0;
  for (int bit = 0; bit < word_bits; bit += stride) comb |= Word{1} << bit;
  Row presses(word_count(length));
  for (int index = 0; index < word_count(length); ++index) {
    const int first_bit = (stride - index * word_bits % stride) % stride;
    if (first_bit < word_bits) presses[index] = comb << first_bit;
  }
  presses.back() &= last_word_mask(length);
  return presses;
}

// The lamps that a row of presses toggles. A press at the end of a word reaches into the next.
Row toggled_by(const Row& presses) {
  Row toggled(presses.size());
  for (std::size_t index = 0; index < presses.size(); ++index) {
    const Word word = presses[index];
    toggled[index] = word ^ (word << 1) ^ (word >> 1);
    if (index > 0) toggled[index] ^= presses[index - 1] >> (word_bits - 1);
    if (index + 1 < presses.size()) toggled[index] ^= presses[index + 1] << (word_bits - 1);
  }
  return toggled;
}

void print_row(const Row& row, int length) {
  std::vector<char> text(2 * length, ' ');
  for (int lamp = 0; lamp < length; ++lamp) {
    text[2 * lamp] = '0' + ((row[lamp / word_bits] >> (lamp % word_bits)) & 1);
  }
  text.back() = '\n';
  std::fwrite(text.data(), 1, text.size(), stdout);
}

int main() {
  int length = 0;
  int skipped = 0;
  if (std::scanf("%d %d", &length, &skipped) != 2) return 1;
  print_row(toggled_by(presses_every(skipped + 1, length)), length);
}
