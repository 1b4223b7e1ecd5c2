// A row of presses is a binary number p, and it toggles p ^ p<<1 ^ p>>1. Count p through all 2^n
// values, and keep the smallest that lights the row.
// Time O(2^n), memory O(n): enough for n up to about 28.
#include <bit>
#include <cstdint>
#include <cstdio>
#include <vector>

using Word = std::uint64_t;
using Row = std::vector<Word>;  // Lamp i is bit i % 64 of word i / 64.
constexpr int word_bits = 64;

int word_count(int length) { return (length + word_bits - 1) / word_bits; }

// The bits of a row's last word that are lamps. Shifting by 64 is undefined, so this never does.
Word last_word_mask(int length) { return ~Word{0} >> (word_count(length) * word_bits - length); }

Word spread(Word presses) { return presses ^ (presses << 1) ^ (presses >> 1); }

// Compares a word at a time. A press at the end of a word reaches into the next.
bool solves(const Row& presses, const Row& wanted, Word last_mask) {
  const std::size_t last = presses.size() - 1;
  Word from_below = 0;
  for (std::size_t index = 0; index < last; ++index) {
    const Word from_above = presses[index + 1] << (word_bits - 1);
    if ((spread(presses[index]) ^ from_below ^ from_above) != wanted[index]) return false;
    from_below = presses[index] >> (word_bits - 1);
  }
  return ((spread(presses[last]) ^ from_below) & last_mask) == wanted[last];
}

// Adds one, carrying from word to word. Returns false once every value has been tried.
bool next_mask(Row& presses, Word last_mask) {
  for (std::size_t index = 0; index + 1 < presses.size(); ++index) {
    if (++presses[index] != 0) return true;
  }
  return presses.back()++ != last_mask;
}

int count_presses(const Row& presses) {
  int count = 0;
  for (const Word word : presses) count += std::popcount(word);
  return count;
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
  Row wanted(word_count(length), ~Word{0});
  wanted.back() &= last_word_mask(length);
  const Word last_mask = last_word_mask(length);
  Row presses(wanted.size());
  Row best;
  do {
    if (!solves(presses, wanted, last_mask)) continue;
    if (best.empty() || count_presses(presses) < count_presses(best)) best = presses;
  } while (next_mask(presses, last_mask));
  std::printf("%d\n", count_presses(best));
  print_row(best, length);
}
