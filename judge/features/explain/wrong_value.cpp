#include "explain/wrong_value.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <sstream>

namespace lampjudge {
namespace {

// A printed word may be rounded, or have a comma after it.
bool is_printed_as(const std::string& value, const std::string& word) {
  if (value == word ||
      (value.size() > 2 && value.substr(1, value.size() - 2) == word && !is_in_word(value[0])))
    return true;
  char* value_end = nullptr;
  char* word_end = nullptr;
  const long double ours = std::strtold(value.c_str(), &value_end);
  const long double printed = std::strtold(word.c_str(), &word_end);
  if (value_end == value.c_str() || word_end == word.c_str()) return false;
  const std::size_t point = word.find('.');
  if (point == std::string::npos) return ours == printed;
  const auto decimals = static_cast<int>(word_end - word.c_str()) - static_cast<int>(point) - 1;
  return std::abs(ours - printed) <= std::pow(0.1L, decimals) / 2 + 1e-6L * std::abs(ours);
}

class ValueTracker {
  using Event = Trace::Event;
  using Settings = std::vector<const Event*>;
  using Statement = Outline::Statement;

 public:
  ValueTracker(const Source& source, const TracedFailure& traced)
      : source_(source), traced_(traced) {
    // Several statements may print one word, as in 19:00:60.
    const Parting& parting = *traced.parting;
    const std::size_t begin = std::max(parting.begin, print_.at);
    found_ = parting.found.substr(begin - parting.begin, print_.at + print_.value.size() - begin);
  }

  Advice explain() const {
    const int line = line_of(printer_);
    if (const Message counts = unequal_counts(); !counts.empty()) {
      return advice(printer_, tr("is printed by this line.") + counts);
    }
    const Statement* condition = dependence_.condition_of(printer_);
    Settings settings = settings_of_printed_variable();
    const bool is_chosen = settings.empty() && is_fixed_text();
    const Statement* deciding =
        is_chosen && condition != nullptr && !has_own_condition() ? condition : printer_;
    if (is_chosen) settings = settings_of_flag(deciding);
    const bool is_worked_out = !settings.empty() &&
                               !dependence_.reads(settings.back()->watch->statement) &&
                               settings.back()->watch->statement->body == Outline::none;
    if (std::optional<Advice> missed = missed_change(deciding)) return *missed;
    if (is_worked_out && !is_chosen) return last_setting(settings);
    if (is_worked_out) {
      const Statement* setter = settings.back()->watch->statement;
      if (const Statement* guard = dependence_.condition_of(setter);
          guard != nullptr && settings.size() > 1) {
        return advice(guard,
                      tr("is printed by line {line}, when {name} is {value}. This condition led "
                         "line {other} to give it that value.",
                         line, settings.back()->code, settings.back()->value, line_of(setter)));
      }
      return advice(
          setter,
          tr("is printed by line {line}, when {name} is {value}. This line gave it that value.",
             line, settings.back()->code, settings.back()->value));
    }
    if (condition != nullptr && (is_chosen || !settings.empty()) && !has_own_condition()) {
      return advice(condition,
                    tr("is printed by line {line}, to which this condition leads.", line));
    }
    return right_print().value_or(advice(printer_, tr("is printed by this line.")));
  }

 private:
  // Those that have the right word, and that the program has passed by.
  std::optional<Advice> right_print() const {
    const Statement* first = nullptr;
    std::vector<Message> lines;
    for (const Watch& watch : traced_.tracer.watches()) {
      const std::vector<std::string> words =
          watch.kind == Watch::Kind::starts ? tokens_in(watch.range.in(traced_.outline.text), "!-")
                                            : std::vector<std::string>();
      const Statement* guard = dependence_.guard_of(watch.statement, traced_.trace.reached);
      if (std::ranges::count(words, traced_.parting->expected) == 0 ||
          !dependence_.prints(watch.statement) || guard == nullptr || guard == watch.statement ||
          !is_fixed_text() || !has_as_text(watch.range, traced_.parting->expected) ||
          lines.size() > 6) {
        continue;
      }
      if (first == nullptr) first = guard;
      lines.emplace_back(lines.size() < 6 ? std::to_string(watch.line) : "...");
    }
    if (first == nullptr) return std::nullopt;
    return advice(first, tr("is printed by line {line}. From here on, your program passes by each "
                            "line that would print {expected}: {lines}. See whether a "
                            "condition is wrong, or a case is left out.",
                            line_of(printer_), clipped(printable(traced_.parting->expected), 30),
                            comma_separated(lines)));
  }

