#include "explain/compiler_advice.hpp"

#include <regex>

#include "base/text.hpp"
#include "explain/code_lines.hpp"
#include "explain/diagnostics.hpp"
#include "explain/odd_characters.hpp"
#include "explain/rule_table.hpp"

namespace lampjudge {
namespace {

// The number of the first line that matches, or 0. Its groups are added to `values`.
int first_matching(const std::string& pattern, const std::vector<std::string>& lines,
                   std::vector<Message>& values) {
  const std::regex expression(pattern);
  for (int i = 0; i < std::ssize(lines); ++i) {
    std::smatch groups;
    if (!std::regex_search(lines[i], groups, expression)) continue;
    for (std::size_t group = 1; group < groups.size(); ++group) {
      if (groups[group].matched) values.emplace_back(groups.str(group));
    }
    return i + 1;
  }
  return 0;
}

// The student's own file at a place in the log, or nothing.
std::string own_file_at(const LogPlace& place, const Source& source, const Build& build) {
  std::string named = fs::path(place.file).lexically_normal();
  if (source.files.contains(named)) return named;
  // PyPy may name only a line.
  return place.line > 0 && (named.empty() || named == build.source_name) ? source.main : "";
}

// One diagnostic, with the file of the student's that it is about.
class Complaint {
 public:
  Complaint(const Source& source, const Build& build, const Diagnostic& said)
      : language_(*build.language),
        said_(said),
        place_(own_file_at(said.use, source, build).empty() ? LogPlace(said) : said.use),
        file_(own_file_at(place_, source, build)),
        lines_(source.files.at(file_.empty() ? source.main : file_), language_) {
    place_.line = file_.empty() ? 0 : std::min(place_.line, lines_.count());
    if (file_.empty()) file_ = source.main;
    if (place_.line == 0 || place_.column == 0) return;
    if (language_.imports_modules) {
      const std::string& line = lines_.written(place_.line);
      place_.column += static_cast<int>(std::min(line.find_first_not_of(' '), line.size()));
    }
    near_ = lines_.around(place_.line, place_.column);
  }

  std::optional<Advice> by_rule(const Json& rule, const Json& words) const {
    std::vector<Message> values;
    if (!is_for(rule, language_) || !fits(rule, values)) return std::nullopt;
    int found = 0;
    if (rule.contains("source")) {
      const std::string name = values.empty() ? "" : values[0].en;
      found = first_matching(replaced(rule["source"].get<std::string>(), "{name}", name),
                             lines_.code(), values);
      if (found == 0) return std::nullopt;
    }
    int line = line_for(rule.value("place", ""), found);
    if (line == 0 && rule.contains("place")) return std::nullopt;
    // The linker names a function, but no line.
    if (said_.file.empty() && line == 0 && !values.empty()) line = first_call_of(values[0].en);
    for (const Json& value : rule.value("values", Json::array())) {
      values.emplace_back(value.get<std::string>());
    }
    values.emplace_back(std::to_string(found));
    Message text = text_of(rule, values);
    if (rule.value("spelling", false)) text += guess_at(values[0].en, words);
    const bool explains = rule.value("explains", said_.is_error);
    if (!explains) {
      text =
          tr("The compiler warns of this, though it need not be why a test fails: {warning}", text);
    }
    Advice advice = at(line, line == place_.line ? place_.column : 0, text);
    advice.explains = explains;
    return advice;
  }

  // Python names the very line. A C compiler may notice one only on the next, or take it for part
  // of a name, and miss that name much later.
  std::optional<Advice> on_odd_character() const {
    int line = language_.imports_modules ? 0 : lines_.neighbour(place_.line, -1);
    if (holds_any(said_.message, {"undeclared", "not declared"})) line = 1;
    for (line = line == 0 ? std::max(place_.line, 1) : line; line <= place_.line; ++line) {
      if (first_non_text(lines_.code(line))) continue;
      if (const auto odd = find_odd_character(lines_.written(line), lines_.code(line))) {
        return at(line, odd->column, odd->advice);
      }
    }
    return std::nullopt;
  }

