// The presses p must toggle the wanted lamps w: p ^ p<<1 ^ p>>1 == w. Shifted up by one place, that
// is p ^ p<<1 ^ p<<2 == w<<1 ^ (the first press), which six shifts solve for a whole word.
// Here every lamp is wanted, and one of the two choices of first press always works.
// Time O(n / 64) and O(n) for the text, memory O(n).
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

// The word p with p ^ p<<1 ^ p<<2 == word. Applying `x ^= x << 1` to both sides leaves
// p ^ p<<3, and each step of the loop doubles that distance until the second term falls off.
Word unspread(Word word) {
  word ^= word << 1;
  for (int distance = 3; distance < word_bits; distance *= 2) word ^= word << distance;
  return word;
}

// The presses that start with `first` and toggle every lamp as wanted, but perhaps the last.
Row chase(const Row& wanted, Word first, int length) {
  Row presses(wanted.size());
  Word carry = first;
  for (std::size_t index = 0; index < wanted.size(); ++index) {
    const Word word = unspread((wanted[index] << 1) ^ carry);
    presses[index] = word;
    // What the three shifts pushed out of this word.
    carry = ((wanted[index] ^ word) >> (word_bits - 1)) ^ (word >> (word_bits - 2));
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

bool solves(const Row& presses, const Row& wanted, int length) {
  Row toggled = toggled_by(presses);
  toggled.back() &= last_word_mask(length);
  return toggled == wanted;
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
  Row presses = chase(wanted, 1, length);
  if (!solves(presses, wanted, length)) presses = chase(wanted, 0, length);
  std::printf("%d\n", count_presses(presses));
  print_row(presses, length);
}
