#include "explain/extra_text.hpp"

#include <algorithm>
#include <regex>

#include "base/text.hpp"

namespace lampjudge {
namespace {

// Text that differs from an answer's only in case, spaces or punctuation is not extra.
std::string letters_of(std::string_view text) {
  std::string letters = lowercase(text);
  std::erase_if(letters, [](unsigned char byte) { return byte < 0x80 && std::isalpha(byte) == 0; });
  return letters;
}

// What a literal prints as it stands, between its escapes and its places for values.
std::vector<std::string> fixed_parts(const std::string& literal) {
  static const std::regex gap(R"(\\.|%[-+ #0-9.lhI]*[a-zA-Z]|\{[^}]*\})");
  return {std::sregex_token_iterator(literal.begin(), literal.end(), gap, -1), {}};
}

bool asks_for_input(const std::string& text) {
  static const std::regex words("enter|input|please|请|输入|\xCA\xE4\xC8\xEB");  // The last is GBK.
  return std::regex_search(lowercase(text), words);
}

}  // namespace

ExtraText::ExtraText(const Source& source, const Language& language, const Problem& problem) {
  const bool is_python = language.imports_modules;
  std::string answers;
  for (const Test& test : problem.tests) {
    if (test.visibility != Visibility::hidden && answers.size() < 256 * kib) {
      answers += test.answer.head(2 * kib);
    }
  }
  const std::string answer_letters = letters_of(answers);
  const auto is_extra = [&](const std::string& text) {
    const std::string letters = letters_of(text);
    if (!letters.empty()) {
      return text.size() > 1 && answer_letters.find(letters) == std::string::npos;
    }
    // A rule, such as "=====".
    return text.size() > 3 && text.find_first_of("0123456789 ") == std::string::npos &&
           answers.find(text[0]) == std::string::npos;
  };
  constexpr std::size_t most_pieces = 200;
  int line = 1;
  for (std::string_view rest = source.text(); !rest.empty() && pieces_.size() < most_pieces;) {
    const std::size_t length = std::max<std::size_t>(
        is_python ? python_comment_or_literal_length(rest) : comment_or_literal_length(rest), 1);
    if (length > 2 && length < 400 && rest[0] != '/' && rest[0] != '#') {
      for (const std::string& part : fixed_parts(std::string(rest.substr(1, length - 2)))) {
        const std::string text(trimmed(part));
        if (is_extra(text)) pieces_.push_back({text, line});
      }
    }
    line += static_cast<int>(std::ranges::count(rest.substr(0, length), '\n'));
    rest.remove_prefix(length);
  }
  std::ranges::stable_sort(pieces_, std::greater(),
                           [](const Piece& piece) { return piece.text.size(); });
}

Message ExtraText::hint(const Evidence& evidence) const {
  const std::string& output = evidence.output.head;
  const Piece* first = nullptr;
  std::size_t place = std::string::npos;
  for (const Piece& piece : pieces_) {
    const std::size_t at = output.find(piece.text);
    if (at >= place || evidence.input.head.find(piece.text) != std::string::npos) continue;
    first = &piece;
    place = at;
  }
  if (first == nullptr) return {};
  const Message text =
      first_non_text(first->text) ? tr("some text") : tr("\"{text}\"", clipped(first->text, 40));
  // Within a sentence that the answer has too, or nearly.
  if (const std::optional<Difference>& difference = evidence.difference) {
    const std::string& found = difference->found.token;
    const std::string& expected = difference->expected.token;
    const bool is_near = expected.size() >= 4 && expected.size() < 60 &&
                         edit_distance(found.substr(0, 70), expected) <= 2;
    const std::size_t at = first->text.find(found);
    if (!found.empty() && at != std::string::npos && !expected.empty() &&
        (is_near ||
         (at > 0 && evidence.answer.head.find(first->text.substr(0, at)) != std::string::npos))) {
      return tr("Line {line} has \"{found}\" where the answer has \"{expected}\". Compare your "
                "text with the statement's, letter by letter.",
                first->line, clipped(printable(found), 40), clipped(printable(expected), 40))
          .coded("wrong_text");
    }
  }
  if (asks_for_input(first->text)) {
    return tr("Line {line} prints {text}. Nobody types the input here, and all that you print "
              "counts as your answer. Remove every prompt and label, and print only what the "
              "statement asks for.",
              first->line, text)
        .coded("prompt");
  }
  return tr("Your output has {text}, from line {line}, and the answer does not. All that you "
            "print "
            "counts as your answer, so use the statement's exact words, with no prompts, labels "
            "or debugging lines.",
            text, first->line)
      .coded("extra_text");
}

bool ExtraText::is_right_without(Judge& judge, const Test& test, const std::string& output) const {
  std::string without_text;
  std::string without_lines;
  for (const std::string_view line : split_lines(output)) {
    std::string rest(line);
    for (const Piece& piece : pieces_) rest = replaced(rest, piece.text, " ");
    without_text += rest + '\n';
    if (rest == line) without_lines += rest + '\n';
  }
  const auto is_right = [&](const std::string& text) {
    return judge.check(test, Blob(text)).verdict == Verdict::AC;
  };
  return is_right(output) ||
         (without_text != without_lines && (is_right(without_text) || is_right(without_lines)));
}

}  // namespace lampjudge
