// Which statements of a program have a hand in what another does, as far as their names show.
#pragma once

#include <map>

#include "explain/variables.hpp"
#include "explain/watches.hpp"

namespace lampjudge {

class Dependence {
 public:
  using Statement = Outline::Statement;
  using Statements = std::vector<const Statement*>;

  Dependence(const Outline& outline, const std::vector<Watch>& watches);

  // Null at the top.
  const Statement* parent_of(const Statement* statement) const;
  // The nearest `if` on which it depends whether the statement runs, if no loop lies between.
  const Statement* condition_of(const Statement* statement) const;
  // The innermost condition or loop that was reached, and that the statement lies behind.
  const Statement* guard_of(const Statement* statement,
                            const std::set<const Statement*>& reached) const;
  // Those that may set a variable which the statement, or its heading, mentions.
  Statements setters_for(const Statement* statement) const;
  // All statements: first `roots`, then those that they depend on, nearest first, and then the
  // rest.
  Statements ranked_from(Statements roots) const;

  // Whether a name means one variable at both offsets.
  bool is_same_variable(const std::string& name, std::size_t here, std::size_t there) const;
  // Whether nothing mentions the variable but to declare it and to set it.
  bool is_never_used(const std::string& name) const { return never_used_.contains(name); }
  bool calls_own_function(const Statement* statement) const;
  bool reads(const Statement* statement) const { return readers_.contains(statement); }
  bool prints(const Statement* statement) const { return printers_.contains(statement); }
  // Whether text may leave a buffer of the program's own long after it was written.
  bool holds_output_back() const;

 private:
  struct Setting {
    const Statement* statement;
    std::size_t at;  // Of the name. None for an element or a member, which a call may share.
  };

  void find_input_and_output(const Statement* statement);
  void add_setting(const Watch& watch, const Expression& target);
  void add_python_local(const Statement* setter, const std::string& name);
  void find_unused(const std::vector<Watch>& watches,
                   const std::vector<ProgramVariable>& variables);
  std::vector<std::string> words_of(const Statement* statement) const;
  Statements controllers_of(const Statement* statement) const;

  const Outline& outline_;
  Statements all_ = outline_.statements();
  std::map<const Statement*, const Statement*> parents_;
  std::map<std::string, std::vector<Setting>> setters_;  // A function's are its `return`s.
  std::map<std::string, std::map<std::size_t, std::size_t>> scopes_;  // From each begin to its end.
  std::set<const Statement*> readers_;
  std::set<const Statement*> printers_;
  std::map<std::string, Statements> users_;
  std::set<std::string> never_used_;
  std::set<std::string> functions_;
};

}  // namespace lampjudge
