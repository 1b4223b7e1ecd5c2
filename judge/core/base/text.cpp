#include "base/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <numeric>

#include "base/error.hpp"

namespace lampjudge {
namespace {

struct Character {
  utf8proc_int32_t code = -1;  // Negative for a byte that is not UTF-8.
  std::size_t length = 1;
};

Character first_character(std::string_view bytes) {
  Character character;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                       std::ssize(bytes), &character.code);
  if (length > 0) character.length = length;
  return character;
}

bool steers_terminal(utf8proc_int32_t code) {
  if (code == '\n' || code == '\t') return false;
  const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0 || reorders || utf8proc_category(code) == UTF8PROC_CATEGORY_CC;
}

}  // namespace

std::optional<std::size_t> first_non_text(std::string_view bytes) {
  for (std::size_t offset = 0; offset < bytes.size();) {
    const Character character = first_character(bytes.substr(offset));
    if (character.code <= 0) return offset;
    offset += character.length;
  }
  return std::nullopt;
}

void require_utf8(std::string_view bytes, std::string_view what) {
  if (const auto offset = first_non_text(bytes)) {
    throw InputError(tr("{file}: line {line}: this is not UTF-8 text. Save the file as UTF-8.",
                        what, 1 + std::count(bytes.begin(), bytes.begin() + *offset, '\n')));
  }
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    if (bytes.starts_with("\r\n")) bytes.remove_prefix(1);
    const Character character = first_character(bytes);
    for (const char byte : bytes.substr(0, character.length)) {
      if (steers_terminal(character.code)) {
        text += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
      } else {
        text += byte;
      }
    }
    bytes.remove_prefix(character.length);
  }
  return text;
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const Character character = first_character(text);
    width += character.code < 0 ? 1 : utf8proc_charwidth(character.code);
    text.remove_prefix(character.length);
  }
  return width;
}

std::string clipped(std::string_view text, int width) {
  std::size_t before_dots = 0;
  int used = 0;
  for (std::size_t end = 0; end < text.size();) {
    const std::size_t length = first_character(text.substr(end)).length;
    // Tabs and characters without width count too, or any number of them would get through.
    used += std::max(1, display_width(text.substr(end, length)));
    if (used > width) return std::string(text.substr(0, before_dots)) + "...";
    end += length;
    if (used + 3 <= width) before_dots = end;
  }
  return std::string(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

bool holds_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](auto part) { return text.find(part) != text.npos; });
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items, std::size_t most) {
  if (items.size() <= most) return join(items, ", ");
  return fmt::format("{} and {} more", join({items.begin(), items.begin() + most}, ", "),
                     items.size() - most);
}

std::string shell_word(std::string_view word) {
  const bool plain = !word.empty() && std::all_of(word.begin(), word.end(), [](unsigned char c) {
    return std::isalnum(c) || std::string_view("_-./+:,=@").find(c) != std::string_view::npos;
  });
  return plain ? std::string(word) : "'" + replaced(word, "'", "'\\''") + "'";
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const std::size_t swap = diagonal + (letter != to[j - 1]);
      diagonal = row[j];
      row[j] = std::min({swap, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

Message suggestion(std::string_view word, const std::vector<std::string>& choices) {
  const std::string typed = lowercase(word);
  const std::string* best = nullptr;
  std::size_t best_distance = std::max<std::size_t>(3, typed.size() / 2);
  for (const std::string& choice : choices) {
    const bool is_part = typed.size() >= 3 && choice.find(typed) != std::string::npos;
    const std::size_t distance = std::min(edit_distance(typed, choice), is_part ? 2 : SIZE_MAX);
    if (distance < std::min(best_distance, typed.size())) {
      best = &choice;
      best_distance = distance;
    }
  }
  return best != nullptr ? tr(" Did you mean \"{choice}\"?", *best) : "";
}

}  // namespace lampjudge
