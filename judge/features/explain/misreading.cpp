#include "explain/misreading.hpp"

#include <algorithm>

namespace lampjudge {
namespace {

bool is_value_read(const TracedFailure& traced, const Trace::Event& event) {
  return event.is(Watch::Kind::variable) && traced.dependence.reads(event.watch->statement);
}

// The program has it neither as a number nor as text, but has what a failed read leaves.
std::optional<Advice> overlong_number(const Source& source, const TracedFailure& traced) {
  const std::vector<std::string> words = tokens_in(traced.failed.result.evidence->input.head);
  const auto number = std::ranges::find_if(words, [](const std::string& word) {
    return word.size() >= 10 && word[0] != '0' &&
           word.find_first_not_of("0123456789") == std::string::npos &&
           !whole_number<std::int32_t>(word);
  });
  if (number == words.end() || traced.outline.syntax == Syntax::python) return std::nullopt;
  const Trace::Event* cut = nullptr;
  for (const Trace::Event& event : traced.events()) {
    if (!is_value_read(traced, event)) continue;
    if (event.value.find(number->substr(0, 12)) != std::string::npos) return std::nullopt;
    const bool is_limit =
        event.value == "2147483647" || event.value == "9223372036854775807" || event.value == "-1";
    if (is_limit && cut == nullptr &&
        std::ranges::count(words, event.value.substr(event.value[0] == '-' ? 1 : 0)) == 0)
      cut = &event;
  }
  if (cut == nullptr) return std::nullopt;
  return advice_at(
      source, cut->watch->line,
      tr("The input has a number of {count} digits, and this line reads {value} into "
         "{name}. An int holds 9 digits, and a 64-bit integer 18. Read a longer number "
         "as text.",
         number->size(), cut->value, cut->code)
          .coded("long_number"));
}

bool is_failed_read(const Trace::Event& event) {
  return event.is(Watch::Kind::read_fails) && event.is_true();
}

// A program may well stop reading once it knows its answer.
bool is_leftover_telling(const TracedFailure& traced, const Trace::Event* last_read) {
  const auto leaves_input = [](const Trace& trace) { return !trace.unread.empty(); };
  if (!leaves_input(traced.trace)) return false;
  if (traced.stops_early()) return true;
  const bool breaks_off = std::ranges::any_of(traced.trace.events, [&](const Trace::Event& event) {
    return &event > last_read && event.watch->statement->is_jump() &&
           traced.dependence.condition_of(event.watch->statement) != nullptr;
  });
  const auto leaving = std::ranges::count_if(traced.passed, leaves_input);
  return !breaks_off && 2 * leaving <= std::ssize(traced.passed) &&
         (leaving == 0 || std::ranges::all_of(traced.also_failed, leaves_input));
}

}  // namespace

std::optional<Advice> find_misreading(const Source& source, const TracedFailure& traced) {
  if (std::optional<Advice> advice = overlong_number(source, traced)) return advice;
  const Message test = translate(traced.failed.test.name);
  const std::vector<Trace::Event>& events = traced.trace.events;
  const auto last_read = std::find_if(events.rbegin(), events.rend(), [&](auto& event) {
    return traced.dependence.reads(event.watch->statement);
  });
  const bool has_read_nothing =
      !traced.trace.unread.empty() &&
      tokens_in(traced.trace.unread) == tokens_in(traced.failed.test.input.head(200));
  const auto has_failed_read = [](const Trace& trace) {
    return std::ranges::any_of(trace.events, is_failed_read);
  };
  const auto failed_read = std::ranges::find_if(traced.events(), is_failed_read);
  if (failed_read != traced.events().end() &&
      (has_read_nothing || std::ranges::none_of(traced.passed, has_failed_read))) {
    return advice_at(source, failed_read->watch->line,
                     tr("On {test}, this read fails: the input has ended, or what comes next in "
                        "it is not what the line expects. Compare what you read, in order, with "
                        "the statement.",
                        test)
                         .coded("failed_read"));
  }
  if (last_read == events.rend()) {
    if (!has_read_nothing) return std::nullopt;
    return Advice{tr("On {test}, your program ends without having read any of its input.", test)
                      .coded("no_input")};
  }
  if (!is_leftover_telling(traced, &*last_read)) return std::nullopt;
  return advice_at(source, last_read->watch->line,
                   tr("On {test}, your program reads here, but ends with "
                      "\"{rest}\" still unread. Compare what you read, and how often, with the "
                      "statement.",
                      test, clipped(replaced(printable(traced.trace.unread), "\n", " "), 30))
                       .coded("unread_input"));
}

Message unused_input_hint(const TracedFailure& traced) {
  std::size_t read = 0;
  for (const Trace::Event& event : traced.events()) {
    if (!is_value_read(traced, event)) continue;
    if (++read > 2 && traced.dependence.is_never_used(event.code) &&
        whole_number<long long>(event.value)) {
      return tr("Line {line} reads {name}, and nothing uses it. See in the statement whether the "
                "answer depends on it.",
                event.watch->line, event.code)
          .coded("unused_input");
    }
  }
  return {};
}

bool reopens_stdin(const TracedFailure& traced) {
  return std::ranges::any_of(traced.trace.events, [&](const Trace::Event& event) {
    return event.watch->statement->keyword == "freopen" &&
           holds_any(event.watch->range.in(traced.outline.mask), {"stdin"});
  });
}

}  // namespace lampjudge
