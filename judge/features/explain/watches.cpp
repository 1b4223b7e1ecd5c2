#include "explain/watches.hpp"

#include <algorithm>
#include <regex>

#include "base/text.hpp"
#include "explain/variables.hpp"

namespace lampjudge {
namespace {

// Text that goes round parts of a program, which may lie within each other.
class Wrappings {
 public:
  // Of two with the same range, the first goes outside.
  void add(TextRange range, std::string before, std::string after) {
    const auto order = std::ssize(insertions_);
    const auto length = static_cast<std::ptrdiff_t>(range.end - range.begin);
    insertions_.emplace_back(Place(range.begin, 1, -length, order), std::move(before));
    insertions_.emplace_back(Place(range.end, 0, length, -order), std::move(after));
  }

  // Outside all that starts there.
  void insert(std::size_t at, std::string text) {
    insertions_.emplace_back(Place(at, 1, PTRDIFF_MIN, 0), std::move(text));
  }

  std::string applied_to(const std::string& text, TextRange part) {
    std::ranges::sort(insertions_);
    std::string wrapped;
    for (const auto& [place, inserted] : insertions_) {
      const std::size_t at = std::get<0>(place);
      wrapped += text.substr(part.begin, at - part.begin) + inserted;
      part.begin = at;
    }
    return wrapped.append(part.in(text));
  }

 private:
  using Place = std::tuple<std::size_t, int, std::ptrdiff_t, std::ptrdiff_t>;
  std::vector<std::pair<Place, std::string>> insertions_;
};

class WatchPlanner {
  using Statement = Outline::Statement;
  using Kind = Watch::Kind;

 public:
  WatchPlanner(const Outline& outline, const std::set<int>& left_alone)
      : outline_(outline), left_alone_(left_alone) {}

  WatchedCopy plan() {
    watch_parts(outline_.whole, is_python_);
    const std::vector<const Statement*> statements = outline_.statements();
    for (const auto& [range, of_loop] : conditions_of(outline_)) {
      const auto holder = std::find_if(statements.rbegin(), statements.rend(),
                                       [&](auto* one) { return one->holds(range.begin); });
      const bool is_nested = std::ranges::any_of(watches_, [&](const Watch& outer) {
        return outer.kind == Kind::condition && outer.range.begin <= range.begin &&
               range.end <= outer.range.end && (*holder)->keyword != "for";
      });
      const bool is_directive = outline_.sign_after(outline_.start_of_line(range.begin)) == '#';
      if (watched_.contains(*holder) && !is_directive && !is_nested &&
          !range.in(outline_.text).starts_with("__name__"))
        watch_condition(**holder, range);
    }
    for (const Outline::Word& word : outline_.words) adapt_streams(word);
    return {wrappings_.applied_to(outline_.text, {0, outline_.text.size()}), std::move(watches_)};
  }

 private:
  void watch_parts(const Statement& parent, bool is_running) {
    static const std::set<std::string> types{"struct", "class", "union", "enum", "typedef"};
    for (const Statement& part : parent.parts) {
      const bool is_function = outline_.function_name(part) != nullptr || part.keyword == "main";
      const bool is_watched = (is_running || is_function) &&
                              left_alone_.lower_bound(outline_.line_at(part.begin)) ==
                                  left_alone_.upper_bound(outline_.line_at(part.end_of_heading()));
      if (is_watched) watched_.insert(&part);
      if (is_watched && part.body == Outline::none) watch_simple(part, parent);
      if (is_watched && part.keyword == "for") watch_loop(part);
      if (is_watched && is_function && !part.parts.empty()) watch_function(part);
      watch_parts(part,
                  is_function || (is_running && (is_python_ || !types.contains(part.keyword))));
    }
  }

  std::size_t add(Kind kind, const Statement& statement, TextRange range) {
    watches_.push_back({kind, &statement, range, outline_.line_at(range.begin)});
    return watches_.size() - 1;
  }

  std::string call(const char* function, std::size_t watch) const {
    return fmt::format(" {}{}({}", is_java_ ? "LampjudgeNotes." : "lampjudge_", function, watch);
  }

  void wrap_value(std::size_t watch, Wrappings& wrappings, const std::string& before = "") {
    wrappings.add(watches_[watch].range, call("value", watch) + ", " + before + '(', ")) ");
  }

  void wrap_operands(std::size_t watch, const std::vector<TextRange>& operands,
                     Wrappings& wrappings) {
    for (const TextRange& range : operands) {
      const std::size_t operand = add(Kind::operand, *watches_[watch].statement, range);
      watches_[watch].operands.push_back(operand);
      wrap_value(operand, wrappings);
    }
  }

