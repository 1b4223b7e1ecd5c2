#include "testset/typed_file.hpp"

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

bool holds_only_numbers(const Blob& text) {
  bool only_numbers = true;
  for_each_piece(text, [&](std::string_view piece) {
    only_numbers = only_numbers && lj::fold_typed_text(piece).find_first_not_of(
                                       "0123456789+-.,eE \t\n") == std::string::npos;
  });
  return only_numbers;
}

}  // namespace

void require_test_text(const Blob& text, std::string_view what) {
  if (text.size() > largest_test_file) {
    throw InputError("{} is larger than the limit of {} MiB.", what, largest_test_file / mib);
  }
  Bytes offset = 0;
  for_each_piece(text, [&](std::string_view piece) {
    offset += piece.size();
    if (!is_plain(piece) && first_non_text(piece)) require_utf8(text.head(offset), what);
  });
}

Blob read_test_file(const fs::path& path) {
  Blob text = Blob::of_file(path);
  require_test_text(text, shown(path));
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
    std::string tidy =
        fold ? lj::fold_typed_text(piece) : replaced(replaced(piece, "\r\n", "\n"), "\r", "\n");
    if (!tidy.empty()) last = tidy.back();
    if (offset == text.size() && std::exchange(last, '\n') != '\n') tidy += '\n';
    return tidy;
  });
}

bool same_when_typed(const Blob& typed, const Blob& printed) {
  if (typed == printed) return true;
  const Blob spaced = rewritten(
      typed, [](std::string_view piece) { return replaced(lj::fold_typed_text(piece), ",", " "); });
  Tokens expected(printed);
  for (Tokens found(spaced); found.advance();) {
    for (std::string_view rest = found.token(); !rest.empty();) {
      expected.advance();
      const std::string& token = expected.token();
      const bool is_bit = token == "0" || token == "1";
      if (is_bit ? !rest.starts_with(token) : rest != token) return false;
      rest.remove_prefix(token.size());
    }
  }
  return !expected.advance();
}

}  // namespace lampjudge
