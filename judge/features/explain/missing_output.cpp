#include "explain/missing_output.hpp"

#include <algorithm>

namespace lampjudge {
namespace {

class SilenceTracker {
  using Statement = Outline::Statement;
  using Place = std::optional<std::pair<const Statement*, Message>>;

 public:
  explicit SilenceTracker(const TracedFailure& traced) : traced_(traced) {
    for (const Trace::Event& event : traced.trace.events) {
      if (event.is(Watch::Kind::ends) && !trimmed(event.value).empty()) last_print_ = &event;
    }
    for (const Watch& watch : traced.tracer.watches()) {
      if (watch.kind == Watch::Kind::starts && dependence_.prints(watch.statement)) {
        (is_reached(watch.statement) ? reached_ : passed_over_).push_back(watch.statement);
      }
    }
  }

  Place find() const {
    // Past its last note, a line prints unseen.
    const std::size_t seen =
        last_print_ != nullptr ? last_print_->at + last_print_->value.size() : 0;
    if (!trimmed(std::string_view(traced_.trace.output).substr(seen)).empty()) return std::nullopt;
    for (const auto step : {&SilenceTracker::lost_buffer, &SilenceTracker::printing_loop,
                            &SilenceTracker::skipped_prints, &SilenceTracker::unused_function}) {
      if (Place place = (this->*step)()) return place;
    }
    if (reached_.empty() && passed_over_.empty() && last_print_ == nullptr) {
      return {{nullptr, tr(" The judge finds no line in it that prints.")}};
    }
    if (last_print_ == nullptr) return std::nullopt;
    return {
        {last_print_->watch->statement,
         tr(" This is the last line that prints. See in the statement what else is asked for.")}};
  }

 private:
  bool is_reached(const Statement* statement) const {
    return traced_.trace.reached.contains(statement);
  }

  Place lost_buffer() const {
    if (last_print_ != nullptr || reached_.empty() || !dependence_.holds_output_back() ||
        reached_[0]->keyword == "System" || dependence_.calls_own_function(reached_[0]) ||
        holds_any(outline_.mask, {"flush"})) {
      return std::nullopt;
    }
    return {{reached_[0], tr(" This line runs, but nothing calls flush(), so what it writes may "
                             "never leave its buffer.")}};
  }

  // Of several, the outermost if whole lines are missing.
  Place printing_loop() const {
    const Statement* loop = nullptr;
    const std::string answer = traced_.failed.test.answer.text();
    const bool lacks_lines =
        split_lines(trimmed(answer)).size() > split_lines(trimmed(traced_.trace.output)).size();
    for (const Statement* outer = last_print_ != nullptr ? last_print_->watch->statement : nullptr;
         outer != nullptr; outer = dependence_.parent_of(outer)) {
      if (outer->is_loop() && (loop == nullptr || lacks_lines)) loop = outer;
    }
    if (loop == nullptr) return std::nullopt;
    return {{loop, tr(" The last value comes from this loop. Check where it starts and ends, and "
                      "what should follow it.")}};
  }

  // After the last output, the program gets to conditions or loops, and past the prints in them.
  Place skipped_prints() const {
    std::set<const Statement*> met;
    for (const Trace::Event& event : traced_.trace.events) {
      if (&event > last_print_ && event.is(Watch::Kind::condition))
        met.insert(event.watch->statement);
    }
    const Statement* first = nullptr;
    std::vector<Message> lines;
    for (const Statement* print : passed_over_) {
      const Statement* guard = dependence_.guard_of(print, traced_.trace.reached);
      // An `else` that goes with the last print is not what is missing.
      const bool is_other_branch = last_print_ != nullptr && guard != nullptr &&
                                   dependence_.condition_of(last_print_->watch->statement) == guard;
      if (!met.contains(guard) || is_other_branch) continue;
      if (first == nullptr) first = guard;
      lines.emplace_back(std::to_string(outline_.line_at(print->begin)));
    }
    if (first == nullptr) return std::nullopt;
    const std::size_t count = lines.size();
    if (count > 6) {
      lines.resize(6);
      lines.back() = "...";
    }
    return {
        {first,
         trn(" From here on, it passes by {count} line that would print: {lines}. See whether a "
             "condition is wrong, or a case is left out.",
             " From here on, it passes by {count} lines that would print: {lines}. See whether a "
             "condition is wrong, or a case is left out.",
             count, comma_separated(lines))}};
  }

  Place unused_function() const {
    for (const Statement* print : passed_over_) {
      for (const Statement* outer = print; outer != nullptr; outer = dependence_.parent_of(outer)) {
        const Outline::Word* name = outline_.function_name(*outer);
        if (name == nullptr || !outline_.is_unused(name->text) || last_print_ != nullptr) continue;
        return {{outer, tr(" Line {line} would print, but nothing calls this function.",
                           outline_.line_at(print->begin))}};
      }
    }
    return std::nullopt;
  }

  const TracedFailure& traced_;
  const Outline& outline_ = traced_.outline;
  const Dependence& dependence_ = traced_.dependence;
  const Trace::Event* last_print_ = nullptr;
  Dependence::Statements reached_;  // These two are the statements that print.
  Dependence::Statements passed_over_;
};

}  // namespace

std::optional<Advice> origin_of_missing_output(const Source& source, const TracedFailure& traced) {
  const bool is_empty = trimmed(traced.trace.output).empty();
  if (!traced.prints_the_same) return std::nullopt;
  if (!is_empty && !traced.stops_early()) return std::nullopt;
  const auto place = SilenceTracker(traced).find();
  if (!place) return std::nullopt;
  const Message test = translate(traced.failed.test.name);
  const Message what =
      is_empty ? tr("Your program prints nothing on {test}.", test)
               : tr("On {test}, your output is right as far as it goes, but stops early.", test);
  return advice_at(source,
                   place->first != nullptr ? traced.outline.line_at(place->first->begin) : 0,
                   (what + place->second).coded(is_empty ? "no_output" : "stops_early"));
}

Message idle_function_hint(const TracedFailure& traced) {
  std::vector<const Outline::Word*> idle;
  for (const Outline::Statement* function : traced.outline.statements()) {
    const Outline::Word* name = traced.outline.function_name(*function);
    bool is_watched = false;
    bool runs = name == nullptr || function->keyword == "template";
    for (const Watch& watch : runs ? std::vector<Watch>() : traced.tracer.watches()) {
      if (watch.statement == nullptr || !function->holds(watch.range.begin)) continue;
      // Only a note at its very start shows whether it is entered.
      is_watched =
          is_watched || watch.statement == function || watch.statement == function->parts.data();
      runs = runs || !traced.never_runs(watch.statement);
    }
    if (is_watched && !runs) idle.push_back(name);
  }
  if (idle.size() != 1 || traced.passed.size() > traced.also_failed.size()) return {};
  return tr("The function {name}, on line {line}, runs on none of the {count} tests tried. If it "
            "should, see where it is called.",
            idle[0]->text, traced.outline.line_at(idle[0]->begin), traced.tests())
      .coded("idle_function");
}

}  // namespace lampjudge
