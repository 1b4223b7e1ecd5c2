#include "explain/wrong_value.hpp"

#include <algorithm>
#include <cmath>

#include "explain/trace.hpp"
#include "report/disclosure.hpp"

namespace lampjudge {
namespace {

using Event = Trace::Event;

struct Parting {
  std::size_t at = 0;     // In the output: the first character that differs.
  std::size_t begin = 0;  // Of its word.
  std::string found;
  std::string expected;
};

// At the first word that differs as the comparison found it to, if both texts have one there.
std::optional<Parting> parting_of(std::string_view output, std::string_view answer,
                                  const std::optional<Difference>& difference) {
  const auto cut_word = [](std::string_view& rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n"));
    rest.remove_prefix(word.size());
    return word;
  };
  for (std::string_view rest = output;;) {
    const std::string_view found = cut_word(rest);
    const std::string_view expected = cut_word(answer);
    if (found.empty() || expected.empty()) return std::nullopt;
    if (!difference || found != difference->found.token || expected != difference->expected.token)
      continue;
    const std::size_t begin = output.size() - rest.size() - found.size();
    const std::size_t same = std::ranges::mismatch(found, expected).in1 - found.begin();
    return Parting{begin + std::min(same, found.size() - 1), begin, std::string(found),
                   std::string(expected)};
  }
}

// A printed word may be rounded, or have a comma after it.
bool is_printed_as(const std::string& value, const std::string& word) {
  if (value == word || value == '\'' + word + '\'') return true;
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

Message values_of(const Event& event, const std::string& except = "") {
  std::vector<Message> values;
  for (const std::string& name : event.watch->names) {
    const auto value = event.values.find(name);
    if (name != except && value != event.values.end())
      values.emplace_back(name + " = " + value->second);
  }
  return comma_separated(values);
}

class ValueTracker {
 public:
  ValueTracker(const Source& source, const Trace& trace, const Event& print, Parting parting)
      : source_(source), trace_(trace), print_(print), parting_(std::move(parting)) {}

  std::optional<Advice> explain() const {
    const Watch& watch = *print_.watch;
    std::vector<std::string> printed;
    for (const auto& [name, value] : print_.values) {
      if (std::ranges::count(watch.bare, name) > 0 && is_printed_as(value, parting_.found)) {
        printed.push_back(name);
      }
    }
    // Each is one word of the output, so the place of the wrong word tells which.
    const std::vector<std::string> before =
        tokens_in(trace_.output.substr(print_.begin, parting_.at + 1 - print_.begin), "-.");
    if (printed.size() > 1 && watch.bare == watch.own && before.size() <= watch.bare.size() &&
        tokens_in(trace_.output.substr(print_.begin, print_.end - print_.begin), "-.").size() ==
            watch.bare.size() &&
        !before.empty() && std::ranges::count(printed, watch.bare[before.size() - 1]) > 0) {
      printed = {watch.bare[before.size() - 1]};
    }
    std::optional<Advice> setting;
    if (printed.size() == 1) {
      setting = last_setting(printed[0],
                             tr("is {name}, as line {line} prints it.", printed[0], watch.line));
    } else if (print_.values.size() == 1 && watch.names.size() == 1 && watch.own.empty()) {
      // A flag or a count that alone decides what is printed.
      const auto& [name, value] = *print_.values.begin();
      setting = last_setting(
          name, tr("is printed by line {line}, when {name} is {value}.", watch.line, name, value));
    }
    // Where the line only prints variables, their values are on the screen already.
    if (setting || print_.values.empty() || watch.names == watch.bare) return setting;
    const bool is_chosen = watch.condition_line > 0 && watch.own == watch.bare;
    const Message how =
        is_chosen ? tr("is printed by line {line}, to which this condition leads when {values}.",
                       watch.line, values_of(print_))
                  : tr("is printed by this line, when {values}.", values_of(print_));
    return advice(is_chosen ? watch.condition_line : watch.line,
                  how + tr(" Work these values out by hand. If they are right, look at this line, "
                           "and otherwise at the lines that set them."));
  }

 private:
  Advice advice(int line, const Message& how) const {
    return advice_at(
        source_, line,
        tr("The first wrong value, {found}, {how}", clipped(printable(parting_.found), 30), how)
            .coded("wrong_value"));
  }

  std::optional<Advice> last_setting(const std::string& name, const Message& how) const {
    std::vector<const Event*> settings;
    for (const Event* event = trace_.events.data(); event != &print_; ++event) {
      if (event->watch->kind == Watch::Kind::sets && event->values.contains(name) &&
          std::ranges::count(event->watch->own, name) > 0) {
        settings.push_back(event);
      }
    }
    // Or something that is not watched has changed it since.
    if (settings.empty() || settings.back()->values.at(name) != print_.values.at(name))
      return std::nullopt;
    const Event& last = *settings.back();
    if (last.watch->line == print_.watch->line) return std::nullopt;
    if (last.watch->takes_input) {
      if (print_.watch->condition_line > 0) return std::nullopt;
      return advice(
          print_.watch->line,
          how + tr(" Nothing has changed it since line {line} read it.", last.watch->line));
    }
    const Message others = values_of(last, name);
    Message text =
        how + (others.empty() ? tr(" This is the last line that set it.")
                              : tr(" This is the last line that set it, with {values}.", others));
    if (settings.size() > 1 &&
        is_printed_as(settings.end()[-2]->values.at(name), parting_.expected)) {
      text += tr(" Just before, it had the right value, {expected}.",
                 clipped(printable(parting_.expected), 30));
    }
    return advice(last.watch->line,
                  text + tr(" Check whether this line should run here, what it works out, and "
                            "whether a later one should have changed it."));
  }

  const Source& source_;
  const Trace& trace_;
  const Event& print_;
  Parting parting_;
};

const Event* failed_read(const Trace& trace, std::size_t before) {
  const auto event = std::ranges::find(trace.events, Watch::Kind::reads,
                                       [](const Event& one) { return one.watch->kind; });
  return event != trace.events.end() && event->end <= before ? &*event : nullptr;
}

}  // namespace

std::optional<Advice> trace_wrong_value(const Prober& prober, const Source& source,
                                        const FailedCase& failed, const Observation& seen) {
  const std::optional<Outline> outline = Outline::of(source.text(), prober.side().language());
  if (!outline || failed.test.answer.size() > mib) return std::nullopt;
  const Problem& problem = prober.testset().problem();
  const Tracer tracer(prober, source, *outline);
  const std::optional<Trace> trace = tracer.run(failed.test);
  if (!trace) return std::nullopt;
  const Evidence& evidence = *failed.result.evidence;
  const std::optional<Parting> parting =
      parting_of(trace->output, failed.test.answer.text(), evidence.difference);

  if (const Event* read = failed_read(*trace, parting ? parting->at : trace->output.size())) {
    // If it also fails where the program is right, it may do no harm.
    const Test* passed = nullptr;
    for (std::size_t i = 0; i < seen.behaviour.size() && passed == nullptr; ++i) {
      const Test& test = seen.probes[i].test;
      if (seen.behaviour[i].verdict == Verdict::AC && !is_hidden_input(problem, test.input))
        passed = &test;
    }
    const std::optional<Trace> right = passed != nullptr ? tracer.run(*passed) : std::nullopt;
    if (passed == nullptr || (right && failed_read(*right, right->output.size()) == nullptr)) {
      return advice_at(source, read->watch->line,
                       tr("On {test}, this read fails: the input has ended, or what comes next in "
                          "it is not what the line expects. Compare what you read, in order, with "
                          "the statement.",
                          translate(failed.test.name))
                           .coded("failed_read"));
    }
  }
  if (!parting || !trace->output.starts_with(evidence.output.head)) return std::nullopt;
  const auto print = std::ranges::find_if(trace->events, [&](const Event& event) {
    return event.watch->kind == Watch::Kind::prints && event.begin <= parting->at &&
           parting->at < event.end;
  });
  if (print == trace->events.end()) return std::nullopt;
  // Several statements may print one word, as in 19:00:60.
  Parting part = *parting;
  const std::size_t begin = std::max(part.begin, print->begin);
  part.found = part.found.substr(begin - part.begin, print->end - begin);
  if (part.found != parting->found) part.expected.clear();
  return ValueTracker(source, *trace, *print, part).explain();
}

}  // namespace lampjudge
