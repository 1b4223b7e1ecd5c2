#include "explain/walkthrough.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

std::string on_one_line(std::string_view code, int width) {
  std::string line;
  for (const std::string_view part : split_lines(code)) line += std::string(trimmed(part)) + ' ';
  return clipped(printable(trimmed(line)), width);
}

// The first and the last few, since most slips show at one end.
Message both_ends_of(std::vector<std::string> items) {
  constexpr std::size_t room = 60;
  const std::size_t count = items.size();
  const bool is_endless = count >= Trace::most_notes;
  if (is_endless) items.resize(4);
  constexpr std::size_t most = 12;
  if (items.size() > most) items.erase(items.begin() + most / 2, items.end() - most / 2);
  while (items.size() > 2 && join(items, ", ").size() > room) {
    items.erase(items.begin() + (is_endless ? std::ssize(items) - 1 : std::ssize(items) / 2));
  }
  if (items.size() == count) return join(items, ", ");
  items.insert(is_endless ? items.end() : items.begin() + (std::ssize(items) + 1) / 2, "...");
  return join(items, ", ") + (is_endless ? Message() : tr(" ({count} times)", count));
}

class WalkthroughWriter {
  using Event = Trace::Event;
  using Events = std::vector<const Event*>;
  using Kind = Watch::Kind;
  using Statement = Outline::Statement;

 public:
  explicit WalkthroughWriter(const TracedFailure& traced) : traced_(traced) {
    const std::span<const Event> events = traced.events();
    // Of several cases in one input, only the one that goes wrong is told.
    const Event* printed = nullptr;
    for (const Event& event : events) {
      if (dependence_.reads(event.watch->statement) && printed != nullptr) start_of_case_ = printed;
      if (event.is(Kind::ends) && event.value.find('\n') != std::string::npos) printed = &event;
    }
    if (traced.wrong_print == nullptr && traced.trace.verdict != Verdict::RE)
      start_of_case_ = nullptr;
    for (const Event& event : events) events_[event.watch].push_back(&event);
    const auto is_cut_short = [](const auto& own) {
      return own.second.size() >= Trace::most_notes;
    };
    if (std::ranges::any_of(events_, is_cut_short)) start_of_case_ = nullptr;
    for (auto& [watch, own] : events_) {
      if (own.back() > start_of_case_)
        std::erase_if(own, [&](const Event* event) { return event <= start_of_case_; });
    }
    for (const Watch& watch : traced.tracer.watches()) {
      std::vector<const Watch*>& own = watches_[watch.statement];
      // In the order in which they happen.
      const auto is_later = [&](const Watch* other) {
        return watch.kind == Kind::condition ? other->kind != Kind::condition
                                             : other->kind == Kind::ends;
      };
      own.insert(std::ranges::find_if(own, is_later), &watch);
    }
  }

  std::optional<Walkthrough> write(int pointed_to) {
    constexpr std::size_t most_lines = 16;
    const Dependence::Statements ranked = dependence_.ranked_from(roots(pointed_to));
    // Lines that speak for themselves come last.
    for (const bool is_telling : {true, false}) {
      for (const Statement* statement : ranked) {
        const int line = line_of(statement);
        if (lines_.size() >= most_lines && !lines_.contains(line)) continue;
        const std::optional<Message> what = describe(statement);
        if ((what && what->empty() != is_telling) ||
            (line == pointed_to && statement->body == Outline::none))
          choose(statement);
      }
    }
    const std::vector<std::string_view> code = split_lines(outline_.text);
    Walkthrough walkthrough{title()};
    for (const auto& [line, statements] : lines_) {
      Message what;
      for (const auto& [offset, statement] : statements)
        append(what, describe(statement).value_or(""));
      const std::string indent = indent_of(statements.rbegin()->first);
      walkthrough.steps.push_back({line, indent + on_one_line(code.at(line - 1), 140), what});
    }
    const auto tells = [](const Walkthrough::Step& step) { return !step.what.en.empty(); };
    return std::ranges::any_of(walkthrough.steps, tells) ? std::optional(walkthrough)
                                                         : std::nullopt;
  }

 private:
  int line_of(const Statement* statement) const {
    const Outline::Word* name = outline_.function_name(*statement);
    return outline_.line_at(name != nullptr ? name->begin : statement->begin);
  }

  // With the loops and conditions round it, or it would be misread.
  void choose(const Statement* statement) {
    for (; statement != &outline_.whole; statement = dependence_.parent_of(statement)) {
      const Outline::Word* name = outline_.function_name(*statement);
      if (statement->body == Outline::none || indents(statement) ||
          (name != nullptr && name->text != "main")) {
        lines_[line_of(statement)][statement->begin] = statement;
      }
      if (!statement->parts.empty() && statement->parts[0].is_jump() &&
          describe(statement->parts.data())) {
        lines_[line_of(statement->parts.data())][statement->parts[0].begin] =
            statement->parts.data();
      }
      if (const Statement* before = dependence_.condition_of(statement);
          before != nullptr && statement->is_else()) {
        if (!lines_.contains(line_of(before))) choose(before);
      }
    }
  }

