#include "explain/outline.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "toolchain/source.hpp"

namespace lampjudge {
namespace {

using Statement = Outline::Statement;
constexpr std::size_t none = Outline::none;
constexpr std::size_t deepest = 100;  // Brackets and statements are read by recursion.

std::optional<Syntax> syntax_of(const Language& language) {
  if (language.imports_modules) return Syntax::python;
  if (language.named_after_class) return Syntax::java;
  if (!language.gcc_like) return std::nullopt;
  return language.extensions[0] == ".c" ? Syntax::c : Syntax::cpp;
}

void strip_comments(std::string_view rest, Outline& outline) {
  const bool is_python = outline.syntax == Syntax::python;
  while (!rest.empty()) {
    std::size_t length =
        is_python ? python_comment_or_literal_length(rest) : comment_or_literal_length(rest);
    const char last = outline.text.empty() ? ' ' : outline.text.back();
    if (rest[0] == '\'' && std::isdigit(last & 0xFF) != 0) length = 0;  // As in 1'000.
    std::string piece(rest.substr(0, std::max<std::size_t>(length, 1)));
    rest.remove_prefix(piece.size());
    const bool is_comment = length > 0 && (piece[0] == '/' || piece[0] == '#');
    if (is_comment) piece = ' ' + std::string(std::ranges::count(piece, '\n'), '\n');
    outline.text += piece;
    if (!is_comment && length > 2) piece.replace(1, length - 2, length - 2, ' ');
    outline.mask += piece;
  }
}

bool find_words_and_brackets(Outline& outline) {
  const std::string& mask = outline.mask;
  outline.partner.assign(mask.size() + 1, none);
  std::vector<std::size_t> open{none};
  for (std::size_t at = 0; at < mask.size() && open.size() < deepest; ++at) {
    const char sign = mask[at];
    if (outline.text[at] == '\n') outline.line_ends.push_back(at);
    if (is_in_word(sign)) {
      if (at == 0 || !is_in_word(mask[at - 1])) outline.words.push_back({"", at, open.back()});
      outline.words.back().text += sign;
    } else if (sign == '(' || sign == '[' || sign == '{') {
      open.push_back(at);
    } else if (sign == ')' || sign == ']' || sign == '}') {
      if (open.size() == 1) return false;
      outline.partner[at] = open.back();
      outline.partner[open.back()] = at;
      open.pop_back();
    }
  }
  return open.size() == 1;
}

class StatementReader {
 public:
  explicit StatementReader(const Outline& outline) : outline_(outline), mask_(outline.mask) {
    for (const std::string_view line : split_lines(mask_)) {
      const std::vector<std::string> tokens = tokens_in(line.substr(0, 100));
      const auto close = std::ranges::find(tokens, ")");
      if (tokens.end() - close > 1 && tokens[0] == "#" && tokens[1] == "define" &&
          loops_.contains(close[1])) {
        loops_.insert(tokens[2]);
      }
    }
  }

  std::vector<Statement> braced(std::size_t at, std::size_t end) {
    std::vector<Statement> parts;
    while ((at = outline_.next(at)) < end) {
      if (mask_[at] != '#') parts.push_back(braced_one(at, end));
      at = mask_[at] == '#' ? end_of_line(at) : parts.back().end;
    }
    return parts;
  }

  // Those from `at` on that are indented by `least` or more.
  std::vector<Statement> indented(std::size_t at, std::size_t least) const {
    static const std::set<std::string> headings{"if",    "elif",  "else",   "for",     "while",
                                                "with",  "try",   "except", "finally", "def",
                                                "class", "match", "case"};
    std::vector<Statement> parts;
    for (; (at = outline_.next(at)) < mask_.size(); at = parts.back().end) {
      const std::size_t indent = at - outline_.start_of_line(at);
      if (indent < least) break;
      const std::size_t end = end_of_line(at);
      const std::size_t colon = find_outside_brackets(':', at, end);
      if (colon == end || !headings.contains(word_at(at))) {
        std::ranges::move(on_one_line(at, end), std::back_inserter(parts));
        parts.back().end = end;
        continue;
      }
      Statement statement{word_at(at), at, end, colon + 1, on_one_line(colon + 1, end)};
      if (statement.parts.empty()) statement.parts = indented(end, indent + 1);
      if (!statement.parts.empty()) statement.end = std::max(end, statement.parts.back().end);
      parts.push_back(std::move(statement));
    }
    return parts;
  }

  bool is_too_deep() const { return is_too_deep_; }

 private:
  std::vector<Statement> on_one_line(std::size_t at, std::size_t end) const {
    std::vector<Statement> parts;
    for (; (at = outline_.next(at)) < end; at = parts.back().end + 1) {
      parts.push_back({word_at(at), at, find_outside_brackets(';', at, end)});
    }
    return parts;
  }

  std::size_t find_outside_brackets(char sign, std::size_t at, std::size_t end) const {
    while (at < end && mask_[at] != sign) at = outline_.past(at);
    return std::min(at, end);
  }

  // An `else` goes with the nearest `if`. A chain of `else if` stays flat.
  std::vector<Statement> bare_body(std::size_t at, std::size_t end, bool is_of_else) {
    const auto takes_else = [&](const Statement& last) {
      return last.keyword == "if" || (last.is_else() && word_at(outline_.next(last.body)) == "if");
    };
    std::vector<Statement> parts;
    do {
      parts.push_back(braced_one(at, end));
      at = outline_.next(parts.back().end);
    } while (!is_of_else && at < end && takes_else(parts.back()) && word_at(at) == "else");
    return parts;
  }