  void watch_condition(const Statement& statement, TextRange range) {
    const std::size_t watch = add(Kind::condition, statement, range);
    wrap_value(watch, wrappings_,
               is_python_                       ? "not not "
               : outline_.syntax == Syntax::cpp ? "(bool)"
                                                : "!!");
    wrap_operands(watch, operands_of({outline_, range}), wrappings_);
  }

  // An expression that notes the target's value, and stands apart from it.
  std::string note_of(const Statement& statement, const Expression& target) {
    const std::size_t watch = add(Kind::variable, statement, target.range());
    Wrappings own;
    wrap_value(watch, own);
    wrap_operands(watch, subscripts_of(target), own);
    return replaced(own.applied_to(outline_.text, target.range()), "\n", " ");
  }

  // In C and C++, nothing tells how much of an array of numbers is in use.
  bool is_plain_array(const Expression& target) const {
    const auto variable = std::find_if(variables_.rbegin(), variables_.rend(), [&](auto& known) {
      return known.name->text == target[0] && known.name->begin <= target.range().begin;
    });
    return !is_java_ && target.size() == 1 && variable != variables_.rend() &&
           variable->type.ends_with(']') && variable->type != "char[]";
  }

  void watch_simple(const Statement& statement, const Statement& parent) {
    const Expression all(outline_, {statement.begin, statement.end});
    const bool has_semicolon = all[all.size() - 1] == ";";
    const Expression code = all.slice(0, all.size() - (has_semicolon ? 1 : 0));
    // What follows a brace may only end a declaration, as in `struct {...} point;`.
    const bool is_tail = outline_.sign_before(statement.begin) == '}' &&
                         (code.size() == 1 || code[0] == ",") && !statement.is_jump();
    if (code.size() == 0 || (!is_python_ && (!has_semicolon || is_tail || statement.is_label())) ||
        code.is(0, {"import", "from", "global", "nonlocal", "pass", "@", "using", "typedef"}) ||
        (is_java_ && code.is(0, {"super", "this"}) && code.starts(1, '('))) {
      return;
    }
    const bool needs_braces = !is_python_ && !outline_.has_block(parent);
    if (needs_braces) wrappings_.add({statement.begin, statement.end}, "{", "}");
    const std::string start = call("note", add(Kind::starts, statement, code.range())) + "); ";
    std::string end;
    if (code[0] == "return" && !code.slice(1).is_constant()) {
      wrap_value(add(Kind::returns, statement, code.slice(1).range()), wrappings_);
    } else if (!code.is(0, {"return", "break", "continue", "throw", "raise", "goto", "yield"})) {
      // So that a writer's output comes with its line. One that is never flushed must stay so.
      if (is_java_ && code[1] == "." && code.is(2, {"print", "println", "printf", "write"}) &&
          holds_any(outline_.mask, {"flush(", "close("})) {
        end = fmt::format("LampjudgeNotes.flush({});", code[0]);
      }
      end += call("note", add(Kind::ends, statement, code.range())) + ')';
      end += watch_targets(statement, code);
      end = is_python_ ? ';' + end : end + ';';
    }
    wrappings_.add(is_python_ ? code.range() : all.range(), start.substr(1), end);
  }

  // Gives the notes that must follow the statement.
  std::string watch_targets(const Statement& statement, const Expression& code) {
    if (!is_python_ && !is_java_) watch_read(statement, code);
    std::string notes;
    for (const Expression& target : targets_of(code)) {
      if (is_plain_array(target)) continue;
      if (!holds_any(target.range().in(outline_.mask), {"++", "--", "(", "="})) {
        notes += ';' + note_of(statement, target);
      } else if (!is_python_ && target.range().begin == code.range().begin &&
                 code[target.size()].ends_with('=') && !code.has({","})) {
        // It cannot be worked out twice, but the assignment has its value.
        const std::size_t watch = add(Kind::variable, statement, target.range());
        wrappings_.add(code.range(), call("value", watch) + ", (", "))");
        wrap_operands(watch, subscripts_of(target), wrappings_);
      }
    }
    return notes;
  }

  void watch_read(const Statement& statement, const Expression& code) {
    const bool is_cin =
        code.is(code[0] == "std" ? 2 : 0, {"cin"}) && code.has({">>"}) && !code.has({","});
    const bool is_scanf = code[0] == "scanf" && code.size() == 2 && code.starts(1, '(');
    if (!is_cin && !is_scanf) return;
    const std::string note = call("value", add(Kind::read_fails, statement, code.range()));
    static const std::regex conversion(R"(%\d*[lhL]*[diufgesc\[])");
    const std::string format(
        is_scanf ? code.inside(1).slice(0, 1).range().in(outline_.text).substr(0, 400) : "");
    const auto wanted =
        std::distance(std::sregex_iterator(format.begin(), format.end(), conversion), {});
    wrappings_.add(code.range(), note + (is_cin ? ", !(" : ", ("),
                   is_cin ? "))" : fmt::format(" < {}))", wanted));
  }

