#include "explain/harness.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace lampjudge {

std::string changed(std::string text, std::vector<Mutation> changes) {
  std::ranges::stable_sort(changes, std::greater(), &Mutation::offset);
  for (const Mutation& change : changes) text = change.applied_to(std::move(text));
  return text;
}

std::vector<Mutation> counters_for(const Outline& outline, std::string_view counter) {
  const auto count = [&](std::size_t at) {
    return replaced(counter, "{line}", std::to_string(outline.line_at(at)));
  };
  std::vector<Mutation> changes;
  // By its words, so as to find the loops in macros and lambdas too.
  for (const Outline::Word& word : outline.words) {
    const std::size_t open = outline.next(word.end());
    if ((word.text != "for" && word.text != "while") || outline.mask[open] != '(') continue;
    const std::size_t body = outline.partner[open] + 1;
    if (word.text == "while" && outline.sign_after(body) == ';') {  // It may end a `do`.
      changes.push_back({open + 1, 0, count(word.begin) + " || ("});
      changes.push_back({body, 0, ")"});
    } else {
      changes.push_back({body, 0, " if (" + count(word.begin) + ") {} else "});
    }
  }
  for (const Outline::Statement* statement : outline.statements()) {
    const Outline::Word* name = outline.function_name(*statement);
    const auto calls_it = [&](const Outline::Word& word) {
      return word.begin > statement->body && word.begin < statement->end && word.text == name->text;
    };
    if (name != nullptr && outline.mask[statement->body] == '{' &&
        std::ranges::any_of(outline.words, calls_it)) {
      changes.push_back({statement->body + 1, 0, " if (" + count(name->begin) + ") {} "});
    }
  }
  return changes;
}

void run_python_under(Source& source, std::string harness) {
  source.files["lampjudge_text.py"] = std::exchange(source.files[source.main], std::move(harness));
}

void add_unit(Source& source, const std::string& name, std::string text) {
  source.files[name] = std::move(text);
  source.more_units.push_back(name);
}

}  // namespace lampjudge