 private:
  bool fits(const Json& rule, std::vector<Message>& values) const {
    const auto holds = [&](const char* field, const std::vector<std::string>& lines) {
      if (!rule.contains(field)) return true;
      const Json patterns = rule[field].is_array() ? rule[field] : Json::array({rule[field]});
      return std::all_of(patterns.begin(), patterns.end(), [&](const Json& pattern) {
        return first_matching(pattern.get<std::string>(), lines, values) > 0;
      });
    };
    if (!near_ && (rule.contains("before") || rule.contains("after") || rule.contains("depth")))
      return false;
    return holds("message", {said_.message}) && holds("file", {said_.file}) &&
           holds("notes", said_.notes) &&
           holds("line", {place_.line > 0 ? lines_.code(place_.line) : ""}) &&
           (!near_ || (holds("before", {near_->before}) && holds("after", {near_->after}) &&
                       rule.value("depth", near_->depth) == near_->depth)) &&
           !(rule.contains("unless") && holds("unless", lines_.code()));
  }

  int line_for(const std::string& place, int found_in_source) const {
    if (place == "above") return lines_.neighbour(place_.line, -1);
    if (place == "brace") return lines_.unclosed_brace();
    if (place == "bracket") return lines_.unpaired_bracket(place_.line);
    return place == "source" || place_.line == 0 ? found_in_source : place_.line;
  }

  int first_call_of(const std::string& name) const {
    const auto call = std::ranges::find_if(lines_.code(), [&](const std::string& line) {
      const std::vector<std::string> tokens = tokens_in(line, ":");
      return std::ranges::count(tokens, name) + std::ranges::count(tokens, name + "_s") > 0;
    });
    return call == lines_.code().end() ? 0 : static_cast<int>(call - lines_.code().begin()) + 1;
  }

  Message guess_at(const std::string& name, const Json& words) const {
    std::vector<std::string> known;
    for (const Json& row : words) {
      if (is_for(row, language_)) {
        std::ranges::move(tokens_in(row.at("words").get<std::string>()), std::back_inserter(known));
      }
    }
    const std::optional<std::string> meant = lines_.meant_by(name, std::move(known));
    return meant ? tr(" Did you mean \"{choice}\"?", *meant) : "";
  }

  Advice at(int line, int column, const Message& text) const {
    if (line == 0) return {text};
    return {text, Finding{.file = file_,
                          .line = line,
                          .code = std::string(trimmed(lines_.written(line)).substr(0, 200)),
                          .cause = text,
                          .detail = said_.message,
                          .column = column}};
  }

  const Language& language_;
  Diagnostic said_;
  LogPlace place_;  // Its line is 0 if the diagnostic is about none of the student's.
  std::string file_;
  CodeLines lines_;
  std::optional<CodeLines::Surroundings> near_;
};

bool is_binary(const std::string& text) {
  const std::initializer_list<std::string_view> marks{"\177ELF", "MZ", "\xCA\xFE\xBA\xBE",
                                                      "\xCF\xFA\xED\xFE", "PK\3\4"};
  return text.starts_with("{\\rtf") || text.starts_with("%PDF") ||
         (text.find('\0') != std::string::npos &&
          std::ranges::any_of(marks, [&](auto mark) { return text.starts_with(mark); }));
}

}  // namespace

const Json& compiler_rules() {
  static const Json rules = Json::parse(explain_rules().at("compiler.json"));
  return rules;
}

std::optional<Advice> advice_on_error(const Source& source, const Build& build, const Json& rules) {
  if (is_binary(source.text())) {
    return Advice{tr("This file is a compiled program, a document or an archive, and not source "
                     "code. Send the text file that you typed your program into.")
                      .coded("not_source")};
  }
  const std::vector<Diagnostic> all = diagnostics_in(build.log);
  const auto first = std::ranges::find(all, true, &Diagnostic::is_error);
  if (first == all.end()) return std::nullopt;
  const Complaint complaint(source, build, *first);
  const auto by_table = [&](const char* table) -> std::optional<Advice> {
    for (const Json& rule : rules.at(table)) {
      if (auto advice = complaint.by_rule(rule, rules.at("spellings"))) return advice;
    }
    return std::nullopt;
  };
  // What is a comment in its own language may hold any character.
  if (auto foreign = by_table("foreign")) return foreign;
  if (auto odd = complaint.on_odd_character()) return odd;
  return by_table("errors");
}

std::optional<Advice> advice_on_warnings(const Source& source, const Build& build,
                                         const Json& rules) {
  constexpr std::size_t most_warnings = 30;
  std::vector<Complaint> complaints;
  for (const Diagnostic& warning : diagnostics_in(build.log)) {
    if (complaints.size() < most_warnings) complaints.emplace_back(source, build, warning);
  }
  for (const Json& rule : rules.at("warnings")) {
    for (const Complaint& complaint : complaints) {
      const auto advice = complaint.by_rule(rule, rules.at("spellings"));
      if (advice && advice->place) return advice;
    }
  }
  return std::nullopt;
}

}  // namespace lampjudge
