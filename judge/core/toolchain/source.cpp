#include "toolchain/source.hpp"

#include <algorithm>
#include <array>

#include "base/blob.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

bool is_harmless(const std::string& name) {
  return !name.empty() && name.size() <= 200 && name[0] != '.' && name != "program" &&
         name.find_first_of("\n\t\\{") == std::string::npos;
}

}  // namespace

std::string read_source_text(const fs::path& path) {
  return Blob::of_file(path).head(largest_source + 1);
}

bool is_header(const fs::path& path) {
  const std::string extension = lowercase(path.extension().native());
  constexpr std::array endings{".h",   ".hpp", ".hh",  ".hxx", ".h++",
                               ".inc", ".inl", ".ipp", ".tpp", ".tcc"};
  return std::ranges::find(endings, extension) != endings.end();
}

std::size_t comment_or_literal_length(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  if (text[0] != '"' && text[0] != '\'') return 0;
  std::size_t end = 1;
  while (end < text.size() && text[end] != text[0] && text[end] != '\n') {
    end += text[end] == '\\' ? 2 : 1;
  }
  return std::min(end + 1, text.size());
}

std::size_t python_comment_or_literal_length(std::string_view text) {
  if (text[0] == '#') return std::min(text.find('\n'), text.size());
  if (text.starts_with(R"(""")") || text.starts_with("'''")) {
    return std::min(text.find(text.substr(0, 3), 3), text.size() - 3) + 3;
  }
  return text[0] == '/' ? 0 : comment_or_literal_length(text);
}

Bytes Source::size() const {
  Bytes total = 0;
  for (const auto& [name, bytes] : files) total += bytes.size();
  return total;
}

std::string Source::hash() const {
  const std::string units = join(more_units, "\n");
  std::vector<std::string_view> parts{main, units};
  for (const auto& [name, bytes] : files) parts.insert(parts.end(), {name, bytes});
  return hash_of_parts(parts);
}

Source source_of_text(std::string_view name, std::string text) {
  const std::string file = printable(name.substr(name.find_last_of("/\\") + 1));
  const std::string renamed = "main" + fs::path(file).extension().string();
  const std::string main = is_harmless(file) ? file : is_harmless(renamed) ? renamed : "main";
  return {main, {{main, std::move(text)}}};
}

std::string blank_comments_and_literals(std::string_view text) {
  std::string code(text);
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool digit_separator = text[at] == '\'' && at > 0 && std::isxdigit(text[at - 1] & 0xFF);
    const std::size_t length = digit_separator ? 0 : comment_or_literal_length(text.substr(at));
    if (length == 0) continue;
    const std::size_t quote = text[at] != '/' ? 1 : 0;
    for (std::size_t i = at + quote; i + quote < at + length; ++i) {
      if (code[i] != '\n') code[i] = ' ';
    }
    at += length - 1;
  }
  return code;
}

std::vector<std::string> tokens_in(std::string_view code, std::string_view word_signs) {
  const auto in_word = [&](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80 ||
           word_signs.find(static_cast<char>(byte)) != std::string_view::npos;
  };
  std::vector<std::string> tokens;
  for (auto at = code.begin(); at != code.end();) {
    const auto end = std::max(at + 1, std::find_if_not(at, code.end(), in_word));
    if (std::isspace(*at & 0xFF) == 0) tokens.emplace_back(at, end);
    at = end;
  }
  return tokens;
}

}  // namespace lampjudge