  Statement braced_one(std::size_t begin, std::size_t end) {
    is_too_deep_ = is_too_deep_ || depth_ == deepest;
    ++depth_;
    Statement statement = is_too_deep_ ? Statement{"", begin, end} : read_one(begin, end);
    --depth_;
    return statement;
  }

  Statement read_one(std::size_t begin, std::size_t end) {
    Statement statement{word_at(begin), begin};
    const std::string& keyword = statement.keyword;
    std::size_t at = outline_.next(begin + keyword.size());
    if (loops_.contains(keyword)) statement.keyword = "for";
    const bool has_condition =
        mask_[at] == '(' && (keyword == "if" || keyword == "for" || keyword == "while");
    if (has_condition || keyword == "else" || keyword == "do") {
      statement.body = has_condition ? outline_.partner[at] + 1 : begin + keyword.size();
      at = outline_.next(statement.body);
      if (at < end && mask_[at] != '{') {
        statement.parts = bare_body(at, end, keyword == "else");
        statement.end = statement.parts.back().end;
        return statement;
      }
    }
    if (mask_[at] == ':' && mask_[at + 1] != ':') statement.keyword = "case";
    if (statement.is_label()) {
      // A label is a statement of its own. Java's kind with an arrow is not.
      while (at < end && mask_[at] != ':' && mask_[at] != ';' && mask_[at] != '{')
        at = outline_.past(at);
      statement.end = at + 1;
      if (at < end && mask_[at] == ':' && mask_[at + 1] != ':') return statement;
    }
    const auto opens_block = [&] {
      const char before = outline_.sign_before(at);
      return mask_[at] == '{' && before != '=' && before != ']';
    };
    while (at < end && mask_[at] != ';' && !opens_block()) at = outline_.past(at);
    statement.end = std::min(outline_.past(at), end);
    if (at < end && mask_[at] == '{') {
      statement.body = std::min(statement.body, at);
      statement.parts = braced(at + 1, outline_.partner[at]);
    }
    return statement;
  }

  std::size_t end_of_line(std::size_t at) const {
    while (at < mask_.size() && (mask_[at] != '\n' || mask_[at - 1] == '\\'))
      at = outline_.past(at);
    return at;
  }

  std::string word_at(std::size_t at) const {
    const auto begin = mask_.begin() + static_cast<std::ptrdiff_t>(at);
    return {begin, std::find_if_not(begin, mask_.end(), is_in_word)};
  }

  const Outline& outline_;
  const std::string& mask_;
  std::set<std::string> loops_{"for"};  // With the macros that stand for one.
  std::size_t depth_ = 0;
  bool is_too_deep_ = false;
};

}  // namespace

std::optional<Outline> Outline::of(std::string_view source, const Language& language) {
  const std::optional<Syntax> syntax = syntax_of(language);
  if (!syntax || source.size() > 32 * kib) return std::nullopt;
  if (source.starts_with("\uFEFF")) source.remove_prefix(3);
  Outline outline{.syntax = *syntax};
  const std::string text = replaced(source, "\r\n", "\n") + '\n';
  // A copy would differ within a raw string or a text block, and a lone CR would upset the lines.
  const std::string_view long_literal = syntax == Syntax::java ? R"(""")" : "R\"(";
  if (text.find('\r') != none || (syntax != Syntax::python && text.find(long_literal) != none)) {
    return std::nullopt;
  }
  strip_comments(text, outline);
  constexpr std::size_t most_parts = 5000;
  if (!find_words_and_brackets(outline) || outline.words.size() > most_parts) return std::nullopt;
  StatementReader reader(outline);
  outline.whole.end = outline.text.size();
  outline.whole.parts =
      syntax == Syntax::python ? reader.indented(0, 0) : reader.braced(0, outline.text.size());
  // Much that is done with words and statements takes time that grows as their number squared.
  if (reader.is_too_deep() || outline.statements().size() > most_parts) return std::nullopt;
  return outline;
}

int Outline::line_at(std::size_t at) const {
  return 1 + static_cast<int>(std::ranges::lower_bound(line_ends, at) - line_ends.begin());
}

std::size_t Outline::start_of_line(std::size_t at) const {
  return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

std::size_t Outline::next(std::size_t at) const {
  return std::min(mask.find_first_not_of(" \t\n\r\f", at), mask.size());
}

char Outline::sign_before(std::size_t at) const {
  const std::size_t last = std::string_view(mask).substr(0, at).find_last_not_of(" \t\n\r\f");
  return last == none ? ';' : mask[last];
}

std::string Outline::between(std::size_t begin, std::size_t end) const {
  return text.substr(begin, end - begin);
}

bool Outline::has_block(const Statement& statement) const {
  if (statement.parts.empty()) return false;
  const std::size_t first = statement.parts[0].begin;
  return syntax == Syntax::python ? next(start_of_line(first)) == first
                                  : sign_after(statement.body) == '{';
}

std::vector<const Statement*> Outline::statements() const {
  std::vector<const Statement*> all;
  for (std::vector<const Statement*> left{&whole}; !left.empty();) {
    all.push_back(left.back());
    left.pop_back();
    const std::vector<Statement>& parts = all.back()->parts;
    for (std::size_t i = parts.size(); i > 0; --i) left.push_back(&parts[i - 1]);
  }
  return all;
}

const Outline::Word* Outline::function_name(const Statement& statement) const {
  if (statement.body == none || statement.is_else()) return nullptr;
  const auto name = std::ranges::find_if(words, [&](const Word& word) {
    return word.begin > statement.begin && sign_after(word.end()) == '(';
  });
  const bool defines = syntax == Syntax::python
                           ? statement.keyword == "def"
                           : name != words.end() && name->begin < mask.find('(', statement.begin);
  return defines && name != words.end() && name->begin < statement.body ? &*name : nullptr;
}

}  // namespace lampjudge