  bool indents(const Statement* statement) const {
    return statement->is_loop() || statement->is_else() || statement->keyword == "if";
  }

  static void append(Message& facts, const Message& more) {
    if (!more.empty()) facts = facts.empty() ? more : tr("{first}; {second}", facts, more);
  }

  Message title() const {
    Message test = translate(traced_.failed.test.name);
    if (!traced_.prints_the_same) test = tr("{test} in a second run, with another output", test);
    if (traced_.trace.verdict != Verdict::AC && traced_.trace.verdict != Verdict::RE)
      test = tr("{test} in its first moments", test);
    const Message since =
        start_of_case_ != nullptr ? tr(", in the last case that it read") : Message();
    return traced_.wrong_print != nullptr
               ? tr("What your program did on {test}{since}, up to the first wrong value", test,
                    since)
               : tr("What your program did on {test}{since}", test, since);
  }

  Dependence::Statements roots(int pointed_to) const {
    Dependence::Statements roots;
    for (const Statement* statement : outline_.statements()) {
      const bool may_be_wrong =
          traced_.wrong_print != nullptr
              ? statement == traced_.wrong_print->watch->statement
              : traced_.trace.verdict == Verdict::AC && dependence_.prints(statement);
      if (may_be_wrong || line_of(statement) == pointed_to) roots.push_back(statement);
    }
    if (roots.empty() && !traced_.trace.events.empty())
      roots.push_back(traced_.trace.events.back().watch->statement);
    for (const Watch& watch : traced_.tracer.watches()) {
      const bool is_unused = dependence_.is_never_used(std::string(watch.range.in(outline_.text)));
      const bool is_input = watch.kind == Kind::variable && watch.operands.empty() &&
                            dependence_.reads(watch.statement);
      if (watch.kind == Kind::variable && (is_unused || is_input) && roots.size() < 5 &&
          std::ranges::count(roots, watch.statement) == 0) {
        roots.push_back(watch.statement);
      }
    }
    return roots;
  }

  // By the loops and conditions round it, whatever the source's own layout is.
  std::string indent_of(std::size_t at) const {
    std::set<int> lines;
    for (const Statement* outer : outline_.statements()) {
      const Outline::Word* name = outer->holds(at) ? outline_.function_name(*outer) : nullptr;
      const bool is_chain = outer->keyword == "else" && outer->parts.size() == 1 &&
                            outer->parts[0].keyword == "if" && !outline_.has_block(*outer);
      if (outer->holds(at) && !is_chain &&
          (indents(outer) || (name != nullptr && name->text != "main")))
        lines.insert(line_of(outer));
    }
    lines.erase(outline_.line_at(at));
    return std::string(2 * std::min<std::size_t>(lines.size(), 5), ' ');
  }

  // Nothing if it is not worth a line, and empty if the line speaks for itself.
  std::optional<Message> describe(const Statement* statement) {
    const std::vector<const Watch*>& watches = watches_[statement];
    if (watches.empty()) return std::nullopt;
    if (!traced_.trace.reached.contains(statement)) return describe_passed_over(statement);
    const bool has_rounds =
        statement->keyword == "for" && std::ranges::any_of(watches, [&](auto* watch) {
          return watch->kind == Kind::variable && !events_[watch].empty();
        });
    Message what;
    for (const Watch* watch : watches) {
      const Events& events = events_[watch];
      if (events.empty() || (has_rounds && watch->kind == Kind::condition)) continue;
      const Message fact = describe(*watch, events);
      const bool is_old = events.back() <= start_of_case_ && !fact.empty();
      if (is_old && watch->kind != Kind::variable) continue;
      append(what, is_old ? tr("earlier, {what}", fact) : fact);
    }
    const Statement* condition = dependence_.condition_of(statement);
    const auto start = std::ranges::find(watches, Kind::starts, &Watch::kind);
    const std::size_t runs =
        start == watches.end() ? 0 : std::ranges::count_if(events_[*start], [&](auto* event) {
          return event > start_of_case_;
        });
    if (what.empty() && runs == 0) return describe_passed_over(statement);
    if (statement->is_loop() && runs > 0 && !has_rounds && watches.size() > 1)
      return tr("no rounds");
    if (what.empty() && statement->is_loop()) return what;
    if (what.empty() && condition == nullptr && !dependence_.calls_own_function(statement) &&
        (!statement->is_jump() || statement->keyword == "return"))
      return std::nullopt;
    if (what.empty() && (condition == nullptr || line_of(condition) != line_of(statement))) {
      what = runs == 1 ? tr("runs") : tr("runs {times}", times(runs));
    }
    const auto packed = [](std::string_view text) {
      return replaced(replaced(text, " ", ""), "'", "\"");
    };
    const std::string code =
        packed(outline_.between(statement->begin, statement->end_of_heading()));
    if (condition == nullptr && what.en.find('=') != std::string::npos &&
        (code.ends_with(packed(what.en)) || code.ends_with(packed(what.en) + ';')))
      return Message();
    if (condition != nullptr && traced_.runs_only_in_failures(statement) &&
        !traced_.runs_only_in_failures(condition) && starts_branch(statement)) {
      append(what, tr("none of {count} passed tests gets here", traced_.passed.size()));
    }
    return what;
  }

