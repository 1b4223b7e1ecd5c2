#include "judging/typed_file.hpp"

#include <algorithm>
#include <functional>

#include <lampjudge/typed_text.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "judging/tokens.hpp"

namespace lampjudge {
namespace {

// Visits the text in pieces that split neither a character nor a CRLF.
void for_each_piece(const Blob& text, const std::function<void(std::string_view)>& visit) {
  std::string piece;
  Blob::Chunks chunks(text);
  for (auto chunk = chunks.next(); !chunk.empty(); chunk = chunks.next()) {
    std::size_t rest = 0;
    while (rest < chunk.size() && ((chunk[rest] & 0xC0) == 0x80 || chunk[rest] == '\n')) ++rest;
    piece += chunk.substr(0, rest);
    visit(piece);
    piece = chunk.substr(rest);
  }
  visit(piece);
}

Blob rewritten(const Blob& text, const std::function<std::string(std::string_view)>& rewrite) {
  Descriptor file = make_memory_file();
  for_each_piece(text, [&](auto piece) { write_all(file.get(), rewrite(piece), "a test"); });
  return Blob::of_descriptor(std::move(file));
}

// ASCII with no CR and no NUL: nearly every test, and nothing to look into.
bool is_plain(std::string_view text) {
  unsigned char bits = 0;
  for (const char byte : text) bits |= byte;
  return bits < 0x80 && text.find('\r') == std::string_view::npos &&
         text.find('\0') == std::string_view::npos;
}

bool all_pieces(const Blob& text, const std::function<bool(std::string_view)>& holds) {
  bool so_far = true;
  for_each_piece(text, [&](std::string_view piece) { so_far = so_far && holds(piece); });
  return so_far;
}

bool holds_only_numbers(const Blob& text) {
  return all_pieces(text,
                    [](auto piece) { return lj::is_numeric_text(lj::fold_typed_text(piece)); });
}

// Nearly every answer is, and need not be copied.
bool is_evenly_spaced(const Blob& text) {
  unsigned char last = '\n';
  const bool even = all_pieces(text, [&](std::string_view piece) {
    bool uneven = false;
    for (const unsigned char byte : piece) {
      uneven |= (std::max(last, byte) <= ' ') | ((byte < ' ') & (byte != '\n'));
      last = byte;
    }
    return !uneven;
  });
  return even && last == '\n';
}

bool is_made_of(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

// Cuts the next token off the front of `text`. Empty at the end.
std::string_view cut_typed_token(std::string_view& text) {
  constexpr std::string_view separators = " \n,\t\v\f";
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  const std::string_view token = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(token.size());
  return token;
}

bool is_bit(std::string_view token) { return token == "0" || token == "1"; }

// Steps through bits that were typed as one word, for as long as they are the printed ones.
void skip_run_of_bits(std::string_view& run, std::string_view& expected, std::string_view& rest) {
  while (run.size() > 1 && expected == run.substr(0, 1)) {
    std::string_view after = rest;
    const std::string_view next = cut_typed_token(after);
    if (!next.empty() && !is_bit(next)) return;
    run.remove_prefix(1);
    expected = next;
    rest = after;
  }
}

Message position_after(std::string_view before) {
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  return tr("line {line}, column {column}", 1 + std::count(before.begin(), before.end(), '\n'),
            1 + std::count_if(line.begin(), line.end(), starts_character));
}

InputError too_large(std::string_view what) {
  return InputError(
      tr("{file} is larger than the limit of {mib} MiB.", what, largest_test_file / mib));
}

std::string in_quotes(std::string_view token) {
  return '"' + clipped(printable(token.substr(0, kib)), 27) + '"';
}

}  // namespace

void require_test_text(const Blob& text, std::string_view what) {
  if (text.size() > largest_test_file) throw too_large(what);
  Bytes offset = 0;
  for_each_piece(text, [&](std::string_view piece) {
    offset += piece.size();
    if (!is_plain(piece) && first_non_text(piece)) require_utf8(text.head(offset), what);
  });
}

Blob open_test_file(const fs::path& path) {
  Blob text = Blob::of_file(path);
  if (text.size() > largest_test_file) throw too_large(shown(path));
  return text;
}

bool is_tidy(const Blob& text) {
  bool plain = true;
  char last = '\n';
  for_each_piece(text, [&](std::string_view piece) {
    plain = plain && is_plain(piece);
    if (!piece.empty()) last = piece.back();
  });
  return plain && last == '\n';
}

Blob tidy_text(const Blob& text) {
  if (is_tidy(text)) return text;
  const bool fold = holds_only_numbers(text);
  Bytes offset = 0;
  char last = '\n';
  return rewritten(text, [&](std::string_view piece) {
    const bool has_mark = offset == 0 && piece.starts_with("\uFEFF");
    offset += piece.size();
    piece.remove_prefix(has_mark ? 3 : 0);
    if (offset == text.size() && piece.ends_with('\x1A')) piece.remove_suffix(1);
    std::string tidy =
        fold ? lj::fold_typed_text(piece) : replaced(replaced(piece, "\r\n", "\n"), "\r", "\n");
    if (!tidy.empty()) last = tidy.back();
    if (offset == text.size() && std::exchange(last, '\n') != '\n') tidy += '\n';
    return tidy;
  });
}

Blob evenly_spaced(const Blob& text) {
  if (is_evenly_spaced(text)) return text;
  char gap = '\0';  // What is to stand before the next token.
  bool started = false;
  Bytes offset = 0;
  return rewritten(text, [&](std::string_view piece) {
    std::string even;
    even.reserve(piece.size() + 1);
    for (const char byte : piece) {
      if (byte == ' ' || (byte >= '\t' && byte <= '\r')) {
        gap = byte == '\n' || gap == '\n' ? '\n' : ' ';
        continue;
      }
      if (started && gap != '\0') even += gap;
      even += byte;
      gap = '\0';
      started = true;
    }
    offset += piece.size();
    if (offset == text.size() && std::exchange(started, false)) even += '\n';
    return even;
  });
}

AnswerForm form_of(const Blob& answer) {
  if (!Tokens(answer).advance()) return AnswerForm::text;
  AnswerForm form = AnswerForm::bits;
  for (Tokens tokens(answer); tokens.advance();) {
    const std::string& token = tokens.token();
    if (is_bit(token)) continue;
    if (!lj::is_numeric_text(token) || token.find(',') != std::string::npos) {
      return AnswerForm::text;
    }
    form = AnswerForm::numbers;
  }
  return form;
}

Blob respelled(const Blob& answer, AnswerForm form) {
  if (form == AnswerForm::text || !holds_only_numbers(answer)) return answer;
  const bool bits = form == AnswerForm::bits &&
                    all_pieces(answer, [](auto piece) { return is_made_of(piece, "01 \n,\t"); });
  return evenly_spaced(rewritten(answer, [&](std::string_view piece) {
    const std::string spaced = replaced(piece, ",", " ");
    return bits ? replaced(replaced(spaced, "0", "0 "), "1", "1 ") : spaced;
  }));
}

std::optional<Message> typed_difference(const Blob& typed, const Blob& printed) {
  if (typed == printed) return std::nullopt;
  const std::string typed_text = lj::fold_typed_text(typed.text());
  const std::string printed_text = lj::fold_typed_text(printed.text());
  std::string_view typed_rest = typed_text;
  std::string_view printed_rest = printed_text;
  while (true) {
    const char* const last_end = typed_rest.data();
    std::string_view found = cut_typed_token(typed_rest);
    std::string_view expected = cut_typed_token(printed_rest);
    if (is_bit(expected) && is_made_of(found, "01"))
      skip_run_of_bits(found, expected, printed_rest);
    if (found == expected && found.empty()) return std::nullopt;
    if (found == expected) continue;
    return tr("{place}: expected {expected}, but {found}",
              position_after({typed_text.data(), found.empty() ? last_end : found.data()}),
              expected.empty() ? tr("nothing more") : Message(in_quotes(expected)),
              found.empty() ? tr("the answer ends") : tr("found {token}", in_quotes(found)));
  }
}

}  // namespace lampjudge
