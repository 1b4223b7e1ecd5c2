#include "explain/slowness.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "explain/rule_table.hpp"
#include "report/disclosure.hpp"
#include "report/figures.hpp"

namespace lampjudge {
namespace {

Message waiting_hint(const Problem& problem, const Source& source) {
  if (!problem.has_dialogue()) {
    return tr("Your program is not working but waiting. Remove any sleep or pause: nobody is at "
              "the keyboard here.")
        .coded("waits");
  }
  const bool flushes = std::ranges::any_of(
      std::array{"flush", "endl", "setbuf", "setvbuf", "unitbuf"},
      [&](const char* word) { return source.text().find(word) != std::string::npos; });
  if (flushes) {
    return tr("Your program was waiting when its time ran out. Check that every line you print "
              "ends with a line break and is flushed, and that you read no more than is sent.")
        .coded("deadlock");
  }
  return tr("Your program waits for a reply, but never flushes its output, so what it printed may "
            "not have been sent. After each line, use fflush(stdout), cout << flush, "
            "print(..., flush=True) or System.out.flush().")
      .coded("no_flush");
}

}  // namespace

bool is_tiny(const Problem& problem, const Test& test) {
  constexpr long long tiny = 10;
  if (test.input.size() > 48 || problem.has_dialogue()) return false;
  if (problem.origin == Origin::kit && test.size > tiny) return false;
  return std::ranges::all_of(tokens_in(test.input.text()), [&](const std::string& token) {
    return token.size() == 1 || whole_number<long long>(token).value_or(tiny + 1) <= tiny;
  });
}

Message stuck_hint(const Problem& problem, const Source& source, const FailedCase& failed) {
  const TestResult& result = failed.result;
  if (result.message.code == "wall_limit") return waiting_hint(problem, source);
  if (result.verdict == Verdict::OLE) {
    return tr("The answer here takes only {size}. Look for a loop that prints and never ends, as "
              "when "
              "it misses the end of the input, or that goes on far too long.",
              format_bytes(failed.test.answer.size()))
        .coded("endless_output");
  }
  if (!is_tiny(problem, failed.test)) return {};
  if (result.verdict == Verdict::TLE) {
    return tr("Your program does not finish even on a tiny input, so it is most likely stuck and "
              "not slow. Look for a loop or a recursion that never ends, as when it misses the "
              "end of the input.")
        .coded("hang");
  }
  if (result.verdict != Verdict::MLE) return {};
  return tr("Your program runs out of memory even on a tiny input. Look for a recursion that never "
            "ends, a list that grows for ever, or an array that is far too large.")
      .coded("endless_memory");
}

std::optional<FailedCase> find_hang(const Prober& prober, const std::vector<Probe>& probes,
                                    const Behaviour& behaviour) {
  Testset& testset = prober.testset();
  for (std::size_t i = 0; i < behaviour.size(); ++i) {
    if (behaviour[i].verdict != Verdict::TLE) continue;
    Test test = probes[i].test;
    if (testset.problem().origin == Origin::kit) {
      test = testset.validate(test.input, test.name);
      test.answer = probes[i].test.answer;
    }
    if (!is_tiny(testset.problem(), test) || is_hidden_input(testset.problem(), test.input))
      continue;
    const TestResult result =
        testset.judge().attempt(prober.side().runner, test, prober.stop()).result;
    if (result.verdict != Verdict::TLE) break;
    return FailedCase{test, result};
  }
  return std::nullopt;
}

Message longer_side_hint(const Prober& prober, const Test& slow) try {
  Testset& testset = prober.testset();
  const std::optional<BoardLayout>& board = testset.problem().board;
  if (!board || board->input != std::vector<std::string>{"rows columns"}) return {};
  const std::vector<std::string> sides = tokens_in(slow.input.text());
  if (sides.size() != 2 || sides[0] == sides[1]) return {};
  const Test turned = testset.validate(Blob(sides[1] + ' ' + sides[0] + '\n'), "a probe");
  const Run run = prober.run(turned.input, Start::fresh);
  if (run.verdict != Verdict::AC) return {};
  return tr("Your program runs out of time on a grid of {rows} x {columns}, but takes {time} on "
            "one of {columns} x {rows}. Search along the shorter side: turn the grid over when "
            "that helps, and turn the presses back.",
            sides[0], sides[1], format_time(run.outcome.cpu))
      .coded("longer_side");
} catch (const InputError&) {
  return {};  // Turned over, the grid is past the problem's limits.
}

Message slow_io_hint(const Prober& prober, const Source& source, const Test& slow) {
  if (slow.input.size() + slow.answer.size() < 100 * kib) return {};
  Testset& testset = prober.testset();
  const Language& language = prober.side().language();
  const auto has = [&](const Json& word) {
    return source.text().find(word.get<std::string>()) != std::string::npos;
  };
  for (const Json& rule : Json::parse(explain_rules().at("fast_io.json"))) {
    if (!is_for(rule, language)) continue;
    std::string text = source.text();
    for (const Json& pair : rule.at("replace")) {
      text = replaced(text, pair[0].get<std::string>(), pair[1].get<std::string>());
    }
    if (rule.contains("needs") ? std::none_of(rule["needs"].begin(), rule["needs"].end(), has)
                               : text == source.text()) {
      continue;
    }
    Source quicker = source;
    quicker.files[source.main] = text + rule.value("append", "");
    const Build build = testset.engine().toolchain.compile(quicker, {.language = &language});
    if (!build.succeeded) continue;
    // Well within the limit, so that the gain is no accident of timing.
    Limits limits = testset.problem().limits;
    limits.time /= 2;
    const Run run = Runner(testset.engine(), build, limits).run(slow.input, prober.stop());
    if (run.verdict == Verdict::AC &&
        testset.judge().check(slow, run.output).verdict == Verdict::AC) {
      return text_of(rule, {slow.name, format_time(run.outcome.cpu)});
    }
  }
  return {};
}

Message counting_hint() {
  return tr("Count the steps that your loops take on the input that is too slow: a second "
            "allows about 100 million in C++, and 10 million in Python. If there are more, you "
            "need a quicker method. If not, look for a loop that never ends there.")
      .coded("count_steps");
}

Message groups_within_reach(const Result& result) {
  std::vector<Message> earned;
  std::vector<Message> slow;
  for (const GroupResult& group : result.groups) {
    if (group.points == 0) continue;
    if (group.verdict == Verdict::AC) earned.emplace_back(group.name);
    if (group.verdict == Verdict::TLE) slow.emplace_back(group.name);
  }
  if (earned.empty() || slow.empty()) return {};
  return tr(" It is quick enough for {earned} ({points} points), but not for {slow}.",
            comma_separated(earned), format_points(result.score), comma_separated(slow));
}

}  // namespace lampjudge