  void watch_loop(const Statement& loop) {
    if (loop.body == Outline::none) return;
    Expression heading(outline_, {loop.begin, loop.body});
    if (is_python_) {
      const std::size_t in = heading.find({"in"});
      if (in == Outline::none) return;
      const TextRange items = heading.slice(in + 1, heading.size() - 1).range();
      const std::string start = call("each", add(Kind::condition, loop, items));
      const std::size_t variable = add(Kind::variable, loop, heading.slice(1, in).range());
      return wrappings_.add(items, fmt::format("{}, {}, (", start, variable), "))");
    }
    if (!heading.starts(1, '(')) return;
    const bool is_macro = heading[0] != "for";
    heading = heading.inside(1);
    const std::vector<Expression> clauses = heading.split_at({";"});
    const std::size_t colon = heading.find({":"});
    std::vector<Expression> names{is_macro ? heading.slice(0, 1) : heading.slice(colon - 1, colon)};
    if (!heading.has({";"})) {
      if (is_java_ && outline_.sign_before(loop.begin) == ':') return;  // Its label must touch it.
      // With no condition to watch, nothing else would tell that it had no rounds.
      wrappings_.insert(loop.begin,
                        fmt::format("if ({}, 0)) {{}} else ",
                                    call("round", add(Kind::starts, loop, heading.range()))));
    } else if (!clauses.empty()) {
      names = targets_of(clauses.front());
      if (names.size() != 1) names = targets_of(clauses.back());
    }
    // A reference is mostly there to be set, and the line that does so tells its values.
    if (names.empty() || names[0].size() != 1 || !names[0].is_name(0) ||
        (heading.is(colon - 2, {"&"}) && heading[0] != "const"))
      return;
    const std::size_t watch = add(Kind::variable, loop, names[0].range());
    wrappings_.insert(loop.body,
                      fmt::format(" if ({}, {})) {{}} else ", call("round", watch), names[0][0]));
  }

  void watch_function(const Statement& function) {
    const Outline::Word* name = outline_.function_name(function);
    if (name == nullptr) return;
    if (name->text == "main") {
      if (is_java_)
        wrappings_.add({function.body, function.end}, "{ try ",
                       " finally { LampjudgeNotes.unread(); }}");
      return;
    }
    const std::size_t open = outline_.next(name->end());
    std::string notes;
    for (Expression parameter :
         Expression(outline_, {open + 1, outline_.partner[open]}).split_at({","})) {
      parameter = parameter.slice(0, parameter.find({"=", ":"}));
      const std::size_t last = parameter.size() - 1;
      const bool is_named = is_python_ || (last > 0 && !parameter.is(last - 1, {"<", "::"}));
      if (is_named && parameter.is_name(last))
        notes += note_of(function, parameter.slice(last)) + ';';
    }
    const std::size_t first = function.parts[0].begin;
    if (notes.empty() || function.parts[0].keyword == "super" ||
        function.parts[0].keyword == "this")
      return;
    const bool needs_line = is_python_ && outline_.has_block(function);
    wrappings_.insert(first,
                      notes.substr(1) + (needs_line ? '\n' + outline_.indent_of(first) : " "));
  }

  // The notes must keep their order with the output, and no more may be read than is used.
  void adapt_streams(const Outline::Word& word) {
    const std::size_t open = outline_.next(word.end());
    if (word.text == "sync_with_stdio" && outline_.mask[open] == '(' &&
        outline_.sign_after(open + 1) != ')') {
      wrappings_.insert(open + 1, "1 || ");
    }
    if (is_java_ && word.text == "in" &&
        outline_.mask.compare(word.begin - std::min<std::size_t>(word.begin, 7), 7, "System.") ==
            0 &&
        outline_.sign_before(word.begin - 7) == '(' && outline_.mask[open] == ')') {
      wrappings_.add({word.begin - 7, word.end()}, "LampjudgeNotes.input(", ")");
    }
  }

  const Outline& outline_;
  const std::set<int>& left_alone_;
  bool is_python_ = outline_.syntax == Syntax::python;
  bool is_java_ = outline_.syntax == Syntax::java;
  std::vector<ProgramVariable> variables_ = variables_of(outline_);
  std::set<const Statement*> watched_;
  std::vector<Watch> watches_{Watch()};
  Wrappings wrappings_;
};

}  // namespace

WatchedCopy watched_copy(const Outline& outline, const std::set<int>& left_alone) {
  return WatchPlanner(outline, left_alone).plan();
}

}  // namespace lampjudge
