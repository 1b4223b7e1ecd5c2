#include "explain/edits.hpp"

#include <regex>
#include <set>

#include "base/text.hpp"
#include "explain/expressions.hpp"
#include "explain/harness.hpp"
#include "explain/moves.hpp"
#include "explain/rule_table.hpp"
#include "explain/variables.hpp"

namespace lampjudge {
namespace {

class EditFinder {
  using Statement = Outline::Statement;
  using Word = Outline::Word;

 public:
  EditFinder(const Outline& outline, const Language& language, std::size_t most,
             const std::function<bool(std::size_t)>& wanted)
      : outline_(outline), language_(language), most_(most), wanted_(wanted) {
    for (const Statement* statement : statements_) {
      const Word* name = outline.function_name(*statement);
      if (name != nullptr && outline.is_unused(name->text)) unused_.push_back(statement);
    }
  }

  std::vector<Edit> find() {
    const std::vector<Mutation> slips = mutations_of(outline_.text, language_);
    const auto moves_a_bound = [&](const Mutation& slip) {
      const char old = outline_.text[slip.offset];
      return (old == '<' || old == '>') ? slip.to.starts_with(old) : std::isdigit(old & 0xFF) != 0;
    };
    add_starting_values();
    add_unhidden_globals();
    add_by_rules("first");
    for (const bool is_number : {false, true}) {
      for (const Mutation& slip : slips) {
        const bool has_digit = std::isdigit(outline_.text[slip.offset] & 0xFF) != 0;
        if (moves_a_bound(slip) && has_digit == is_number && edits_.size() < most_ / 2)
          add_token(slip);
      }
    }
    add_resets();
    add_negations();
    for (const Mutation& slip : slips) add_token(slip);
    add_by_rules("later");
    for (const Move& move : moves_of(outline_, variables_)) add(move.changes, move.place, move.how);
    add_other_values();
    return std::move(edits_);
  }

 private:
  void add(const std::vector<Mutation>& changes, std::size_t at, const Message& how,
           bool negates = false) {
    const auto holds = [&](const Statement* function) { return function->holds(at); };
    if (edits_.size() >= most_ || std::ranges::any_of(unused_, holds) || !wanted_(at)) return;
    std::string text = changed(outline_.text, changes);
    if (!seen_.insert(text).second) return;
    edits_.push_back({std::move(text), outline_.line_at(at), how, negates});
  }

  // With its neighbours, if the line has it twice.
  Message quoted(std::size_t begin, std::size_t length) const {
    const std::string own(trimmed(outline_.text.substr(begin, length)));
    const std::size_t start = outline_.start_of_line(begin);
    const std::string line = outline_.between(start, outline_.text.find('\n', begin));
    if (line.find(own) == line.rfind(own)) return '`' + clipped(printable(own), 40) + '`';
    std::size_t from = begin;
    std::size_t to = begin + length;
    for (const Word& word : outline_.words) {
      if (word.begin >= start && word.end() <= begin) from = word.begin;
      if (word.begin >= to && word.begin < start + line.size()) {
        to = word.end();
        break;
      }
    }
    // The end of what comes before would only confuse.
    if (holds_any(outline_.between(from, begin), {")", "]", ";"}) &&
        !holds_any(outline_.between(begin + length, to), {")", "]", ";"}))
      from = begin;
    for (std::size_t at = from; at < to; ++at) {
      const std::size_t partner = outline_.partner[at];
      if (partner > at && partner < std::min(start + line.size(), at + 20))
        to = std::max(to, partner + 1);
    }
    return tr("`{part}` in `{context}`", clipped(printable(own), 40),
              clipped(printable(outline_.between(from, to)), 60));
  }

  void add_token(const Mutation& change) {
    // A narrower type mends nothing.
    static const std::regex type(R"(long.*|u?int.*|double|1[uUlL]+)");
    const std::string old = outline_.text.substr(change.offset, change.length);
    if (edits_.size() >= most_ || std::regex_match(old.substr(0, 20), type)) return;
    const std::size_t after = outline_.next(change.offset + change.length);
    const char before = outline_.sign_before(change.offset);
    // A loop that is turned round mends nothing, unless it runs over memory by luck.
    const bool turns_loop =
        (old == "++" || old == "--") && outline_.mask.find(')', change.offset) < change.offset + 6;
    // One copy that does not compile costs a further build of them all.
    if (turns_loop || (old == "&" && (before == ',' || before == '(')) ||
        ((old == "min" || old == "max") && outline_.mask[after] != '(' && change.to.size() == 3 &&
         change.to[0] == 'm') ||
        (change.to == ";" && old.find("if") != std::string::npos &&
         outline_.mask.compare(after, 4, "else") == 0)) {
      return;
    }
    add({change}, change.offset,
        change.to == ";" || change.to == "pass"
            ? tr("once this statement is left out")
            : tr("after a small change to the {part} on this line",
                 quoted(change.offset, change.length)));
  }

