// A real number as text. std::to_string would round it to six decimals, and write 1e-9 as 0.
#pragma once

#include <charconv>
#include <string>

namespace lj {

// The fewest digits that read back as `value`, with no exponent.
inline std::string decimal_text(double value) {
  char text[400];  // The smallest double has 324 decimals.
  return {text, std::to_chars(text, text + sizeof text, value, std::chars_format::fixed).ptr};
}

}  // namespace lj
