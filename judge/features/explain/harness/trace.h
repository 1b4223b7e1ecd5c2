// Puts notes in the output of a program in C or C++. trace.hpp gives their form.
#include <stdio.h>

enum { lampjudge_most_notes = 1000, lampjudge_most_items = 12, lampjudge_most_letters = 40 };

static inline int lampjudge_open(int watch) {
  static short counts[1 << 15];
  if (counts[watch] == lampjudge_most_notes) return 0;
  ++counts[watch];
  return printf("\001%d\002", watch);
}

// The program may crash at any moment.
static inline void lampjudge_close(void) {
  putchar(3);
  fflush(stdout);
}

static inline void lampjudge_note(int watch) {
  if (lampjudge_open(watch)) lampjudge_close();
}

static inline void lampjudge_letter(char letter) {
  if (letter == '\n') {
    printf("\\n");
  } else {
    printf(letter >= 0 && letter < ' ' ? "\\%o" : "%c", letter);
  }
}

static inline void lampjudge_char(char letter) {
  putchar('\'');
  lampjudge_letter(letter);
  putchar('\'');
}

static inline void lampjudge_text(const char* text) {
  if (!text) return;
  putchar('"');
  int length = 0;
  while (text[length] && length < lampjudge_most_letters) lampjudge_letter(text[length++]);
  printf(text[length] ? "...\"" : "\"");
}

// A long double holds any 64-bit integer, with or without a sign.
static inline void lampjudge_whole(long double number) { printf("%.0Lf", number); }

// With the fewest digits that tell it from its neighbours.
static inline void lampjudge_real(double number) {
  char text[40];
  double again = 0;
  for (int digits = 15; digits <= 17 && (digits == 15 || again != number); ++digits) {
    snprintf(text, sizeof text, "%.*g", digits, number);
    sscanf(text, "%lf", &again);  // NOLINT(cert-err34-c)
  }
  printf(__builtin_strpbrk(text, ".en") ? "%s" : "%s.0", text);
}

__attribute__((destructor)) static void lampjudge_unread(void) {
  lampjudge_open(0);
  for (int left = 200, letter = 0; left > 0 && (letter = getchar()) != EOF; --left) {
    putchar(letter < ' ' ? ' ' : letter);
  }
  lampjudge_close();
}

#ifdef __cplusplus

template <class Value>
void lampjudge_show(const Value& value) {
  if constexpr (__is_same(Value, char)) {
    lampjudge_char(value);
  } else if constexpr (__is_same(Value, bool) || requires(Value bit) { bit = !bit, bit.flip(); }) {
    printf(value ? "true" : "false");
  } else if constexpr (requires { lampjudge_text(value); }) {
    lampjudge_text(value);
  } else if constexpr (requires { lampjudge_text(value.c_str()); }) {
    lampjudge_text(value.c_str());
  } else if constexpr (requires { lampjudge_whole(value), value % 2; }) {
    sizeof value <= 8 ? lampjudge_whole(value) : (void)putchar('?');
  } else if constexpr (requires { lampjudge_real(value), value * 2; }) {
    lampjudge_real(value);
  } else if constexpr (requires { value.first, value.second; }) {
    putchar('(');
    lampjudge_show(value.first);
    printf(", ");
    lampjudge_show(value.second);
    putchar(')');
  } else if constexpr (requires { value.begin() != value.end(); }) {
    int count = 0;
    putchar('[');
    for (const auto& item : value) {
      if (count > 0) printf(count < lampjudge_most_items ? ", " : ", ...");
      if (count++ == lampjudge_most_items) break;
      lampjudge_show(item);
    }
    putchar(']');
  } else {
    putchar('?');
  }
}

template <class Value>
Value&& lampjudge_value(int watch, Value&& value) {
  if (lampjudge_open(watch)) {
    lampjudge_show(value);
    lampjudge_close();
  }
  return static_cast<Value&&>(value);
}

#else

static inline void lampjudge_nothing() {}

// clang-format off
#define lampjudge_value(watch, expression) ({                                                   \
  __auto_type lampjudge_seen = expression;                                                      \
  if (lampjudge_open(watch)) {                                                                  \
    _Generic(lampjudge_seen, char: lampjudge_char, char*: lampjudge_text,                       \
             const char*: lampjudge_text, float: lampjudge_real, double: lampjudge_real,        \
             long double: lampjudge_real, _Bool: lampjudge_whole, short: lampjudge_whole,       \
             int: lampjudge_whole, long: lampjudge_whole, long long: lampjudge_whole,           \
             unsigned: lampjudge_whole, unsigned long: lampjudge_whole,                         \
             unsigned long long: lampjudge_whole, default: lampjudge_nothing)(lampjudge_seen);  \
    lampjudge_close();                                                                          \
  }                                                                                             \
  lampjudge_seen;                                                                               \
})
// clang-format on

#endif

#define lampjudge_round(watch, expression) ((void)lampjudge_value(watch, expression), 0)
