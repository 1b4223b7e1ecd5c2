#include "explain/crash_report.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "explain/rule_table.hpp"

namespace lampjudge {
namespace {

// The first rule with a marker in `detail` counts. Its {word} stands for the word before the
// marker.
Localized cause_of(std::string_view detail) {
  static const Json rules = Json::parse(explain_rules().at("crashes.json"));
  for (const Json& rule : rules) {
    for (const Json& marker : rule.at("markers")) {
      const std::size_t at = detail.find(marker.get<std::string>());
      if (at == std::string_view::npos) continue;
      const std::string_view before = detail.substr(0, at);
      return translate(rule.at("text").at("tr").get<std::string>())
          .with(before.substr(before.rfind(' ') + 1));
    }
  }
  return tr("the program stops with an error");
}

// The line of `file` whose number `text` starts with.
std::optional<Finding> finding_at(const Source& source, const std::string& file,
                                  std::string_view text, std::string_view detail) {
  int line = 0;
  std::from_chars(text.data(), text.data() + text.size(), line);
  const std::vector<std::string_view> lines = split_lines(source.files.at(file));
  if (line < 1 || line > std::ssize(lines)) return std::nullopt;
  return Finding{file, line, std::string(trimmed(lines[line - 1]).substr(0, 200)), cause_of(detail),
                 std::string(trimmed(detail).substr(0, 300))};
}

// "FOLDER/FILE:LINE...", if FILE is part of the source.
std::optional<Finding> locate(std::string_view place, const Source& source,
                              std::string_view detail) {
  if (place.starts_with("/usr/")) return std::nullopt;
  const std::string path = '/' + std::string(place);
  for (const auto& [file, text] : source.files) {
    const std::size_t at = path.find('/' + file + ':');
    if (at != std::string::npos) {
      return finding_at(source, file, std::string_view(path).substr(at + file.size() + 2), detail);
    }
  }
  return std::nullopt;
}

// From `marker` on, in the last line that has it.
std::string_view last_line_from(std::string_view text, std::string_view marker) {
  const std::size_t at = text.rfind(marker);
  return at == std::string_view::npos ? "" : text.substr(at, text.find('\n', at) - at);
}

}  // namespace

std::optional<Finding> read_sanitizer_report(std::string_view report, std::string_view frames,
                                             const Source& source) {
  constexpr std::string_view undefined = ": runtime error: ";
  std::string detail(last_line_from(report, undefined));
  if (!detail.empty()) {
    const std::string_view before = report.substr(0, report.rfind(undefined));
    detail.erase(0, undefined.size());
    if (auto found = locate(before.substr(before.rfind('\n') + 1), source, detail)) return found;
  } else {
    // "ERROR: AddressSanitizer: KIND on address ...", and after an abort, the library's reason.
    const std::string_view error = last_line_from(report, "ERROR: AddressSanitizer: ");
    if (error.empty()) return std::nullopt;
    detail = error.substr(7, error.find(" on ") - 7);
    for (const std::string_view marker : {"terminate called", "Assertion "}) {
      const std::string_view reason = last_line_from(report, marker);
      if (detail.ends_with("ABRT") && !reason.empty()) detail = reason;
    }
  }
  for (const std::string_view frame : split_lines(frames)) {
    if (auto found = locate(frame, source, detail)) return found;
  }
  return std::nullopt;
}

std::optional<Finding> read_traceback(std::string_view errors, const Source& source,
                                      const std::string& built_name) {
  const std::string python_frame = "File \"" + built_name + "\", line ";
  if (const std::string_view frame = last_line_from(errors, python_frame); !frame.empty()) {
    return finding_at(source, source.main, frame.substr(python_frame.size()),
                      split_lines(trimmed(errors)).back());
  }
  const std::string java_frame = '(' + built_name + ':';
  const std::string_view exception = last_line_from(errors, "Exception in thread");
  const std::size_t at = errors.find(java_frame);
  if (exception.empty() || at == std::string_view::npos) return std::nullopt;
  return finding_at(source, source.main, errors.substr(at + java_frame.size()), exception);
}

}  // namespace lampjudge
