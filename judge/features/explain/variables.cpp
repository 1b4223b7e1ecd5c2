#include "explain/variables.hpp"

#include <algorithm>
#include <regex>
#include <set>

namespace lampjudge {
namespace {

std::vector<ProgramVariable> python_variables(const Outline& outline) {
  // What stands between the start of a statement and its =, after for, or in a def's brackets.
  static const std::regex before(R"(^\s*(?:\w+\s*,\s*)*$|\b(?:for |def \w+\()(?:\w+\s*,\s*)*$)");
  static const std::regex after(R"(^(?:\s*,\s*\w+)*(?:\s*=(?!=)| in |\):))");
  std::vector<ProgramVariable> variables;
  std::set<std::string> seen;
  for (const Outline::Word& word : outline.words) {
    const std::size_t line = outline.start_of_line(word.begin);
    if (word.begin - line < 200 && !seen.contains(word.text) &&
        std::regex_search(outline.mask.substr(word.end(), 60), after) &&
        std::regex_search(outline.mask.substr(line, word.begin - line), before)) {
      seen.insert(word.text);
      variables.push_back({&word, "", outline.text.size()});
    }
  }
  return variables;
}

std::size_t end_of_scope(const Outline& outline, const Outline::Word& name) {
  if (name.bracket == Outline::none) return outline.text.size();
  std::size_t end = outline.partner[name.bracket];
  if (outline.mask[name.bracket] == '{') return end;
  for (const Outline::Statement* statement : outline.statements()) {
    if (statement->holds(name.begin)) end = statement->end;
  }
  return end;
}

}  // namespace

std::vector<ProgramVariable> variables_of(const Outline& outline) {
  if (outline.syntax == Syntax::python) return python_variables(outline);
  static const std::set<std::string> types{"int",    "long",    "short",   "char",   "float",
                                           "double", "bool",    "boolean", "string", "String",
                                           "size_t", "int64_t", "ll",      "LL",     "unsigned"};
  std::vector<ProgramVariable> variables;
  const Outline::Word* type = nullptr;  // Of the declaration that is being read.
  const Outline::Word* previous = nullptr;
  for (const Outline::Word& word : outline.words) {
    const bool follows_type = type != nullptr && previous == type;
    if (type != nullptr && outline.mask.find_first_of(";{", previous->end()) < word.begin) {
      type = nullptr;
    }
    previous = &word;
    if (types.contains(word.text)) {
      type = std::isalpha(outline.sign_after(word.end()) & 0xFF) != 0 ? &word : nullptr;
    } else if (type != nullptr && word.bracket == type->bracket &&
               (follows_type || outline.sign_before(word.begin) == ',')) {
      const char after = outline.sign_after(word.end());
      if (after == '(') continue;
      variables.push_back(
          {&word, type->text + (after == '[' ? "[]" : ""), end_of_scope(outline, word)});
    }
  }
  return variables;
}

bool is_assigned(const Outline& outline, const Outline::Word& word) {
  static const std::regex after(R"(^\s*(?:(?:[-+*/%^|&]|//)?=(?!=)|\+\+|--))");
  const std::string before = outline.mask.substr(std::max<std::size_t>(word.begin, 2) - 2, 2);
  return before == "++" || before == "--" ||
         std::regex_search(outline.mask.substr(word.end(), 12), after);
}

}  // namespace lampjudge
