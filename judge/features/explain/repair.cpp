#include "explain/repair.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "diff/budget.hpp"
#include "diff/first_match.hpp"
#include "explain/fitted_edits.hpp"
#include "explain/variants.hpp"
#include "report/disclosure.hpp"

namespace lampjudge {
namespace {

using namespace std::chrono_literals;

// With few tests and short answers, some change would pass them by chance.
bool are_telling(const std::vector<Test>& tests) {
  std::set<std::string> answers;
  for (const Test& test : tests) answers.emplace(trimmed(test.answer.head(100)));
  std::size_t size = 0;
  for (const std::string& answer : answers) size += answer.size();
  return (tests.size() > 1 && size >= 8) || (answers.size() > 1 && tests.size() + size >= 9);
}

// Than the first edit's.
std::vector<Message> other_lines(const std::vector<const Edit*>& edits) {
  std::set<int> lines;
  for (const Edit* edit : edits) lines.insert(edit->line);
  lines.erase(edits[0]->line);
  return mapped(lines, [](int line) { return Message(std::to_string(line)); });
}

class RepairSearch {
 public:
  RepairSearch(const Prober& prober, const Source& source, const FailedCase& failed,
               std::vector<Edit> edits)
      : prober_(prober), source_(source), edits_(std::move(edits)), tests_{failed.test} {
    const Duration start = prober.side().language().start_time;
    time_ = 20ms + start + 5 * std::max(failed.result.cpu - 4 * start, Duration());
  }

  void add_tests(const Observation& seen) {
    for (const bool is_passed : {false, true}) {
      for (std::size_t i = 0; i < seen.behaviour.size(); ++i) {
        const Verdict verdict = seen.behaviour[i].verdict;
        const Test& test = seen.probes[i].test;
        if ((verdict == Verdict::AC) == is_passed && verdict != Verdict::TLE &&
            test.input != tests_[0].input && !is_hidden_input(testset_.problem(), test.input)) {
          tests_.push_back(test);
        }
      }
      if (!is_passed) failing_ = tests_.size();
    }
  }

  Repair run() {
    if (time_ > 1s) return {};
    Variants variants(prober_, source_, mapped(edits_, &Edit::text));
    // The first is the program as it is. If that acts otherwise here, no change can be judged.
    const std::optional<Blob> own = variants.run(0, tests_[0], 4 * time_, prober_.stop());
    if (!own) return {};
    Repair repair = try_starting_values(variants);
    if (repair.advice || is_right(tests_[0], own) || !are_telling(tests_)) return repair;

    std::vector<Effect> effects(edits_.size());
    testset_.engine().scheduler.for_each(edits_.size(), [&](std::size_t i) {
      const auto passes = [&](const Test& test) {
        return variants.spent() < 3s && !prober_.stop().stop_requested() &&
               is_right(test, variants.run(i, test, time_, prober_.stop()));
      };
      if (edits_[i].unset.empty() && passes(tests_[0])) {
        const bool breaks_none = std::all_of(first_passed(), tests_.cend(), passes);
        // The rest are tried only as far as they can matter.
        const auto others = std::ranges::subrange(tests_.cbegin() + 1, first_passed());
        effects[i] = {
            1 + static_cast<std::size_t>(breaks_none ? std::ranges::count_if(others, passes)
                                                     : std::ranges::find_if_not(others, passes) -
                                                           others.begin()),
            breaks_none};
      }
    });
    std::vector<const Edit*> whole;
    std::vector<const Edit*> deciding;
    std::vector<const Edit*> partial;
    for (std::size_t i = 0; i < edits_.size(); ++i) {
      const auto [mended, breaks_none] = effects[i];
      const bool mends_all = mended == failing_;
      // In a program that is mostly right, to turn a condition round only steers past the fault.
      const bool steers = edits_[i].negates_condition && 2 * failing_ < tests_.size();
      if (mends_all && breaks_none && !steers) whole.push_back(&edits_[i]);
      if (mends_all && edits_[i].negates_condition) deciding.push_back(&edits_[i]);
      if (breaks_none && !steers && 2 * mended >= failing_) partial.push_back(&edits_[i]);
    }
    repair.advice = !whole.empty() ? whole_repair(whole) : partial_repair(partial);
    if (!repair.advice && whole.empty()) repair.advice = deciding_condition(deciding);
    return repair;
  }

 private:
  // Of a change. One that does not mend the failed test is tried on no other.
  struct Effect {
    std::size_t mended = 0;
    bool breaks_none = false;
  };

  std::vector<Test>::const_iterator first_passed() const {
    return tests_.begin() + static_cast<std::ptrdiff_t>(failing_);
  }

  bool is_right(const Test& test, const std::optional<Blob>& output) const {
    return output && testset_.judge().check(test, *output).verdict == Verdict::AC;
  }

  Repair try_starting_values(Variants& variants) const {
    Repair repair;
    for (std::size_t i = 0; i + 1 < edits_.size() && !repair.advice; ++i) {
      const Edit& edit = edits_[i];
      if (edit.unset.empty()) continue;
      const auto output = [&](std::size_t which) {
        return variants.run(which, tests_[0], time_, prober_.stop());
      };
      const std::optional<Blob> one = output(i);
      const std::optional<Blob> other = output(++i);
      if (!one || !other) continue;
      if (*one == *other) repair.harmless.insert(edit.unset);
      // Twice, since the program may vary for another reason.
      if (*one == *other || output(i) != other || output(i - 1) != one) continue;
      repair.advice = advice_at(
          source_, edit.line,
          tr("On {test}, what your program prints depends on the value that {name} has before it "
             "is set, and that may be anything. Give it a starting value or, if it should come "
             "from the input, see why it is not read.",
             translate(tests_[0].name), edit.unset)
              .coded("unset_variable"));
    }
    return repair;
  }

