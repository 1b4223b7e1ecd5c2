#include "diff/mutants.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "toolchain/source.hpp"

namespace lampjudge {
namespace {

// clang-format off
const std::multimap<std::string_view, std::string_view> slips{
    {"<", "<="}, {"<=", "<"}, {">", ">="}, {">=", ">"}, {"<", ">"}, {">", "<"},
    {"<", "+ 1 <"}, {"while", "if"},
    {"==", "!="}, {"!=", "=="}, {"==", "<="}, {"==", ">="},
    {"+", "-"}, {"-", "+"}, {"*", "+"}, {"/", "%"}, {"//", "%"}, {"%", "/"},
    {"++", "--"}, {"--", "++"}, {"+=", "-="}, {"+=", "="}, {"-=", "+="},
    {"&", "|"}, {"|", "&"}, {"^", "|"}, {"<<", ">>"}, {">>", "<<"}, {"~", ""},
    {"^=", "|="}, {"^=", "="}, {"|=", "="}, {"&=", "|="},
    {"&&", "||"}, {"||", "&&"}, {"!", ""}, {"and", "or"}, {"or", "and"}, {"not", ""},
    {"true", "false"}, {"false", "true"}, {"True", "False"}, {"False", "True"},
    {"min", "max"}, {"max", "min"}, {"break", "continue"}, {"continue", "break"},
    {"long long", "int"}, {"long", "int"}, {"int", "short"}, {"double", "float"},
    {"int64_t", "int32_t"}, {"uint64_t", "uint32_t"}, {"uint32_t", "uint16_t"},
    {"1LL", "1"}, {"1ll", "1"}, {"1L", "1"}, {"1ULL", "1U"}, {"1ull", "1u"}};
// clang-format on

bool is_word_letter(char letter) { return std::isalnum(letter & 0xFF) != 0 || letter == '_'; }

bool is_name(std::string_view token) {
  return is_word_letter(token[0]) && std::isdigit(token[0] & 0xFF) == 0;
}

// The first words of the lines that enclose the one at `at`, by their indentation, innermost first.
std::vector<std::string> enclosing_words(std::string_view text, std::size_t at) {
  std::vector<std::string> words;
  std::size_t depth = at - (text.rfind('\n', at) + 1);
  const std::vector<std::string_view> lines = split_lines(text.substr(0, at));
  for (auto line = lines.rbegin(); line != lines.rend() && depth > 0; ++line) {
    const std::size_t indent = line->find_first_not_of(" \t");
    if (indent >= depth) continue;
    depth = indent;
    const std::string_view code = line->substr(indent);
    words.emplace_back(code.begin(), std::ranges::find_if_not(code, is_word_letter));
  }
  return words;
}

class MutationFinder {
 public:
  MutationFinder(std::string_view text, const Language& language)
      : text_(text), has_braces_(!language.imports_modules) {}

  std::vector<Mutation> find() {
    for (std::size_t at = 0; at < text_.size();) {
      const std::string_view rest = text_.substr(at);
      const std::size_t skipped = length_to_skip(rest);
      const std::string_view token = rest.substr(0, skipped > 0 ? skipped : token_length(rest));
      if (skipped == 0) consider(token, at);
      at += token.size();
    }
    std::ranges::stable_sort(found_, {}, &Mutation::offset);
    return found_;
  }

 private:
  // White space, comments, literals, directives and the arguments of a template.
  std::size_t length_to_skip(std::string_view rest) const {
    if (std::isspace(rest[0] & 0xFF) != 0) return 1;
    // A directive ends as Python's comment does, and Java's text block as its long string.
    if (!has_braces_ || (rest[0] != '/' && rest[0] != '<'))
      return python_comment_or_literal_length(rest);
    if (rest[0] == '/') return comment_or_literal_length(rest);
    int depth = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(rest.size(), 200); ++i) {
      depth += rest[i] == '<' ? 1 : rest[i] == '>' ? -1 : 0;
      if (depth == 0) return i + 1;
      if (!is_word_letter(rest[i]) && std::string_view("<>:, []").find(rest[i]) == npos) break;
    }
    return 0;
  }

  static std::size_t token_length(std::string_view rest) {
    if (rest.starts_with("long long")) return 9;
    if (is_word_letter(rest[0])) {
      const bool is_number = std::isdigit(rest[0] & 0xFF) != 0;
      const auto goes_on = [&](char letter) {
        return is_word_letter(letter) || (is_number && (letter == '\'' || letter == '.'));
      };
      return std::ranges::find_if_not(rest, goes_on) - rest.begin();
    }
    for (const std::string_view sign : {"<<=", ">>=", ">>>", "->", "**", "*=", "/=", "%="}) {
      if (rest.starts_with(sign)) return sign.size();
    }
    return slips.contains(rest.substr(0, 2)) ? 2 : 1;
  }

