#include "toolchain/preamble.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace lampjudge {
namespace {

constexpr std::size_t longest_header = 8 * kib;

// A source that includes itself would find its first lines gone, so it must fail, and in words
// that leave the matter to the plain command.
constexpr std::string_view not_to_be_included =
    "\n\n#if __INCLUDE_LEVEL__\n#error lampjudge-preamble.\n#endif\n";

// The first line with its line break, and with its comments, however many lines they span, turned
// into spaces. Empty where that takes a full lexer to tell: at a line splice, for example.
std::string first_code_line(std::string_view text) {
  std::string line;
  while (!line.ends_with('\n')) {
    const std::string_view rest = text.substr(line.size());
    if (rest.empty() || (rest[0] == '\r' && !rest.starts_with("\r\n"))) return "";
    if (!rest.starts_with("//") && !rest.starts_with("/*")) {
      line += rest[0];
      continue;
    }
    const bool could_be_in_literal =
        holds_any(line, {"'", "\\"}) || std::ranges::count(line, '"') % 2 != 0;
    const std::string_view comment = trimmed(rest.substr(0, comment_or_literal_length(rest)));
    const bool could_end_elsewhere = rest[1] == '*'
                                         ? holds_any(comment, {"*\\"})
                                         : comment.ends_with('\\') || holds_any(comment, {"\r"});
    if (could_be_in_literal || could_end_elsewhere) return "";
    line.append(comment.size(), ' ');
  }
  const std::string_view written = text.substr(0, line.size());
  const bool is_odd = holds_any(written, {"?\?/", {"\0", 1}, "\f", "\v"}) ||
                      holds_any(line, {"R\"", "%:"}) || trimmed(line).ends_with('\\');
  return is_odd ? "" : line;
}

// The name in an #include line, with its brackets or quotes, if it can only be a system header's.
std::string system_header_in(std::string_view line, const Source& source) {
  const std::string_view spelled = trimmed(line.substr(line.find("include") + 7));
  const bool is_delimited = (spelled.starts_with('<') && spelled.ends_with('>')) ||
                            (spelled.starts_with('"') && spelled.ends_with('"'));
  if (!is_delimited || spelled.size() < 3) return "";
  const fs::path name = spelled.substr(1, spelled.size() - 2);
  const auto is_own = [&](const auto& file) { return file.first.ends_with(name.native()); };
  const bool is_plain = tokens_in(name.native(), "/.+-") == std::vector{name.string()} &&
                        name.is_relative() && !holds_any(name.native(), {"./"});
  return is_plain && std::ranges::none_of(source.files, is_own) ? std::string(spelled) : "";
}

enum class LineKind { ends_preamble, stays, moves, includes, opens, closes };

LineKind kind_of(std::string_view line, bool in_condition) {
  std::vector<std::string> words = tokens_in(line, "+");
  if (words.empty()) return LineKind::stays;
  if (words.size() == 4 && words[0] == "using" && words[1] == "namespace" && words[3] == ";") {
    return LineKind::moves;
  }
  // __LINE__, __FILE__, __has_include and their like could be spelled out or pasted together.
  if (words[0] != "#" || holds_any(line, {"__", "##", "_Pragma"})) return LineKind::ends_preamble;
  words.resize(4);
  const std::string& directive = words[1];
  if (directive == "include") return LineKind::includes;
  if (directive == "define" || directive == "undef") return LineKind::moves;
  if (directive == "if" || directive == "ifdef" || directive == "ifndef") return LineKind::opens;
  if (in_condition && (directive == "else" || directive == "elif")) return LineKind::moves;
  if (in_condition && directive == "endif") return LineKind::closes;
  if (directive != "pragma") return LineKind::ends_preamble;
  // A precompiled header forgets what other pragmas set, such as `pack` and `GCC diagnostic`.
  if (words[2] == "GCC" && (words[3] == "optimize" || words[3] == "target")) return LineKind::moves;
  // gcc only warns of these, which it should do at their own line.
  if (words[2] == "comment" || words[2] == "warning" || words[2] == "G++") {
    return in_condition ? LineKind::moves : LineKind::stays;
  }
  return LineKind::ends_preamble;
}

}  // namespace

Preamble::Preamble(const Source& source) : text_(source.text()), blanked_(text_) {
  if (holds_any(text_, {"incbin"})) return;  // The assembler could read the source's own file.
  std::string header;
  int depth = 0;
  bool has_new_include = false;
  for (std::size_t at = text_.starts_with("\uFEFF") ? 3 : 0; header.size() < longest_header;) {
    const std::string line = first_code_line(std::string_view(text_).substr(at));
    const LineKind kind = line.empty() ? LineKind::ends_preamble : kind_of(line, depth > 0);
    if (kind == LineKind::ends_preamble) break;
    if (kind == LineKind::includes) {
      const std::string name = system_header_in(line, source);
      if (name.empty()) break;
      header += "#include " + name + '\n';
      // A quoted name under a condition is nearly always that of someone's debugging header.
      has_new_include |= depth == 0 || name[0] == '<';
    } else if (kind != LineKind::stays) {
      header.append(trimmed(line)).append("\n");
    }
    if (kind != LineKind::stays) {
      const std::size_t start = at + line.find_first_not_of(" \t");
      lines_.push_back(1 + std::count(text_.data(), text_.data() + start, '\n'));
    }
    for (const char byte : line) {
      if (kind != LineKind::stays && std::isspace(byte & 0xFF) == 0) blanked_[at] = ' ';
      ++at;
    }
    depth += (kind == LineKind::opens) - (kind == LineKind::closes);
    if (depth == 0 && std::exchange(has_new_include, false)) {
      headers_.push_back(header);
      ends_.push_back(at);
    }
  }
}

std::string Preamble::rest(std::size_t header) const {
  const std::size_t end = ends_.at(header);
  return blanked_.substr(0, end) + text_.substr(end) + std::string(not_to_be_included);
}

}  // namespace lampjudge