  bool starts_branch(const Statement* statement) const {
    return statement == dependence_.parent_of(statement)->parts.data();
  }

  // Only the first statement of a branch that was not taken.
  std::optional<Message> describe_passed_over(const Statement* statement) {
    const Statement* condition = dependence_.condition_of(statement);
    const auto was_tested = [&](const Watch* watch) {
      return !events_[watch].empty() && events_[watch].back() > start_of_case_;
    };
    if (condition == nullptr || std::ranges::none_of(watches_[condition], was_tested) ||
        statement->body != Outline::none || !starts_branch(statement)) {
      return std::nullopt;
    }
    const bool is_inline = line_of(condition) == line_of(statement);
    if (traced_.never_runs(statement)) {
      return is_inline ? tr("so on all {count} tests tried", traced_.tests())
                       : tr("runs on none of the {count} tests tried", traced_.tests());
    }
    return is_inline ? Message() : tr("does not run");
  }

  static Message times(std::size_t count) {
    return count >= Trace::most_notes ? tr("very many times") : tr("{count} times", count);
  }

  Message describe(const Watch& watch, const Events& events) const {
    std::vector<std::string> values;
    for (const Event* event : events) values.push_back(clipped(event->value, 60));
    const bool is_shown = std::ranges::count(values, "") == 0;
    switch (watch.kind) {
      case Kind::variable: {
        if (!is_shown || values[0].starts_with("[?")) return {};
        for (std::size_t i = 0; i < events.size(); ++i) {
          if (i == 0 || !watch.operands.empty())
            values[i] = on_one_line(events[i]->code, 40) + " = " + values[i];
        }
        const Event& last = *events.back();
        // A list that is built up says most at its end.
        if (events.size() > 2 && events.size() < Trace::most_notes && watch.operands.empty() &&
            holds_any(last.value.substr(0, 1), {"[", "{"})) {
          return tr("the last time, {name} = {value}", last.code, values.back());
        }
        return both_ends_of(values) +
               (dependence_.is_never_used(last.code) ? tr(", which is never used") : Message());
      }
      case Kind::returns:
        return is_shown ? tr("returns {values}", both_ends_of(values)) : Message();
      case Kind::ends:
        for (std::string& value : values) {
          const bool is_odd_space =
              trimmed(value).empty() && value.find_first_not_of(" \n") != std::string::npos;
          value = replaced(replaced(printable(is_odd_space ? value : trimmed(value)), "\n", "\\n"),
                           "\t", "\\t");
        }
        std::erase(values, "");
        return values.empty() ? Message() : tr("prints {values}", both_ends_of(values));
      case Kind::read_fails:
        return std::ranges::any_of(events, &Event::is_true) ? tr("the read fails") : Message();
      case Kind::condition:
        return describe_condition(watch, events);
      default:
        return {};
    }
  }

  // How often it came out each way, with its values at the last time.
  Message describe_condition(const Watch& watch, const Events& events) const {
    const bool is_each = outline_.syntax == Syntax::python && watch.statement->keyword == "for";
    if (is_each) return events.back()->is_true() ? Message() : tr("no rounds");
    Message what;
    for (const bool truth : {!events.back()->is_true(), events.back()->is_true()}) {
      Events same = events;
      std::erase_if(same, [&](const Event* event) { return event->is_true() != truth; });
      if (same.empty()) continue;
      Message fact = truth ? tr("true") : tr("false");
      if (same.size() > 1) fact = tr("{truth} {count} times", fact, same.size());
      const std::string values = on_one_line(same.back()->code, 70);
      const bool adds_nothing = values == on_one_line(watch.range.in(outline_.text), 70) ||
                                values.size() == 1 ||
                                lowercase(values) == (truth ? "true" : "false");
      if (!adds_nothing)
        fact += same.size() > 1 ? tr(" (last {values})", values) : tr(" ({values})", values);
      append(what, fact);
    }
    return events.size() < Trace::most_notes ? what : tr("at first, {what}, and so on", what);
  }

  const TracedFailure& traced_;
  const Outline& outline_ = traced_.outline;
  const Dependence& dependence_ = traced_.dependence;
  const Event* start_of_case_ = nullptr;
  std::map<int, std::map<std::size_t, const Statement*>> lines_;  // Those chosen, by their offsets.
  std::map<const Watch*, Events> events_;
  std::map<const Statement*, std::vector<const Watch*>> watches_;
};

}  // namespace

std::optional<Walkthrough> walk_through(const TracedFailure& traced, int pointed_to) {
  return WalkthroughWriter(traced).write(pointed_to);
}

}  // namespace lampjudge