  // What `pattern` finds in the code or, if it has a %, in formats too. Group 1 is replaced.
  std::vector<Mutation> matches_of(const std::string& pattern, const std::string& to) const {
    const std::regex expression(pattern);
    std::vector<Mutation> found;
    for (const std::string_view whole : split_lines(outline_.text)) {
      const std::string line(whole.substr(0, 300));
      for (std::sregex_iterator at(line.begin(), line.end(), expression), end; at != end; ++at) {
        const std::size_t offset = whole.data() - outline_.text.data() + at->position(1);
        const bool is_code = outline_.mask.substr(offset, 1) == outline_.text.substr(offset, 1);
        if (is_code || at->str(1).starts_with('%')) {
          found.push_back({offset, at->str(1).size(), at->format(to)});
        }
      }
    }
    return found;
  }

  void add_by_rules(const char* when) {
    static const Json rules = Json::parse(explain_rules().at("edits.json"));
    for (const Json& rule : rules.at(when)) {
      if (!is_for(rule, language_) || edits_.size() >= most_) continue;
      if (rule.contains("everywhere")) {
        add_everywhere(rule);
        continue;
      }
      for (const Json& to : rule.at("to")) {
        for (const Mutation& change : matches_of(rule.at("find"), to)) {
          if (rule.contains("text")) {
            add({change}, change.offset, translate(rule.at("text").at("tr").get<std::string>()));
          } else {
            add_token(change);
          }
        }
      }
    }
  }

  // Its line is the first that the first pair changes.
  void add_everywhere(const Json& rule) {
    if (rule.contains("unless") && !matches_of(rule["unless"], "").empty()) return;
    std::vector<Mutation> changes;
    for (const Json& pair : rule["everywhere"]) {
      std::ranges::copy(matches_of(pair[0], pair[1]), std::back_inserter(changes));
      if (changes.empty()) return;
    }
    add(changes, changes[0].offset, translate(rule.at("text").at("tr").get<std::string>()));
  }

  // Such a variable may well start at zero, though it is declared in braces with no value.
  bool is_static_or_member(const Word& name) const {
    static const std::set<std::string> scopes{"struct", "class", "union", "namespace"};
    return std::ranges::any_of(statements_, [&](const Statement* statement) {
      if (statement->body == Outline::none)
        return statement->keyword == "static" && statement->holds(name.begin);
      return statement->body == name.bracket && outline_.sign_before(name.bracket) != ')' &&
             std::ranges::any_of(tokens_in(outline_.between(statement->begin, statement->body)),
                                 [](const std::string& word) { return scopes.contains(word); });
    });
  }

  void add_starting_values() {
    for (const ProgramVariable& variable : variables_) {
      const Word& name = *variable.name;
      const char after = outline_.sign_after(name.end());
      const bool is_local = name.bracket != Outline::none &&
                            (after == ';' || (after == ',' && outline_.mask[name.bracket] == '{'));
      if (!language_.gcc_like || !is_local || variable.type == "string" ||
          edits_.size() > most_ / 4 || !wanted_(name.begin) || is_static_or_member(name))
        continue;
      for (const char* value : {" = 0", " = 77"}) {
        edits_.push_back({.text = changed(outline_.text, {{name.end(), 0, value}}),
                          .line = outline_.line_at(name.begin),
                          .unset = name.text});
      }
    }
  }

  // The local ones are declared under other names, so that each use means the global one.
  void add_unhidden_globals() {
    std::vector<Mutation> changes;
    std::vector<Message> names;
    for (const ProgramVariable& local : variables_) {
      const Word& name = *local.name;
      const auto is_hidden = [&](const ProgramVariable& other) {
        return other.name->text == name.text && other.name->bracket == Outline::none &&
               other.name < &name;
      };
      if (name.bracket == Outline::none || outline_.mask[name.bracket] != '{' || is_python_ ||
          outline_.sign_after(name.end()) == '=' || std::ranges::none_of(variables_, is_hidden)) {
        continue;
      }
      changes.push_back({name.begin, 0, "lampjudge_"});
      names.emplace_back(name.text);
    }
    if (changes.empty()) return;
    add(changes, changes[0].offset,
        tr("once no local variable hides a global one of the same name: {names}",
           comma_separated(names)));
  }

