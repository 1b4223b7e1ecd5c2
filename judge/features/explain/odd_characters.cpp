#include "explain/odd_characters.hpp"

#include <algorithm>
#include <map>

namespace lampjudge {
namespace {

bool starts_a_character(char byte) { return (byte & 0xC0) != 0x80; }

// The ASCII character that it passes for, or 0.
char lookalike_of(char32_t character) {
  static const std::map<char32_t, char> signs{
      {U'“', '"'},  {U'”', '"'},  {U'‘', '\''}, {U'’', '\''}, {U'。', '.'}, {U'、', ','},
      {U'【', '['}, {U'】', ']'}, {U'《', '<'}, {U'》', '>'}, {U'–', '-'},  {U'—', '-'},
      {U'−', '-'},  {U'×', '*'},  {U'∗', '*'},  {U'÷', '/'},  {0x37E, ';'}};
  if (character >= U'！' && character <= U'～') return static_cast<char>(character - U'！' + '!');
  const auto sign = signs.find(character);
  return sign != signs.end() ? sign->second : '\0';
}

Message advice_on(char32_t character, std::string_view bytes, int column) {
  const std::string number = fmt::format("U+{:04X}", static_cast<unsigned>(character));
  if (const char plain = lookalike_of(character)) {
    return tr("Column {column} holds {character} ({number}), which only looks like {plain}. It "
              "usually comes from a Chinese input method or a document. Type it again with English "
              "punctuation, and any others like it.",
              column, bytes, number, plain)
        .coded("lookalike_character");
  }
  const bool is_invisible = (character >= 0x2000 && character <= 0x200F) || character == 0x202F ||
                            character == 0x2060 || character == 0xFEFF;
  if (character != 0xA0 && character != 0x3000 && !is_invisible) return {};
  const Message name = character == 0xA0     ? tr("a no-break space")
                       : character == 0x3000 ? tr("a full-width space")
                                             : tr("an invisible character");
  return tr("Column {column} holds {name} ({number}), as text copied from a web page often does. "
            "Copy that character into your editor's Replace box, and replace every one with an "
            "ordinary space.",
            column, name, number)
      .coded("invisible_character");
}

}  // namespace

std::optional<OddCharacter> find_odd_character(std::string_view line, std::string_view code) {
  int column = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!starts_a_character(line[at])) continue;
    ++column;
    // All of them take two or three bytes.
    const std::size_t length = (code[at] & 0xE0) == 0xC0 ? 2 : (code[at] & 0xF0) == 0xE0 ? 3 : 0;
    if (length == 0) continue;
    const std::string_view bytes = code.substr(at, length);
    char32_t character = bytes[0] & (0x7F >> length);
    for (const char byte : bytes.substr(1)) character = character << 6 | (byte & 0x3F);
    const Message advice = advice_on(character, bytes, column);
    if (!advice.empty()) return OddCharacter{column, advice};
  }
  return std::nullopt;
}

}  // namespace lampjudge
