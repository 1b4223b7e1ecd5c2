#include "problem/document.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "problem/listing.hpp"

namespace lampjudge {
namespace {

std::map<std::string, std::string> placeholders_of(
    const Problem& problem, Locale locale, const std::optional<std::string>& in_place_of_samples) {
  std::map<std::string, std::string> values;
  for (const auto& [name, value] : problem.constants) values[name] = std::to_string(value);
  for (const Group& group : problem.groups) {
    values["groups." + group.name] = fmt::format("{}", group.points);
  }
  for (const Test& test : problem.tests) {
    if (test.visibility != Visibility::sample) continue;
    values["sample " + test.name.substr(test.name.find('/') + 1)] =
        in_place_of_samples.value_or(sample_text(test, locale));
  }
  return values;
}

std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  for (const std::string_view word : split(text, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

// `request` is "array bitwise: press chase".
std::string quoted_code(const Problem& problem, Document document, std::string_view request) {
  if (document != Document::editorial) {
    throw InputError("only an editorial may show a solution's code.");
  }
  const std::size_t colon = std::min(request.find(':'), request.size());
  std::vector<const Solution*> solutions;
  for (const std::string& name : words_in(request.substr(0, colon))) {
    solutions.push_back(problem.find_solution(name));
    if (solutions.back() == nullptr) throw InputError("there is no solution \"{}\".", name);
  }
  const std::vector<std::string> names =
      words_in(request.substr(std::min(colon + 1, request.size())));
  if (solutions.empty() || solutions.size() > 2 || names.empty()) {
    throw InputError("name one or two solutions and what to show, as in {}.",
                     "{{code array bitwise: solve}}");
  }
  return listing_of(solutions, names);
}

}  // namespace

std::string code_block(const Blob& content) {
  const std::string text = content.head(64 * kib);
  std::string fence = "```";
  while (text.find(fence) != std::string::npos) fence += '`';
  return fence + '\n' + text + (text.ends_with('\n') ? "" : "\n") + fence;
}

std::string sample_text(const Test& test, Locale locale) {
  return fmt::format("{}\n\n{}\n\n{}\n\n{}", Localized{"Input:", "输入："}.in(locale),
                     code_block(test.input), Localized{"Output:", "输出："}.in(locale),
                     code_block(test.answer));
}

std::string read_typed_document(const fs::path& path) {
  const std::string bytes = read_file(path, 4 * mib);
  require_utf8(bytes, shown(path));
  return replaced(replaced(replaced(bytes, "\uFEFF", ""), "\r\n", "\n"), "\r", "\n");
}

InputError no_such_document(const Problem& problem, Document document) {
  return InputError(document == Document::statement
                        ? tr("{problem} comes with no statement.", problem.id)
                        : tr("{problem} comes with no editorial.", problem.id));
}

std::string read_document(const Problem& problem, Document document, Locale locale,
                          const std::optional<std::string>& in_place_of_samples) {
  if (problem.own_document) return problem.own_document(problem, document, locale);
  const std::string kind = document == Document::statement ? "statement" : "editorial";
  fs::path path = problem.folder / (kind + ".zh.md");
  if (locale != Locale::zh || !fs::exists(path)) path = problem.folder / (kind + ".md");
  if (!fs::exists(path)) throw no_such_document(problem, document);
  const std::string source = read_typed_document(path);

  const auto values = placeholders_of(problem, locale, in_place_of_samples);
  std::string text;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = source.find("{{", at)) != std::string::npos; ++at) {
    // Code such as {{0, 1}, {1, 0}} is no placeholder.
    const std::size_t end = source.find_first_of(",{}\n", at + 2);
    if (end == std::string::npos || source.compare(end, 2, "}}") != 0) continue;
    const std::string name(trimmed(std::string_view(source).substr(at + 2, end - at - 2)));
    const auto value = values.find(name);
    if (value == values.end() && std::isalpha(source[at + 2] & 0xFF) == 0) continue;
    text += source.substr(done, at - done);
    try {
      if (value != values.end()) {
        text += value->second;
      } else if (name.starts_with("code ")) {
        text += quoted_code(problem, document, name.substr(name.find(' ')));
      } else {
        throw InputError("{{{{{}}}}} is no limit, group or sample of this problem.", name);
      }
    } catch (const InputError& error) {
      throw InputError("{}: line {}: {}", shown(path),
                       1 + std::count(&source[0], &source[at], '\n'), error.what());
    }
    done = end + 2;
  }
  return text + source.substr(done);
}

std::vector<std::string> pictures_in(const std::string& statement, const fs::path& folder) {
  const std::set<std::string> endings{".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"};
  std::vector<std::string> names;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(folder)) {
    if (!endings.contains(lowercase(file.path().extension().native()))) continue;
    const std::string name = file.path().lexically_relative(folder);
    for (const char* opening : {"](", "](./", "src=\"", "src=\"./"}) {
      if (statement.find(opening + name) != std::string::npos) names.push_back(name);
    }
  }
  return names;
}

std::string describe_limits(const Limits& limits, Locale locale) {
  return tr("Time limit {seconds} s, memory limit {mib} MiB.", to_seconds(limits.time),
            limits.memory / mib)
      .in(locale);
}

}  // namespace lampjudge