  int line_of(const Statement* statement) const {
    return traced_.outline.line_at(statement->begin);
  }

  Advice advice(const Statement* statement, const Message& how) const {
    return advice_at(
        source_, line_of(statement),
        (found_ == traced_.parting->found ? tr("The first wrong value, {found}, {how}")
                                          : tr("The first wrong piece of a value, {found}, {how}"))
            .with(clipped(printable(found_), 30), how)
            .coded("wrong_value"));
  }

  bool is_fixed_text() const { return has_as_text(print_.watch->range, found_); }

  // In a string, or as a whole argument of what prints.
  bool has_as_text(TextRange range, const std::string& word) const {
    const Outline& outline = traced_.outline;
    const int most_calls = holds_any(range.in(outline.mask), {"cout"}) ? 0 : 1;
    for (std::size_t at = range.begin; (at = outline.text.find(word, at + 1)) < range.end;) {
      const std::string_view before = TextRange{range.begin, at}.in(outline.mask);
      if (outline.mask[at] == ' ' ||
          (std::ranges::count(before, '(') - std::ranges::count(before, ')') <= most_calls &&
           holds_any(std::string(1, outline.sign_before(at)), {"(", ",", "<", "?", ":"}) &&
           holds_any(std::string(1, outline.sign_after(at + word.size())),
                     {")", ",", "<", ";", ":"}))) {
        return true;
      }
    }
    return false;
  }

  bool has_own_condition() const {
    return std::ranges::any_of(traced_.tracer.watches(), [&](const Watch& watch) {
      return watch.kind == Watch::Kind::condition && watch.statement == printer_;
    });
  }

  // If it is so on the other failed tests too, the program prints the wrong things altogether.
  Message unequal_counts() const {
    const auto count = [](std::string_view text) {
      std::istringstream words{std::string(text)};
      return std::distance(std::istream_iterator<std::string>(words), {});
    };
    const auto ours = count(traced_.trace.output);
    const auto theirs = count(traced_.failed.test.answer.text());
    if (ours == theirs || is_fixed_text() || traced_.passed.size() > traced_.also_failed.size() / 2)
      return {};
    return tr(
        " The answer has {theirs}, and your output has {ours}: see in the statement what must be "
        "printed, and how often.",
        trn("{count} value", "{count} values", theirs), ours);
  }

  bool sets_variable_at(const Event& event, std::size_t at) const {
    return event.is(Watch::Kind::variable) &&
           dependence_.is_same_variable(event.code, event.watch->range.begin, at);
  }

  // Of the one variable that a condition tests, if it takes few values.
  Settings settings_of_flag(const Statement* deciding) const {
    for (const Watch& watch : traced_.tracer.watches()) {
      if (watch.kind != Watch::Kind::condition || watch.statement != deciding ||
          watch.operands.size() != 1)
        continue;
      const std::string name(
          traced_.tracer.watches()[watch.operands[0]].range.in(traced_.outline.text));
      Settings settings;
      bool is_as_tested = false;
      for (const Event& event : traced_.events()) {
        if (event.watch == &watch && !settings.empty())
          is_as_tested = holds_any(event.code, {settings.back()->value});
        if (event.code != name || !sets_variable_at(event, watch.range.begin)) continue;
        settings.push_back(&event);
        is_as_tested = false;
      }
      const auto is_truth = [](const Event* event) {
        return event->is_true() || event->value == "0" || lowercase(event->value) == "false";
      };
      if (is_as_tested && settings.size() < Trace::most_notes &&
          std::ranges::all_of(settings, is_truth))
        return settings;
    }
    return {};
  }

