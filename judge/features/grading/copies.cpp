#include "grading/copies.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "judging/author_program.hpp"
#include "teaching/starter.hpp"

namespace lampjudge {
namespace {

// A program's files as one text, and the tokens in it that count.
class ComparedCode {
 public:
  ComparedCode(const Source& source, const Language& language)
      : is_python_(language.extensions[0] == ".py") {
    add_file(source.text());
    for (const auto& [name, bytes] : source.files) {
      if (name != source.main) add_file(bytes);
    }
    for (std::size_t at = 0; at < text_.size();) at += read_at(at);
  }

  std::size_t size() const { return tokens_.size(); }
  const std::string& text() const { return text_; }
  std::size_t start(std::size_t token) const { return tokens_[token].start; }
  std::string_view spelling(std::size_t token) const {
    return std::string_view(text_).substr(tokens_[token].start, tokens_[token].size);
  }
  // Where its line starts, or npos if another token comes before it there.
  std::size_t line_start(std::size_t token) const {
    const std::size_t from = token == 0 ? 0 : start(token - 1) + tokens_[token - 1].size;
    const std::size_t end = std::string_view(text_).substr(from, start(token) - from).rfind('\n');
    return end == text_.npos ? end : from + end + 1;
  }

  // These tokens, with every name made the same.
  std::string shape(std::size_t first, std::size_t count) const {
    std::string shape;
    for (std::size_t token = first; token < first + count; ++token) {
      (shape += tokens_[token].is_name ? "x" : spelling(token)) += ' ';
    }
    return shape;
  }

 private:
  struct Token {
    std::size_t start;
    std::size_t size;
    bool is_name;
  };

  static bool is_in_word(char byte) {
    return std::isalnum(byte & 0xFF) != 0 || byte == '_' || (byte & 0x80) != 0;
  }

  void add_file(std::string_view bytes) {
    if (bytes.starts_with("\uFEFF")) bytes.remove_prefix(3);
    text_ += replaced(bytes, "\r\n", "\n");
    if (!text_.ends_with('\n')) text_ += '\n';
  }

  std::size_t comment_or_literal(std::string_view rest) const {
    return is_python_ ? python_comment_or_literal_length(rest) : comment_or_literal_length(rest);
  }

