#include "explain/diagnostics.hpp"

#include <algorithm>
#include <regex>
#include <utility>

#include "base/text.hpp"

namespace lampjudge {
namespace {

// From the groups of a match that start with the file, the line and the column.
LogPlace log_place_of(const std::smatch& parts) {
  return {parts[1], whole_number<int>(parts.str(2)).value_or(0),
          whole_number<int>(parts.str(3)).value_or(0)};
}

void add_log_note(Diagnostic& said, const std::string& line) {
  static const std::regex macro(R"(^(.+?):(\d+):(\d+): note: in expansion of macro)");
  constexpr std::size_t most_notes = 20;
  if (said.notes.size() == most_notes) return;
  // Another kind of note starts on something else, such as a candidate for a call.
  const bool is_about_it = std::ranges::none_of(said.notes, [](const std::string& note) {
    return holds_any(note, {": note: "}) && !holds_any(note, {" of macro '"});
  });
  std::smatch parts;
  if (is_about_it && std::regex_search(line, parts, macro)) said.use = log_place_of(parts);
  // javac gives the column only as a mark under the line that it quotes.
  if (said.file.ends_with(".java") && said.notes.size() == 1 && trimmed(line) == "^") {
    said.column = static_cast<int>(line.find('^')) + 1;
  }
  said.notes.push_back(line);
}

}  // namespace

std::vector<Diagnostic> diagnostics_in(std::string_view log) {
  static const std::regex compiler(R"(^(.+?):(\d+):(?:(\d+):)? (?:fatal )?(error|warning): (.*))");
  static const std::regex instance(R"(^(.+?):(\d+):(\d+): +required from here)");
  static const std::regex placeless(R"(^cc1\w*: error: (.*))");
  static const std::regex linker("undefined (?:reference to [`']|symbol: )([^']*)");
  static const std::regex python_place(R"re((?:File "|^Sorry: .* \()(?:([^"]+)"?, )?line (\d+))re");
  static const std::regex python_mark(R"( {4}(\s*)\^+)");
  static const std::regex python_error(R"(^(?:Sorry: )?(\w+Error: .*))");
  std::vector<Diagnostic> found;
  LogPlace python;
  LogPlace instantiated;
  for (const std::string_view whole : split_lines(log)) {
    const std::string line = replaced(replaced(whole.substr(0, 400), "‘", "'"), "’", "'");
    const bool is_quoted = line.starts_with(' ');
    std::smatch parts;
    if (std::regex_search(line, parts, python_place)) python = log_place_of(parts);
    if (python.line > 0 && std::regex_match(line, parts, python_mark)) {
      python.column = static_cast<int>(parts.length(1)) + 1;
    }
    if (python.line > 0 && std::regex_search(line, parts, python_error)) {
      found.push_back({python, true, parts[1]});
    } else if (!is_quoted && std::regex_search(line, parts, compiler)) {
      found.push_back({log_place_of(parts),
                       parts[4] == "error",
                       parts[5],
                       {},
                       std::exchange(instantiated, {})});
    } else if (!is_quoted && std::regex_search(line, parts, placeless)) {
      found.push_back({{}, true, parts[1]});
    } else if (!is_quoted && std::regex_search(line, parts, linker)) {
      found.push_back({{}, true, "undefined reference to '" + parts.str(1) + "'"});
    } else if (!is_quoted && std::regex_search(line, parts, instance)) {
      instantiated = log_place_of(parts);
    } else if (!found.empty()) {
      add_log_note(found.back(), line);
    }
  }
  return found;
}

}  // namespace lampjudge