  void consider(std::string_view token, std::size_t at) {
    const std::size_t start = text_.rfind('\n', at) + 1;
    const std::string_view line = text_.substr(start, text_.find('\n', at) - start);
    if (trimmed(line).data() == token.data()) consider_statement(trimmed(line), at);
    if (is_name(token)) consider_name(token, at);
    if (const auto number = whole_number<std::uint32_t>(token)) {
      found_.push_back({at, token.size(), std::to_string(*number + 1ULL)});
      if (*number > 0) found_.push_back({at, token.size(), std::to_string(*number - 1)});
    }
    if (is_declaring_or_streaming(token, at, line)) return;
    for (auto [slip, end] = slips.equal_range(token); slip != end; ++slip) {
      found_.push_back({at, token.size(), std::string(slip->second)});
    }
  }

  // `Row& row`, `&n`, `int main` and `cout <<`, of which no slip would compile.
  bool is_declaring_or_streaming(std::string_view token, std::size_t at,
                                 std::string_view line) const {
    if (!has_braces_) return token == "int";
    if (token == "&" || token == "*") {
      const std::string_view round = text_.substr(std::max<std::size_t>(at, 1) - 1, 3);
      return (round.front() == ' ') != (round.back() == ' ');
    }
    if (token == "<<" || token == ">>")
      return line.find("cin") != npos || line.find("cout") != npos;
    return text_.substr(at).starts_with("int main");
  }

  // Exchanges two names of one type that stand side by side, as in `f(m, n)` or `a[i][j]`.
  void consider_name(std::string_view name, std::size_t at) {
    const auto [first, first_at] = std::exchange(last_name_, {name, at});
    // A name is first seen where it is declared, after its type or after another of that type.
    const std::size_t gap_at = first_at + first.size();
    const std::string_view gap = text_.substr(gap_at, at - gap_at);
    types_.try_emplace(name, !has_braces_ ? "" : trimmed(gap) == "," ? types_[first] : first);

    static const std::set<std::string_view> gaps{",", ", &", ",&", "][", ">>"};
    const std::string_view after = trimmed(text_.substr(at + name.size(), 2));
    const bool stands_alone = after.empty() || std::string_view(",)];>=").find(after[0]) != npos;
    if (first.empty() || first == name || !gaps.contains(trimmed(gap)) || !stands_alone ||
        gap.find('\n') != npos || types_[first] != types_[name]) {
      return;
    }
    found_.push_back(
        {first_at, at + name.size() - first_at, std::string(name).append(gap).append(first)});
  }

  // A whole statement on a line of its own is dropped, unless it declares a name that later lines
  // need. One that a loop does only sometimes also ends that loop, which settles for a first find.
  void consider_statement(std::string_view line, std::size_t at) {
    static const std::set<std::string> droppable{"if", "for", "while", "break", "continue"};
    const std::vector<std::string> tokens = tokens_in(line, ":");
    const auto is_word = [](const std::string& token) { return is_word_letter(token[0]); };
    if (std::ranges::count(line, '(') != std::ranges::count(line, ')')) return;
    if (has_braces_ ? !line.ends_with(';') : line.ends_with(':')) return;
    if (line == ";" || line == "pass") return;
    const bool declares =
        tokens.size() > 1 && is_word(tokens[0]) && (is_word(tokens[1]) || tokens[1] == "<");
    if (declares && !droppable.contains(tokens[0])) return;
    found_.push_back({at, line.size(), has_braces_ ? ";" : "pass"});

    const std::vector<std::string> round = enclosing_words(text_, at);
    const auto is_loop = [](const std::string& word) { return word == "for" || word == "while"; };
    if (droppable.contains(tokens[0]) || tokens[0] == "return" ||
        std::ranges::none_of(round, is_loop) || round[0] != "if") {
      return;
    }
    found_.push_back({at, line.size(), std::string(line) + (has_braces_ ? " break;" : "; break")});
  }

  static constexpr std::size_t npos = std::string_view::npos;
  std::string_view text_;
  bool has_braces_;
  std::pair<std::string_view, std::size_t> last_name_;  // With its offset.
  std::map<std::string_view, std::string_view> types_;
  std::vector<Mutation> found_;
};

}  // namespace

std::vector<Mutation> mutations_of(std::string_view text, const Language& language) {
  return MutationFinder(text, language).find();
}

}  // namespace lampjudge
