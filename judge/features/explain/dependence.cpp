#include "explain/dependence.hpp"

#include <algorithm>
#include <cstring>

#include "base/text.hpp"

namespace lampjudge {

Dependence::Dependence(const Outline& outline, const std::vector<Watch>& watches)
    : outline_(outline) {
  for (const Statement* statement : all_) {
    for (const Statement& part : statement->parts) parents_[&part] = statement;
    if (const Outline::Word* name = outline.function_name(*statement))
      functions_.insert(name->text);
    for (const std::string& word : words_of(statement)) users_[word].push_back(statement);
    if (statement != &outline.whole) find_input_and_output(statement);
  }
  const std::vector<ProgramVariable> variables = variables_of(outline);
  if (outline.syntax != Syntax::python) {
    for (const ProgramVariable& variable : variables)
      scopes_[variable.name->text][variable.name->begin] = variable.end;
  }
  for (const Watch& watch : watches) {
    if (watch.kind == Watch::Kind::variable) {
      for (const Expression& target : Expression(outline, watch.range).split_at({","})) {
        add_setting(watch, target);
      }
    }
    for (const Statement* outer = watch.statement;
         outer != nullptr && watch.kind == Watch::Kind::starts &&
         watch.statement->keyword == "return";
         outer = parent_of(outer)) {
      if (const Outline::Word* name = outline.function_name(*outer)) {
        setters_[name->text].push_back({watch.statement, Outline::none});
      }
    }
  }
  find_unused(watches, variables);
}

void Dependence::find_input_and_output(const Statement* statement) {
  static const std::set<std::string> reading{"input", "scanf", "fscanf", "getchar", "getc",
                                             "fgetc", "gets",  "fgets",  "getline"};
  static const std::set<std::string> printing{"puts", "fputs", "putchar",
                                              "putc", "fputc", "fprintf"};
  const std::vector<std::string> words =
      tokens_in(TextRange{statement->begin, statement->end_of_heading()}.in(outline_.mask));
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string called = i + 1 < words.size() && words[i + 1] == "(" ? words[i] : "";
    if (words[i] == "cin" || words[i] == "stdin" || reading.contains(called) ||
        called.starts_with("read") || (called.starts_with("next") && i > 0 && words[i - 1] == "."))
      readers_.insert(statement);
    if (statement->body == Outline::none &&
        (words[i] == "cout" || printing.contains(called) || called.starts_with("print") ||
         called.starts_with("write")))
      printers_.insert(statement);
  }
}

void Dependence::add_setting(const Watch& watch, const Expression& target) {
  const std::string name(target[target.is_name(0) ? 0 : 1]);
  const bool is_whole = target.size() == 1 && outline_.sign_after(target.range().end) != '.';
  setters_[name].push_back({watch.statement, is_whole ? target.range().begin : Outline::none});
  if (is_whole && outline_.syntax == Syntax::python) add_python_local(watch.statement, name);
}

// What a function sets is its own, unless it says otherwise.
void Dependence::add_python_local(const Statement* setter, const std::string& name) {
  while (setter != nullptr && setter->keyword != "def") setter = parent_of(setter);
  const auto shares = [&](const Statement* user) {
    return (user->keyword == "global" || user->keyword == "nonlocal") && setter->holds(user->begin);
  };
  if (setter != nullptr && std::ranges::none_of(users_[name], shares))
    scopes_[name][setter->begin] = setter->end;
}

bool Dependence::is_same_variable(const std::string& name, std::size_t here,
                                  std::size_t there) const {
  const auto scopes = scopes_.find(name);
  if (scopes == scopes_.end()) return true;
  return std::ranges::all_of(scopes->second, [&](const auto& scope) {
    return (scope.first <= here && here < scope.second) ==
           (scope.first <= there && there < scope.second);
  });
}

void Dependence::find_unused(const std::vector<Watch>& watches,
                             const std::vector<ProgramVariable>& variables) {
  std::map<std::string, std::set<std::size_t>> settings;  // The offsets at which each name is set.
  for (const Watch& watch : watches) {
    if (watch.kind != Watch::Kind::variable || watch.statement->body != Outline::none) continue;
    const std::string name(watch.range.in(outline_.text));
    // A reference sets another variable, and `y = x++` and `f(&x)` use x.
    const std::size_t next = outline_.next(watch.range.end);
    const char after = outline_.mask[next];
    const bool is_only_set =
        reads(watch.statement) || (outline_.syntax == Syntax::python && after == ',') ||
        watch.statement->end - watch.statement->begin <= name.size() + std::strlen("++;") ||
        ((after == '=' || outline_.mask.substr(next, 2).ends_with('=')) &&
         outline_.sign_before(watch.range.begin) != '&');
    if (is_only_set && std::ranges::all_of(name, is_in_word) && after != '.') {
      settings[name].insert(watch.range.begin);
    }
  }
  for (const ProgramVariable& variable : variables) {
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
    if (before->keyword == "else" && before->parts.size() == 1) before = before->parts.data();
    // In Python, a loop or a `try` may have an `else` too.
    return before->keyword == "if" || before->keyword == "elif" ? before : nullptr;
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
  const TextRange heading{statement->begin, statement->end_of_heading()};
  const bool may_format =
      outline_.syntax == Syntax::python && holds_any(heading.in(outline_.text), {"{"});
  return tokens_in(heading.in(may_format ? outline_.text : outline_.mask));
}

Dependence::Statements Dependence::setters_for(const Statement* statement) const {
  Statements setters;
  std::set<std::string> seen;
  for (const std::string& word : words_of(statement)) {
    const auto found = setters_.find(word);
    if (found == setters_.end() || !seen.insert(word).second) continue;
    for (const auto& [setter, at] : found->second) {
      // One loop's counter has nothing to do with another's of the same name.
      if ((setter->body == Outline::none || setter->holds(statement->begin)) &&
          (at == Outline::none || is_same_variable(word, at, statement->end_of_heading() - 1)))
        setters.push_back(setter);
    }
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

bool Dependence::holds_output_back() const {
  return outline_.syntax == Syntax::java &&
         holds_any(outline_.mask, {"Writer", "BufferedOutputStream"});
}

}  // namespace lampjudge