  // The length of a comment or an import, or 0. A docstring is a comment.
  std::size_t ignored_length(std::string_view rest, bool starts_line) const {
    const bool is_import =
        starts_line && (rest.starts_with("#include") || rest.starts_with("import ") ||
                        (is_python_ && rest.starts_with("from ")));
    if (is_import) return rest.find('\n');
    const bool is_docstring =
        is_python_ && starts_line && (rest.starts_with(R"(""")") || rest.starts_with("'''"));
    return is_docstring || rest[0] == '#' || rest[0] == '/' ? comment_or_literal(rest) : 0;
  }

  std::size_t read_at(std::size_t at) {
    const std::string_view rest = std::string_view(text_).substr(at);
    starts_line_ |= rest[0] == '\n';
    if (std::isspace(rest[0] & 0xFF) != 0) return 1;
    if (const std::size_t length = ignored_length(rest, starts_line_)) return length;
    const bool is_number = std::isdigit(rest[0] & 0xFF) != 0;
    const auto goes_on = [&](char byte) { return is_in_word(byte) || (is_number && byte == '\''); };
    std::size_t size = std::find_if_not(rest.begin(), rest.end(), goes_on) - rest.begin();
    const bool is_name = size > 0 && !is_number;
    if (size == 0) size = std::max<std::size_t>(comment_or_literal(rest), 1);
    tokens_.push_back({at, size, is_name});
    starts_line_ = false;
    return size;
  }

  bool is_python_;
  bool starts_line_ = true;
  std::string text_;
  std::vector<Token> tokens_;
};

constexpr std::size_t stretch = 12;  // Tokens.

std::set<std::string> stretches_of(const Starters& starters, const Language& language) {
  std::set<std::string> given;
  for (const std::string& text :
       {language.starter, starters.text(language, Form::array, Locale::en),
        starters.text(language, Form::bitwise, Locale::en)}) {
    const ComparedCode starter(source_of_text("starter", text), language);
    for (std::size_t i = 0; i + stretch <= starter.size(); ++i)
      given.insert(starter.shape(i, stretch));
  }
  return given;
}

// The tokens that lie in no stretch of a starter file, however that was renamed or laid out.
std::size_t count_own_tokens(const ComparedCode& code, const std::set<std::string>& given) {
  std::size_t own = 0;
  for (std::size_t i = 0, given_until = 0; i < code.size(); ++i) {
    if (i + stretch <= code.size() && given.contains(code.shape(i, stretch)))
      given_until = i + stretch;
    own += i >= given_until ? 1 : 0;
  }
  return own;
}

std::string fingerprint_of(const ComparedCode& code) {
  return hash_of_parts({code.shape(0, code.size())});
}

// Then it came from a lecture or a book.
bool is_too_common(std::size_t sharers, std::size_t submissions) {
  return sharers >= 10 && 3 * sharers > submissions;
}

}  // namespace

CopySearch find_copies(const std::vector<JudgedSource>& sources, const Problem& problem,
                       const Languages& languages) {
  std::map<std::string, Copies> by_fingerprint;
  for (const Solution& solution : problem.solutions) {
    const Language* language = languages.find_for_file(solution.file.path);
    if (language == nullptr) continue;
    const Source source = author_source(solution.file, problem);
    by_fingerprint.emplace(
        fingerprint_of(ComparedCode(source, *language)),
        Copies{"the solution " + solution.name, {}, {{.language = language, .source = source}}});
  }
  const Starters starters(problem);
  std::map<std::string, std::set<std::string>> given;  // By language.
  CopySearch search;
  std::set<std::string> submissions;
  for (const JudgedSource& judged : sources) {
    const bool is_new = submissions.insert(judged.submission).second;
    const ComparedCode code(judged.source, *judged.language);
    const auto [stretches, is_first] = given.try_emplace(judged.language->id);
    if (is_first) stretches->second = stretches_of(starters, *judged.language);
    if (count_own_tokens(code, stretches->second) < least_compared_tokens) {
      search.too_short += is_new ? 1 : 0;
      continue;
    }
    Copies& copies = by_fingerprint[fingerprint_of(code)];
    copies.students.push_back(judged.student);
    if (is_new) copies.sources.push_back(judged);
  }
  for (auto& [fingerprint, copies] : by_fingerprint) {
    if (copies.sources.size() < 2) continue;
    if (copies.original.empty() && is_too_common(copies.sources.size(), submissions.size())) {
      search.too_common += copies.sources.size();
    } else {
      search.copies.push_back(std::move(copies));
    }
  }
  std::ranges::sort(search.copies, {}, [](const Copies& copies) {
    return std::pair(-std::ssize(copies.students), copies.students[0]);
  });
  return search;
}

std::vector<PairedLines> side_by_side(const JudgedSource& left, const JudgedSource& right) {
  const ComparedCode code[]{{left.source, *left.language}, {right.source, *right.language}};
  std::vector<PairedLines> rows(1);
  std::size_t done[]{0, 0};
  const auto take = [&](std::size_t side, std::size_t end, bool differs = false) {
    (side == 0 ? rows.back().left : rows.back().right)
        .push_back({code[side].text().substr(done[side], end - done[side]), differs});
    done[side] = end;
  };
  for (std::size_t token = 0; token < std::min(code[0].size(), code[1].size()); ++token) {
    if (std::max(code[0].line_start(token), code[1].line_start(token)) != std::string::npos) {
      for (const std::size_t side : {0, 1}) take(side, code[side].line_start(token));
      rows.emplace_back();
    }
    if (code[0].spelling(token) == code[1].spelling(token)) continue;
    for (const std::size_t side : {0, 1}) {
      take(side, code[side].start(token));
      take(side, done[side] + code[side].spelling(token).size(), true);
    }
  }
  for (const std::size_t side : {0, 1}) take(side, code[side].text().size());
  return rows;
}

}  // namespace lampjudge
