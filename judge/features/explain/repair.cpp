#include "explain/repair.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "diff/budget.hpp"
#include "diff/first_match.hpp"
#include "explain/edits.hpp"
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

  std::optional<Repair> run() {
    if (!are_telling(tests_) || time_ > 1s) return std::nullopt;
    Variants variants(prober_, source_, mapped(edits_, &Edit::text));
    // The first is the program as it is. If that acts otherwise here, no change can be judged.
    if (variants.run(0, tests_[0], 4 * time_, prober_.stop()) != Verdict::WA) return std::nullopt;
    std::vector<std::size_t> passed(edits_.size());  // How many of the tests, in their order.
    const auto passes_all = [&](std::size_t i, const std::stop_token& needless) {
      while (passed[i] < tests_.size() && variants.spent() < 3s &&
             variants.run(i, tests_[passed[i]], time_, needless) == Verdict::AC) {
        ++passed[i];
      }
      return passed[i] == tests_.size();
    };
    const auto found =
        first_match(testset_.engine().scheduler, edits_.size(), prober_.stop(), passes_all);
    if (found) return whole_repair(edits_[*found]);
    std::vector<const Edit*> deciding;
    for (std::size_t i = 0; i < edits_.size(); ++i) {
      if (edits_[i].negates_condition && passed[i] >= failing_) deciding.push_back(&edits_[i]);
    }
    return deciding_condition(deciding);
  }

 private:
  // As a submission is built and run. Of many tests, the first and the last.
  bool confirm(const Edit& edit, std::vector<Test>& tests) const {
    const Language& language = prober_.side().language();
    Source source = source_;
    source.files[source.main] = edit.text;
    const Build build = testset_.engine().toolchain.compile(source, {.language = &language});
    if (!build.succeeded) return false;
    const auto half = static_cast<std::ptrdiff_t>(runs_that_fit(150, 300ms, language.start_time));
    if (std::ssize(tests) > 2 * half) tests.erase(tests.begin() + half, tests.end() - half);
    const Runner changed(testset_.engine(), build, testset_.problem().limits);
    return !first_match(
        testset_.engine().scheduler, tests.size(), prober_.stop(),
        [&](std::size_t i, const std::stop_token& needless) {
          return testset_.judge().attempt(changed, tests[i], needless).result.verdict !=
                 Verdict::AC;
        });
  }

  std::optional<Repair> whole_repair(const Edit& edit) const {
    std::vector<Test> tests = tests_;
    if (!confirm(edit, tests)) return std::nullopt;
    const Message text =
        tr("Your program passes all {count} tests that were tried, the failed one too, {how}. "
           "Work out why that helps: it need not be the only fault, or the best place to mend it.",
           tests.size(), edit.how);
    return Repair{advice_at(source_, edit.line, text.coded("small_change")), tests};
  }

  // If the program is mostly right, and one or two conditions decide all that it gets wrong.
  std::optional<Repair> deciding_condition(const std::vector<const Edit*>& edits) const {
    if (edits.empty() || edits.size() > 2 || 2 * failing_ > tests_.size()) return std::nullopt;
    std::vector<Test> tests(tests_.begin(), tests_.begin() + static_cast<std::ptrdiff_t>(failing_));
    if (!confirm(*edits[0], tests)) return std::nullopt;
    Message text =
        trn("On the {count} failed test that was tried, your program would be right if this "
            "condition came out the other way.",
            "On all {count} failed tests that were tried, your program would be right if this "
            "condition came out the other way.",
            tests.size()) +
        tr(" Either it misses a case, or a value in it is already wrong: print those values to "
           "stderr, and compare them with the statement.");
    if (edits.back()->line != edits[0]->line) {
      text += tr(" Look at the condition on line {line} too.", edits.back()->line);
    }
    Advice advice = advice_at(source_, edits[0]->line, text.coded("deciding_condition"));
    advice.explains = false;
    return Repair{advice, tests};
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

std::optional<Repair> find_repair(const Prober& prober, const Source& source,
                                  const FailedCase& failed, const Observation& seen) {
  const Language& language = prober.side().language();
  const std::optional<Outline> outline = Outline::of(source.text(), language);
  if (!outline || prober.testset().problem().limits.files.any()) return std::nullopt;
  const std::size_t room =
      runs_that_fit(Variants::room_for(*outline), 1s, prober.side().start_time());
  std::vector<Edit> edits = edits_of(*outline, language, room);
  edits.insert(edits.begin(), {outline->text});
  RepairSearch search(prober, source, failed, std::move(edits));
  search.add_tests(seen);
  return search.run();
}

}  // namespace lampjudge
