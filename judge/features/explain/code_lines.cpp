#include "explain/code_lines.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "toolchain/source.hpp"

namespace lampjudge {
namespace {

std::string blank_python(std::string_view text) {
  std::string code(text);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = python_comment_or_literal_length(text.substr(at));
    const std::size_t quote = text[at] == '#' ? 0 : 1;
    for (std::size_t i = at + quote; i + quote < at + length; ++i) {
      if (code[i] != '\n') code[i] = ' ';
    }
    at += std::max<std::size_t>(length, 1);
  }
  return code;
}

int left_open(std::string_view code, std::string_view pair) {
  return static_cast<int>(std::ranges::count(code, pair[0]) - std::ranges::count(code, pair[1]));
}

int indentation_width(std::string_view line) {
  const std::string_view blank = line.substr(0, line.find_first_not_of(" \t"));
  return static_cast<int>(std::ssize(blank) + 3 * std::ranges::count(blank, '\t'));
}

// One letter more, less or other, or two that are swapped. But sum1 is no slip for sum2.
bool is_one_slip_from(std::string_view typed, std::string_view word) {
  while (!typed.empty() && !word.empty() && typed.front() == word.front()) {
    typed.remove_prefix(1);
    word.remove_prefix(1);
  }
  while (!typed.empty() && !word.empty() && typed.back() == word.back()) {
    typed.remove_suffix(1);
    word.remove_suffix(1);
  }
  if (whole_number<int>(word)) return false;
  if (typed.size() == 2 && word.size() == 2) return typed[0] == word[1] && typed[1] == word[0];
  return typed.size() <= 1 && word.size() <= 1;
}

}  // namespace

CodeLines::CodeLines(std::string_view text, const Language& language)
    : counts_width_(language.gcc_like),
      counts_bytes_(language.utf8_source && first_non_text(text)) {
  constexpr std::size_t longest = 400;
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  const std::string code =
      language.imports_modules ? blank_python(text) : blank_comments_and_literals(text);
  int depth = 0;
  for (const std::string_view line : split_lines(text)) {
    const std::string_view own =
        std::string_view(code).substr(line.data() - text.data(), line.size());
    written_.emplace_back(line.substr(0, longest));
    code_.emplace_back(own.substr(0, longest));
    depths_.push_back(depth);
    depth += left_open(own, "{}");
  }
}

int CodeLines::neighbour(int line, int step) const {
  for (line += step; line >= 1 && line <= count(); line += step) {
    if (!trimmed(code(line)).empty()) return line;
  }
  return 0;
}

std::size_t CodeLines::offset_of(int line, int column) const {
  constexpr int tab = 8;
  const std::string_view text = written(line);
  std::size_t at = 0;
  for (int passed = 0; passed + 1 < column && at < text.size();) {
    const unsigned char lead = text[at];
    std::string_view sign = text.substr(at, lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2);
    if (lead < 0xC0 || counts_bytes_ || first_non_text(sign)) sign = text.substr(at, 1);
    at += sign.size();
    if (counts_width_ && lead == '\t') {
      passed += tab - passed % tab;
    } else {
      passed += counts_width_ && sign.size() > 1 ? display_width(sign) : 1;
    }
  }
  return at;
}

CodeLines::Surroundings CodeLines::around(int line, int column) const {
  const std::string_view own = code(line);
  const std::size_t at = offset_of(line, column);
  Surroundings near{std::string(trimmed(own.substr(0, at))), std::string(trimmed(own.substr(at))),
                    depths_[line - 1] + left_open(own.substr(0, at), "{}")};
  if (const int above = neighbour(line, -1); near.before.empty() && above > 0) {
    near.before = std::string(trimmed(code(above))) + '\n';
  }
  if (const int below = neighbour(line, 1); near.after.empty() && below > 0) {
    near.after = '\n' + std::string(trimmed(code(below)));
  }
  return near;
}

int CodeLines::unclosed_brace() const {
  std::vector<int> open;
  for (int line = 1; line <= count(); ++line) {
    // A block has ended once a line lies further left than the one that opened it.
    const std::string_view own = trimmed(code(line));
    if (!open.empty() && own.starts_with('}') &&
        indentation_width(code(line)) < indentation_width(code(open.back()))) {
      break;
    }
    for (const char sign : own) {
      if (sign == '{') open.push_back(line);
      if (sign == '}' && !open.empty()) open.pop_back();
    }
  }
  return open.empty() ? 0 : open.back();
}

int CodeLines::unpaired_bracket(int line) const {
  const std::string all = join(code_, "");
  for (const int suspect : {line, neighbour(line, -1)}) {
    for (const char* pair : {"()", "[]"}) {
      const int surplus = left_open(all, pair);
      if (suspect > 0 && surplus != 0 && left_open(code(suspect), pair) == surplus) return suspect;
    }
  }
  return 0;
}

std::optional<std::string> CodeLines::meant_by(const std::string& name,
                                               std::vector<std::string> known) const {
  if (std::ranges::count(known, name) > 0) return std::nullopt;
  for (const std::string& line : code_)
    std::ranges::move(tokens_in(line), std::back_inserter(known));
  constexpr std::size_t shortest = 4;  // Shorter names are all alike.
  std::set<std::string> by_capitals;
  std::set<std::string> by_slip;
  for (const std::string& word : known) {
    if (word == name) continue;
    if (lowercase(word) == lowercase(name)) by_capitals.insert(word);
    if (name.size() >= shortest && is_one_slip_from(name, word)) by_slip.insert(word);
  }
  const std::set<std::string>& close = by_capitals.empty() ? by_slip : by_capitals;
  return close.size() == 1 ? std::optional(*close.begin()) : std::nullopt;
}

}  // namespace lampjudge