  void add_resets() {
    for (const ProgramVariable& variable : variables_) {
      const Word& name = *variable.name;
      static const std::regex constant(R"(^\s*=\s*(-?[\w.]+|\[\]|""|'')[ ]*[,;\n])");
      const std::string rest = outline_.text.substr(name.end(), 40);
      std::smatch value;
      if (!std::regex_search(rest, value, constant)) continue;
      std::vector<std::size_t> uses;
      for (const Word& word : outline_.words) {
        if (word.text == name.text) uses.push_back(word.begin);
      }
      for (const Statement* loop : statements_) {
        if (edits_.size() >= most_) return;
        if (!loop->is_loop() || !variable.is_known_at(loop->begin) || !outline_.has_block(*loop) ||
            std::ranges::count_if(uses, [&](std::size_t use) { return loop->holds(use); }) < 2) {
          continue;
        }
        const std::size_t at = loop->parts[0].begin;
        add({{at, 0,
              name.text + " = " + value.str(1) +
                  (is_python_ ? '\n' + outline_.indent_of(at) : ";")}},
            loop->begin, tr("once {name} starts afresh in each round of this loop", name.text));
      }
    }
  }

  void add_negations() {
    for (const auto& [range, of_loop] : conditions_of(outline_)) {
      if (of_loop) continue;
      add({{range.begin, 0, is_python_ ? " not (" : "!("}, {range.end, 0, ") "}}, range.begin,
          tr("once this condition is turned round"),
          range.in(outline_.mask).find_first_of("<>=(%") != std::string::npos);
    }
  }

  // One more or one less than a variable, and then each other variable of its type.
  void add_other_values() {
    std::vector<std::pair<const Word*, const ProgramVariable*>> uses;
    for (const Word& word : outline_.words) {
      const auto variable = std::find_if(variables_.rbegin(), variables_.rend(), [&](auto& known) {
        return known.name->text == word.text && known.is_known_at(word.begin);
      });
      const bool is_declared = std::ranges::count(variables_, &word, &ProgramVariable::name) > 0;
      if (variable != variables_.rend() && !is_declared &&
          outline_.sign_before(word.begin) != '.') {
        uses.emplace_back(&word, &*variable);
      }
    }
    for (const auto& [word, variable] : uses) {
      const bool is_read_into = outline_.sign_before(word->begin) == '&' ||
                                outline_.mask
                                        .substr(outline_.start_of_line(word->begin),
                                                word->begin - outline_.start_of_line(word->begin))
                                        .find("cin") != std::string::npos;
      if (is_assigned(outline_, *word) || is_read_into || variable->type.starts_with("bool") ||
          variable->type.ends_with(']') || variable->type.ends_with("ing") ||
          std::string_view("[.").find(outline_.sign_after(word->end())) != Outline::none) {
        continue;
      }
      for (const char* step : {" + 1)", " - 1)"}) {
        add_token({word->begin, word->text.size(), '(' + word->text + step});
      }
    }
    for (const auto& [word, variable] : uses) {
      for (const ProgramVariable& other : variables_) {
        if (edits_.size() >= most_) return;
        if (other.type != variable->type || !other.is_known_at(word->begin)) continue;
        add_token({word->begin, word->text.size(), other.name->text});
        std::vector<Mutation> whole_line;
        for (const auto& [use, same] : uses) {
          if (same != variable ||
              outline_.start_of_line(use->begin) != outline_.start_of_line(word->begin))
            continue;
          whole_line.push_back({use->begin, use->text.size(), other.name->text});
        }
        add(whole_line, word->begin,
            tr("after a small change to the {part} on this line", '`' + word->text + '`'));
      }
    }
  }

  const Outline& outline_;
  const Language& language_;
  std::size_t most_;
  const std::function<bool(std::size_t)>& wanted_;
  bool is_python_ = outline_.syntax == Syntax::python;
  std::vector<const Statement*> statements_ = outline_.statements();
  std::vector<ProgramVariable> variables_ = variables_of(outline_);
  std::vector<const Statement*> unused_;  // Functions that nothing calls.
  std::set<std::string> seen_{outline_.text};
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> edits_of(const Outline& outline, const Language& language, std::size_t most,
                           const std::function<bool(std::size_t)>& wanted) {
  return EditFinder(outline, language, most, wanted).find();
}

}  // namespace lampjudge
