#include "explain/dependence.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "explain/variables.hpp"

namespace lampjudge {

Dependence::Dependence(const Outline& outline, const std::vector<Watch>& watches)
    : outline_(outline) {
  for (const Statement* statement : all_) {
    for (const Statement& part : statement->parts) parents_[&part] = statement;
    if (const Outline::Word* name = outline.function_name(*statement))
      functions_.insert(name->text);
    for (const std::string& word : words_of(statement)) users_[word].push_back(statement);
  }
  for (const Watch& watch : watches) {
    if (watch.kind == Watch::Kind::variable) {
      for (const Expression& target : Expression(outline, watch.range).split_at({","})) {
        setters_[std::string(target[target.is_name(0) ? 0 : 1])].push_back(watch.statement);
      }
    }
    for (const Statement* outer = watch.statement;
         outer != nullptr && watch.kind == Watch::Kind::starts &&
         watch.statement->keyword == "return";
         outer = parent_of(outer)) {
      if (const Outline::Word* name = outline.function_name(*outer)) {
        setters_[name->text].push_back(watch.statement);
      }
    }
  }
  find_unused(watches);
}

void Dependence::find_unused(const std::vector<Watch>& watches) {
  std::map<std::string, std::set<std::size_t>> settings;  // The offsets at which each name is set.
  for (const Watch& watch : watches) {
    const std::string name(watch.range.in(outline_.text));
    if (watch.kind == Watch::Kind::variable && watch.statement->body == Outline::none &&
        std::ranges::all_of(name, is_in_word) && outline_.sign_after(watch.range.end) != '.') {
      settings[name].insert(watch.range.begin);
    }
  }
  for (const ProgramVariable& variable : variables_of(outline_)) {
    if (settings.contains(variable.name->text))
      settings[variable.name->text].insert(variable.name->begin);
  }
  const std::vector<std::string> words =
      tokens_in(outline_.syntax == Syntax::python ? outline_.text : outline_.mask);
  for (const auto& [name, offsets] : settings) {
    if (std::ranges::count(words, name) == std::ssize(offsets) && name[0] != '_')
      never_used_.insert(name);
  }
}

const Outline::Statement* Dependence::parent_of(const Statement* statement) const {
  const auto parent = parents_.find(statement);
  return parent != parents_.end() ? parent->second : nullptr;
}

const Outline::Statement* Dependence::condition_of(const Statement* statement) const {
  const Statement* parent = parent_of(statement);
  if (parent != nullptr && statement->is_else() && statement != parent->parts.data()) {
    const Statement* before = statement - 1;
    return before->keyword == "else" && before->parts.size() == 1 ? before->parts.data() : before;
  }
  if (parent == nullptr || parent->is_loop()) return nullptr;
  return parent->keyword == "if" || parent->keyword == "elif" ? parent : condition_of(parent);
}

const Outline::Statement* Dependence::guard_of(const Statement* statement,
                                               const std::set<const Statement*>& reached) const {
  while (statement != nullptr && !reached.contains(statement)) {
    const Statement* condition = condition_of(statement);
    statement = condition != nullptr ? condition : parent_of(statement);
  }
  return statement != nullptr && outline_.function_name(*statement) == nullptr ? statement
                                                                               : nullptr;
}

std::vector<std::string> Dependence::words_of(const Statement* statement) const {
  if (statement == &outline_.whole) return {};
  // Python's formatted strings name variables too.
  const std::string& text = outline_.syntax == Syntax::python ? outline_.text : outline_.mask;
  return tokens_in(TextRange{statement->begin, statement->end_of_heading()}.in(text));
}

Dependence::Statements Dependence::setters_for(const Statement* statement) const {
  Statements setters;
  for (const std::string& word : words_of(statement)) {
    const auto found = setters_.find(word);
    if (found == setters_.end()) continue;
    // One loop's counter has nothing to do with another's of the same name.
    std::ranges::copy_if(found->second, std::back_inserter(setters), [&](const Statement* setter) {
      return setter->body == Outline::none || setter->holds(statement->begin);
    });
  }
  return setters;
}

// What decides whether it runs: conditions, loops, the jumps out of a loop, and a function's calls.
Dependence::Statements Dependence::controllers_of(const Statement* statement) const {
  Statements controllers{condition_of(statement), parent_of(statement)};
  for (const Statement* other : statement->is_loop() ? all_ : Statements()) {
    if (other->is_jump() && statement->holds(other->begin)) controllers.push_back(other);
  }
  if (const Outline::Word* name = outline_.function_name(*statement)) {
    std::ranges::copy(users_.at(name->text), std::back_inserter(controllers));
  }
  std::erase(controllers, nullptr);
  return controllers;
}

Dependence::Statements Dependence::ranked_from(Statements roots) const {
  std::set<const Statement*> seen(roots.begin(), roots.end());
  const auto add = [&](const Statements& more) {
    for (const Statement* statement : more) {
      if (seen.insert(statement).second) roots.push_back(statement);
    }
  };
  for (std::size_t done = 0; done < roots.size();) {
    const Statement* next = roots[done++];
    add(setters_for(next));
    add(controllers_of(next));
  }
  // What else is done with the same variables may be what should have set them.
  for (const Statement* statement : Statements(roots)) {
    for (const std::string& word : words_of(statement)) {
      if (setters_.contains(word) && word.size() > 1) add(users_.at(word));
    }
  }
  add(all_);
  return roots;
}

bool Dependence::calls_own_function(const Statement* statement) const {
  return functions_.contains(statement->keyword) && statement->keyword != "main";
}

bool Dependence::reads(const Statement* statement) const {
  return holds_any(TextRange{statement->begin, statement->end_of_heading()}.in(outline_.mask),
                   {"cin", "scanf", "getc", "gets", "getline", "input(", "stdin", ".next", "read"});
}

bool Dependence::prints(const Statement* statement) const {
  return statement->body == Outline::none &&
         holds_any(TextRange{statement->begin, statement->end}.in(outline_.mask),
                   {"cout", "print", "puts", "putc", "write"});
}

}  // namespace lampjudge