  // A line that sets one of the statement's variables, and that never runs, or at least not here.
  std::optional<Advice> missed_change(const Statement* deciding) const {
    const Dependence::Statements setters = dependence_.setters_for(deciding);
    const auto has_run = [&](const Statement* setter) {
      return traced_.trace.reached.contains(setter);
    };
    const auto first = std::ranges::find_if(setters, has_run);
    const bool has_first_value =
        first == setters.end() ||
        (std::ranges::count_if(setters, has_run) == 1 && first == setters.begin() &&
         !dependence_.reads(*first) && dependence_.condition_of(*first) == nullptr);
    for (const Statement* setter : setters) {
      const Statement* guard = dependence_.guard_of(setter, traced_.trace.reached);
      if (guard == nullptr || setter->body != Outline::none ||
          traced_.trace.reached.contains(setter) || setter->begin > printer_->begin)
        continue;
      if (traced_.never_runs(setter)) {
        return advice(guard,
                      tr("is printed by line {line}. Line {other} could change that, but your "
                         "program does not get there from here, on any of the {count} tests tried.",
                         line_of(printer_), line_of(setter), traced_.tests()));
      }
      if (has_first_value) {
        return advice(guard,
                      tr("is printed by line {line}. Line {other} could change that, but on this "
                         "test your program does not get there from here.",
                         line_of(printer_), line_of(setter)));
      }
    }
    return std::nullopt;
  }

  // Of the one variable that the statement names and whose value is the wrong one, if there is one.
  std::vector<const Event*> settings_of_printed_variable() const {
    const std::vector<std::string> tokens = tokens_in(print_.watch->range.in(traced_.outline.mask));
    std::vector<std::string> named;  // As they are, or joined to a string.
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
      const auto is_plain = [&](const std::string& sign, const std::string& beyond) {
        return std::string_view("(),<").find(sign) != Outline::none ||
               (sign == "+" && beyond == "\"");
      };
      if (is_plain(tokens[i - 1], tokens[std::max<std::size_t>(i, 2) - 2]) &&
          is_plain(tokens[i + 1], tokens[std::min(i + 2, tokens.size() - 1)]))
        named.push_back(tokens[i]);
    }
    if (tokens.size() > 2 && tokens.end()[-2] == "<") named.push_back(tokens.back());
    std::map<std::string, std::vector<const Event*>> settings;
    for (const Event& event : traced_.events()) {
      if (std::ranges::count(named, event.code) > 0 && sets_variable_at(event, printer_->begin)) {
        settings[event.code].push_back(&event);
      }
    }
    std::erase_if(settings, [&](const auto& one) {
      return one.second.size() >= Trace::most_notes ||
             !is_printed_as(one.second.back()->value, found_);
    });
    return settings.size() == 1 && !is_fixed_text() ? settings.begin()->second
                                                    : std::vector<const Event*>();
  }

  Advice last_setting(const std::vector<const Event*>& settings) const {
    const Event& last = *settings.back();
    Message text = tr("is printed by line {line}, and is the value that this line gave to {name}.",
                      line_of(printer_), last.code);
    const Parting& parting = *traced_.parting;
    if (settings.size() > 1 && found_ == parting.found &&
        is_printed_as(settings.end()[-2]->value, parting.expected)) {
      text += tr(" Just before, it had the right value, {expected}.",
                 clipped(printable(parting.expected), 30));
    }
    return advice(last.watch->statement, text);
  }

  const Source& source_;
  const TracedFailure& traced_;
  const Dependence& dependence_ = traced_.dependence;
  const Event& print_ = *traced_.wrong_print;
  const Statement* printer_ = print_.watch->statement;
  std::string found_;
};

}  // namespace

std::optional<Advice> origin_of_wrong_value(const Source& source, const TracedFailure& traced) {
  if (traced.wrong_print == nullptr || !traced.prints_the_same) return std::nullopt;
  return ValueTracker(source, traced).explain();
}

}  // namespace lampjudge