  // As a submission is built and run. Of many tests, the first and the last.
  bool confirm(const Edit& edit, std::vector<Test>& tests) const {
    const Language& language = prober_.side().language();
    Source source = source_;
    source.files[source.main] = edit.text;
    const Build build = testset_.engine().toolchain.compile(source, {.language = &language});
    if (!build.succeeded) return false;
    const auto half = static_cast<std::ptrdiff_t>(runs_that_fit(20, 200ms, language.start_time));
    if (std::ssize(tests) > 2 * half) tests.erase(tests.begin() + half, tests.end() - half);
    const Runner changed(testset_.engine(), build, testset_.problem().limits);
    return !first_match(
        testset_.engine().scheduler, tests.size(), prober_.stop(),
        [&](std::size_t i, const std::stop_token& needless) {
          return testset_.judge().attempt(changed, tests[i], needless).result.verdict !=
                 Verdict::AC;
        });
  }

  std::optional<Advice> whole_repair(const std::vector<const Edit*>& edits) const {
    const Edit& edit = *edits[0];
    std::vector<Test> tests = tests_;
    if (!confirm(edit, tests)) return std::nullopt;
    Message text =
        tr("Your program passes all {count} tests that were tried, the failed one too, {how}. "
           "Work out why that helps: it need not be the only fault, or the best place to mend it.",
           tests.size(), edit.how);
    if (const std::vector<Message> others = other_lines(edits); !others.empty()) {
      text += trn(" There is also {count} other line where a change seems to help: {lines}.",
                  " There are also {count} other lines where a change seems to help: {lines}.",
                  others.size(), comma_separated(others));
    }
    return advice_at(source_, edit.line, text.coded("small_change"));
  }

  // If the program is mostly right, and one or two conditions decide all that it gets wrong.
  std::optional<Advice> deciding_condition(const std::vector<const Edit*>& edits) const {
    if (edits.empty() || edits.size() > 2 || 2 * failing_ > tests_.size()) return std::nullopt;
    std::vector<Test> tests(tests_.begin(), first_passed());
    if (!confirm(*edits[0], tests)) return std::nullopt;
    const std::vector<Message> others = other_lines(edits);
    const Message which = others.empty() ? tr("this condition")
                                         : tr("this condition, or that on line {line},", others[0]);
    return lead(
        *edits[0],
        tr("On the small tests that it was seen to fail, your program would be right if "
           "{condition} came out the other way. Either a case is missed, or a value that is tested "
           "is already wrong: print those values to stderr, and compare them with the statement.",
           which)
            .coded("deciding_condition"));
  }

  // For a program with two faults. Changes on many lines that all help are mere chance.
  std::optional<Advice> partial_repair(const std::vector<const Edit*>& edits) const {
    std::vector<Test> tests(first_passed(), tests_.end());
    const auto differs = [&](const Test& test) { return test.answer != tests[0].answer; };
    if (edits.empty() || tests.size() < 4 || !other_lines(edits).empty() ||
        std::ranges::none_of(tests, differs))
      return std::nullopt;
    tests.insert(tests.begin(), tests_[0]);
    if (!confirm(*edits[0], tests)) return std::nullopt;
    return lead(*edits[0], tr("Your program passes the failed test, and still {count} that it "
                              "passed before, {how}. It then fails another, so either there is "
                              "more to mend, or this helps by chance.",
                              tests.size() - 1, edits[0]->how)
                               .coded("partial_change"));
  }

  Advice lead(const Edit& edit, const Message& text) const {
    Advice advice = advice_at(source_, edit.line, text);
    advice.explains = false;
    return advice;
  }

  const Prober& prober_;
  Testset& testset_ = prober_.testset();
  const Source& source_;
  std::vector<Edit> edits_;
  std::vector<Test> tests_;  // Those that it fails come first.
  std::size_t failing_ = 1;
  Duration time_;  // For one run of a changed program.
};

}  // namespace

Repair find_repair(const Prober& prober, const Source& source, const FailedCase& failed,
                   const Observation& seen, const TracedFailure* traced) {
  const Language& language = prober.side().language();
  const std::optional<Outline> outline = Outline::of(source.text(), language);
  if (!outline || prober.testset().problem().limits.files.any()) return {};
  const std::size_t room =
      runs_that_fit(Variants::room_for(*outline), 1s, prober.side().start_time());
  std::vector<Edit> edits{{outline->text}};
  if (traced != nullptr && room > 24)
    std::ranges::move(fitted_edits(*traced), std::back_inserter(edits));
  for (const Suspicion suspicion : {Suspicion::high, Suspicion::some}) {
    const std::size_t most = suspicion == Suspicion::high ? room / 2 : room + 1 - edits.size();
    const auto wanted = [&](std::size_t at) {
      return suspicion == (traced != nullptr ? traced->suspicion_at(at) : Suspicion::some);
    };
    if (traced == nullptr && suspicion == Suspicion::high) continue;
    std::ranges::move(edits_of(*outline, language, most, wanted), std::back_inserter(edits));
  }
  RepairSearch search(prober, source, failed, std::move(edits));
  search.add_tests(seen);
  return search.run();
}

}  // namespace lampjudge
