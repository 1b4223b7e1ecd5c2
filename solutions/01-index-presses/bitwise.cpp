// Only the odd lamps are pressed an odd number of times, so every word of presses is ...101010.
// A row of presses p toggles p ^ p<<1 ^ p>>1, which gives 64 lamps at a time.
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
  if (std::scanf("%d", &length) != 1) return 1;
  constexpr Word odd_lamps = 0xAAAA'AAAA'AAAA'AAAA;
  Row presses(word_count(length), odd_lamps);
  presses.back() &= last_word_mask(length);
  print_row(toggled_by(presses), length);
}
