#include "explain/busy_loop.hpp"

#include <algorithm>
#include <sstream>

#include "base/text.hpp"
#include "explain/harness.hpp"
#include "report/figures.hpp"

namespace lampjudge {
namespace {

Source with_counters(Source source, const Outline& outline, Duration time) {
  const auto harness = [&](const char* name) {
    return replaced(explain_harness().at(name), "HALF_TIME_MS",
                    std::to_string(time / std::chrono::milliseconds(2)));
  };
  std::string& text = source.files[source.main];
  if (outline.syntax == Syntax::python) {
    run_python_under(source, harness("rounds.py"));
  } else if (outline.syntax == Syntax::java) {
    text = changed(outline.text, counters_for(outline, "LampjudgeRounds.round({line})")) +
           replaced(harness("Rounds.java"), "Rounds", "LampjudgeRounds");
  } else {
    // Declared in place, so that the source still starts with its precompiled header.
    text = changed(outline.text, counters_for(outline,
                                              "({ extern volatile long lampjudge_rounds[]; "
                                              "lampjudge_rounds[__LINE__ & 32767] += 1; 0; })"));
    add_unit(source, "lampjudge_rounds.c", harness("rounds.c"));
  }
  return source;
}

// The harness reports twice: halfway, and at the end.
struct Profile {
  std::array<std::map<int, long long>, 2> rounds;  // By line.
  std::array<int, 2> places{};                     // The line that it was on. Python alone tells.

  explicit Profile(std::string_view errors) {
    for (const std::string_view report : split_lines(errors)) {
      std::istringstream fields{std::string(report)};
      std::string kind;
      std::size_t half = 0;
      int line = 0;
      long long count = 0;
      if (!(fields >> kind >> half >> line >> count) || half > 1) continue;
      if (kind == "lampjudge-rounds") rounds.at(half)[line] = count;
      if (kind == "lampjudge-place") places.at(half) = line;
    }
  }

  // By then, a program is mostly past reading its input.
  long long lately(int line) { return rounds[1][line] - rounds[0][line]; }
};

Message about(long long count) {
  std::string digits = std::to_string(count);
  if (digits.size() > 3) std::fill(digits.begin() + 2, digits.end(), '0');
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

// Null if what is counted on that line is a loop.
const Outline::Word* function_counted_at(const Outline& outline, int line) {
  const auto is_loop_there = [&](const Outline::Statement& part) {
    return part.is_loop() && outline.line_at(part.begin) == line;
  };
  for (const Outline::Statement* statement : outline.statements()) {
    const Outline::Word* name = outline.function_name(*statement);
    if (name != nullptr && outline.line_at(name->begin) <= line &&
        line <= outline.line_at(statement->body) &&
        std::ranges::none_of(statement->parts, is_loop_there)) {
      return name;
    }
  }
  return nullptr;
}

Message describe_loop(const Outline& outline, Profile& profile, int line) {
  Message around;
  for (const Outline::Statement* loop : outline.statements()) {
    const int first = outline.line_at(loop->begin);
    if (!loop->is_loop() || first >= line || outline.line_at(loop->end) < line) continue;
    // A `do` is counted at its `while`.
    const int counted = loop->keyword == "do" ? outline.line_at(outline.next(loop->end)) : first;
    if (const long long count = profile.rounds[1][counted]; count > 1 && around.empty()) {
      around =
          tr(" It lies inside the loop on line {line}, which had gone round about {count} times.",
             first, about(count));
    }
  }
  return tr("your program was still in this loop, and had gone round it about {count} times.",
            about(profile.rounds[1][line])) +
         around;
}

}  // namespace

std::optional<Advice> find_busy_loop(const Prober& prober, const Source& source, const Test& slow,
                                     bool is_stuck) {
  using namespace std::chrono_literals;
  const Language& language = prober.side().language();
  const std::optional<Outline> outline = Outline::of(source.text(), language);
  if (!outline) return std::nullopt;
  Engine& engine = prober.testset().engine();
  Limits limits = prober.testset().problem().limits;
  const Duration time = is_stuck ? 100ms : fits_a_probe(slow) ? 400ms : 1s;
  const Build build =
      engine.toolchain.compile(with_counters(source, *outline, time), {.language = &language});
  if (!build.succeeded) return std::nullopt;
  limits.time = 2 * time + 10 * language.start_time;
  const Outcome outcome = Runner(engine, build, limits).run(slow.input, prober.stop()).outcome;
  Profile profile(outcome.errors);

  int line = 0;
  for (const auto& [counted, count] : std::map(profile.rounds[1])) {
    if (profile.lately(counted) > profile.lately(line)) line = counted;
  }
  const auto advice = [&](int at, const Message& what, const char* code) {
    return advice_at(
        source, at,
        tr("On {test}, after {time}, {what}", translate(slow.name), format_time(time), what)
            .coded(code));
  };
  // Java's copy is stopped by the clock, and on a busy machine it may hardly have run by then.
  const bool has_slow_rounds = outcome.cpu > time * 3 / 4 && profile.lately(line) < time / 40us;
  const Message slow_step =
      tr(" Look for a step that goes through a whole list or string, such as a search, a copy, an "
         "insertion or strlen, or that works on huge numbers.");
  if (has_slow_rounds && profile.places[1] > 0 && profile.places[0] == profile.places[1]) {
    return advice(profile.places[1], tr("your program was busy with this line.") + slow_step,
                  "slow_step");
  }
  if (line == 0) return std::nullopt;
  if (const Outline::Word* name = function_counted_at(*outline, line)) {
    return advice(outline->line_at(name->begin),
                  tr("your program had called this function about {count} times, and went on.",
                     about(profile.rounds[1][line])) +
                      tr(" Check that each call comes nearer to a case that ends the recursion.") +
                      (is_stuck ? Message()
                                : tr(" If it works out the same values again and again, store "
                                     "them, or use a loop.")),
                  "busy_recursion");
  }
  const Message loop = describe_loop(*outline, profile, line);
  if (is_stuck) {
    return advice(line,
                  loop + tr(" Check that the variables of its condition change as they must."),
                  "busy_loop");
  }
  if (has_slow_rounds)
    return advice(line, loop + tr(" So each round is slow.") + slow_step, "slow_step");
  return advice(line,
                loop + tr(" Work out how many rounds this input takes. If that is far more, you "
                          "need a method with fewer steps. If it is fewer, a loop does not end "
                          "when it should."),
                "busy_loop");
}

std::optional<Advice> find_deep_recursion(const Source& source, const TracedFailure& traced) {
  const std::vector<const Watch*>& unfinished = traced.trace.unfinished;
  if (traced.failed.result.verdict != Verdict::MLE || unfinished.size() < Trace::most_notes / 2)
    return std::nullopt;
  // An exception, too, leaves a line unfinished.
  const Watch& call = *unfinished[unfinished.size() / 2];
  const std::vector<std::string> words = tokens_in(call.range.in(traced.outline.mask));
  const auto is_called = [&](const Outline::Statement* function) {
    const Outline::Word* name = traced.outline.function_name(*function);
    return name != nullptr && function->holds(call.range.begin) &&
           std::ranges::count(words, name->text) > 0;
  };
  if (std::ranges::none_of(traced.outline.statements(), is_called)) return std::nullopt;
  return advice_at(
      source, call.line,
      tr("On {test}, this line calls itself hundreds of times over, or more, before any call "
         "returns. Each unfinished call takes memory: work out how deep it goes, and "
         "use a loop if that is millions.",
         translate(traced.failed.test.name))
          .coded("deep_recursion"));
}

}  // namespace lampjudge
