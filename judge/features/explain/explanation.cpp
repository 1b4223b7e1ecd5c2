#include "explain/explanation.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "explain/busy_loop.hpp"
#include "explain/compiler_advice.hpp"
#include "explain/finding.hpp"
#include "explain/growth.hpp"
#include "explain/habits.hpp"
#include "explain/input_layout.hpp"
#include "explain/leads.hpp"
#include "explain/output_slips.hpp"
#include "explain/resemblance.hpp"
#include "explain/slowness.hpp"
#include "explain/walkthrough.hpp"

namespace lampjudge {
namespace {

// A smaller input is no help with a TLE.
bool is_explicable(const TestResult& test) {
  return test.verdict != Verdict::AC && test.verdict != Verdict::TLE;
}

std::optional<FailedCase> visible_failure(const Problem& problem, const Result& result,
                                          bool (*counts)(const TestResult&)) {
  for (const TestResult& outcome : result.tests) {
    if (!counts(outcome) || outcome.hidden || !outcome.evidence) continue;
    for (const Test& test : problem.tests) {
      if (test.name == outcome.name) return FailedCase{test, outcome};
    }
  }
  return std::nullopt;
}

// Its steps go from what is certain and cheap to what is a guess or dear. Each does only what can
// still change what is said.
class Explainer {
 public:
  Explainer(Testset& testset, const Source& source, const Build& build, const Result& result,
            const ExplainOptions& options, Explanation& explanation)
      : testset_(testset),
        source_(source),
        build_(build),
        result_(result),
        options_(options),
        explanation_(explanation) {}

  void read_source_and_output() {
    for (const Message& habit : habit_hints(source_, *build_.language, result_)) {
      // The program may exit because something has gone wrong before.
      settle(habit, habit.code == "exit_status" ? Cause::named : Cause::whole);
    }
    if (warning_ && warning_->explains) {
      add_advice(explanation_, *warning_);
      cause_ = Cause::whole;
    }
    if (!first_) return;
    const Evidence& evidence = *first_->result.evidence;
    for (const auto& [text, hint] : problem_.output_hints) {
      if (evidence.output.head.find(text) == std::string::npos) continue;
      settle(Message(hint).coded("output/" + text), Cause::whole);
    }
    if (cause_ == Cause::none) settle(stuck_hint(problem_, source_, *first_), Cause::named);
    if (problem_.has_dialogue() || cause_ == Cause::whole) return;
    Message hint = extra_.hint(evidence);
    if (hint.empty() || first_->result.verdict != Verdict::WA) {
      add_hint(explanation_, hint);
      return;
    }
    const bool is_otherwise_right =
        evidence.output.is_whole() &&
        extra_.is_right_without(testset_.judge(), first_->test, evidence.output.head);
    if (is_otherwise_right) hint += tr(" Without that text, your output is right on this test.");
    settle(hint, Cause::whole);
    may_misread_ = !is_otherwise_right;
  }

  void probe() {
    if (problem_.has_dialogue() || (cause_ == Cause::whole && !may_misread_)) return;
    if (first_ &&
        (first_->result.verdict != Verdict::TLE || first_->test.name == result_.tests[0].name)) {
      settle(layout_hint(*prober_, first_->test, extra_), Cause::whole);
    }
    if (cause_ != Cause::none) return;
    const bool is_slow = (first_ ? first_->result.verdict : result_.verdict) == Verdict::TLE;
    if (known_->mistakes.empty() && !is_slow) return;
    step(tr("Comparing with known mistakes"));
    if (const Solution* mistake = recognise(seen_->behaviour, result_.verdict, known_->mistakes)) {
      const std::string name = fs::path(mistake->name).filename();
      explanation_.hints.push_back({name, mistake->hint, "mistake/" + name});
      cause_ = Cause::named;
    }
    if (is_slow) explain_slowness();
  }

  void compare_layouts() {
    if (cause_ != Cause::none || !is_wrong_output(failure_)) return;
    const auto find = [&](const FailedCase& failed) {
      return layout_slip(testset_.judge(), failed);
    };
    slip_ = options_.named_mistake ? unless_by_chance(find, *prober_, *failure_) : find(*failure_);
    if (is_about_spelling(slip_) || (!slip_.empty() && !options_.changed_copies))
      cause_ = Cause::whole;
  }

  // The sanitizers' build takes longest, so it goes on beside the searches.
  void find_case_and_line() {
    const bool searches = options_.small_case && cause_ != Cause::whole && !small_ &&
                          slip_.empty() && std::ranges::any_of(result_.tests, is_explicable);
    FaultFinder finder(testset_, source_, build_);
    step(tr("Looking for the cause"));
    testset_.engine().scheduler.for_each(2, [&](std::size_t job) {
      if (job == 0 && is_worth_a_rerun(failure_)) finder.prepare();
      if (job == 1 && searches) search_small_case();
      if (job == 1 && options_.changed_copies) try_changed_copies();
    });
    if (small_) explanation_.small_case = small_->result;
    for (const std::optional<FailedCase>& failing : {failure_ ? failure_ : first_, small_}) {
      if (explanation_.finding || !is_worth_a_rerun(failing)) continue;
      explanation_.finding = finder.find(failing->test, failing->result, options_.stop);
    }
  }

  void point_to_loop() {
    const std::optional<FailedCase>& slow = small_ ? small_ : first_;
    const bool is_stuck = slow && is_tiny(problem_, slow->test);
    if (options_.changed_copies && slow && slow->result.message.code == "cpu_limit" &&
        (is_stuck ? cause_ != Cause::whole : is_slow_unexplained_) && !explanation_.finding) {
      if (const auto loop = find_busy_loop(*prober_, source_, slow->test, is_stuck)) {
        add_advice(explanation_, *loop);
        is_slow_unexplained_ = false;
      }
    }
    if (is_slow_unexplained_)
      add_hint(explanation_, counting_hint() + groups_within_reach(result_));
  }

  void conclude() {
    if (cause_ == Cause::none || !slip_.empty()) add_leads(explanation_, clues());
    if (const auto recursion = traced_ && !explanation_.finding
                                   ? find_deep_recursion(source_, *traced_)
                                   : std::nullopt) {
      add_advice(explanation_, *recursion);
    }
    if (explanation_.finding) {
      std::erase_if(explanation_.hints,
                    [](const Hint& hint) { return hint.code == "exit_status"; });
    }
    if (!traced_) return;
    explanation_.walkthrough =
        walk_through(*traced_, explanation_.finding ? explanation_.finding->line : 0);
  }

 private:
  enum class Cause {
    none,
    named,  // A small failing input, or a crash's line, would still add to it.
    whole,  // It spoils every test, and so hides the method.
  };

  bool settle(const Message& hint, Cause cause) {
    if (!hint.empty()) cause_ = std::max(cause_, cause);
    return add_hint(explanation_, hint);
  }

  bool is_wrong_output(const std::optional<FailedCase>& failed) const {
    return failed && failed->result.verdict == Verdict::WA && !problem_.has_dialogue();
  }

  Observation observe() {
    std::vector<Probe> probes =
        known_->mistakes.empty() ? visible_probes(problem_) : known_->probes;
    Behaviour behaviour = prober_->observe(probes);
    return {std::move(probes), std::move(behaviour)};
  }

  // The smallest that is known.
  const std::optional<FailedCase>& failed() const {
    return small_ ? small_ : failure_ ? failure_ : first_;
  }

  void try_changed_copies() {
    if (!failed() || problem_.has_dialogue() || (cause_ == Cause::whole && slip_.empty())) return;
    if (!is_wrong_output(failed())) {
      if (failed()->result.verdict == Verdict::RE || fits_a_probe(failed()->test)) {
        traced_ = TracedFailure::of(*prober_, source_, *failed(), {});
      }
      return;
    }
    note_tests_used(explanation_, *seen_);
    traced_ = TracedFailure::of(*prober_, source_, *failed(), *seen_);
    if (cause_ == Cause::none)
      repair_ = find_repair(*prober_, source_, *failed(), *seen_, traced_.get());
  }

  Clues clues() {
    Clues clues{.source = source_,
                .problem = problem_,
                .language = *build_.language,
                .warning = warning_,
                .layout = slip_,
                .repair = repair_,
                .least_size = small_ ? small_->test.size : 0};
    if (is_wrong_output(failed())) {
      clues.wrong_output = &*failed();
      clues.traced = traced_.get();
    }
    if (!options_.named_mistake || explanation_.finding) return clues;
    clues.prober = &*prober_;
    // With a generator, the small case says more.
    if (failure_ && slip_.empty() && !problem_.has_dialogue() &&
        !(problem_.generator && has_reference(problem_))) {
      clues.on_visible_tests = &*seen_;
    }
    return clues;
  }

  void explain_slowness() {
    step(tr("Timing your program"));
    small_ = find_hang(*prober_, seen_->probes, seen_->behaviour);
    if (small_) {
      settle(stuck_hint(problem_, source_, *small_), Cause::named);
      return;
    }
    if (first_ && settle(longer_side_hint(*prober_, first_->test), Cause::named)) return;
    const bool lamps =
        problem_.board && problem_.board->input.at(0).find("columns") != std::string::npos;
    Message hint = describe_growth(time_by_size(*prober_), lamps);
    if (hint.empty() && first_) hint = slow_io_hint(*prober_, source_, first_->test);
    is_slow_unexplained_ = hint.empty() && cause_ == Cause::none;
    if (!hint.empty()) add_hint(explanation_, hint + groups_within_reach(result_));
    cause_ = Cause::named;
  }

  void search_small_case() {
    if (failure_ && is_small(failure_->test)) return;
    const Test* known = failure_ ? &failure_->test : nullptr;
    small_ = find_small_case(testset_, prober_->side(), known, options_.stop);
    if (small_) return;
    small_ = find_large_case(testset_, prober_->side(), known, options_.stop);
    if (small_) {
      explanation_.large_recipe = small_->test.recipe;
    } else if (const Message note = why_no_small_case(problem_, known); !note.empty()) {
      explanation_.notes.push_back(note);
    }
  }

  bool is_worth_a_rerun(const std::optional<FailedCase>& failed) const {
    if (!options_.finding || !failed || problem_.has_dialogue() || explanation_.finding)
      return false;
    switch (failed->result.verdict) {
      case Verdict::RE:  // A traceback costs nothing.
        return cause_ != Cause::whole || !build_.language->gcc_like;
      case Verdict::TLE:  // Undefined behaviour can make a loop endless.
        return cause_ != Cause::whole && is_tiny(problem_, failed->test);
      case Verdict::MLE:
        return cause_ != Cause::whole && options_.changed_copies;
      default:
        return failed->result.verdict == Verdict::WA && cause_ == Cause::none;
    }
  }

  void step(const Message& text) const {
    if (options_.on_step) options_.on_step(text);
  }

  Testset& testset_;
  const Source& source_;
  const Build& build_;
  const Result& result_;
  const ExplainOptions& options_;
  Explanation& explanation_;
  const Problem& problem_ = testset_.problem();
  // The first visible failure, and the first that is no TLE.
  std::optional<FailedCase> first_ = visible_failure(
      problem_, result_, [](const TestResult& test) { return test.verdict != Verdict::AC; });
  std::optional<FailedCase> failure_ = visible_failure(problem_, result_, is_explicable);
  std::optional<FailedCase> small_;
  std::optional<Advice> warning_ = advice_on_warnings(source_, build_);
  ExtraText extra_{source_, *build_.language, problem_};
  Lazy<Prober> prober_{[this] { return Prober(testset_, build_, options_.stop); }};
  Lazy<KnownMistakes> known_{[this] { return known_mistakes(testset_, options_.on_step); }};
  Lazy<Observation> seen_{[this] { return observe(); }};
  Repair repair_;
  std::unique_ptr<TracedFailure> traced_;
  Message slip_;
  Cause cause_ = Cause::none;
  bool is_slow_unexplained_ = false;
  bool may_misread_ = false;  // It prints extra text, but that is not all.
};

void take_steps(Testset& testset, const Source& source, const Build& build, const Result& result,
                const ExplainOptions& options, Explanation& explanation) {
  if (result.verdict == Verdict::CE && !build.succeeded) {
    if (const auto advice = advice_on_error(source, build)) add_advice(explanation, *advice);
  }
  if (result.first_failure() == nullptr || result.verdict == Verdict::JE || !build.succeeded)
    return;
  Explainer explainer(testset, source, build, result, options, explanation);
  const auto attempt = [&](void (Explainer::*part)()) {
    try {
      (explainer.*part)();
    } catch (const std::runtime_error&) {
      // Its message may quote a solution, which a student must not see.
      explanation.notes = {
          tr("Part of the explanation is missing, as one of the problem's own programs failed. "
             "`verify` and `diff` tell why.")};
    }
  };
  attempt(&Explainer::read_source_and_output);
  if (options.named_mistake) attempt(&Explainer::probe);
  attempt(&Explainer::compare_layouts);
  attempt(&Explainer::find_case_and_line);
  attempt(&Explainer::point_to_loop);
  attempt(&Explainer::conclude);
}

}  // namespace

Explanation explain(Testset& testset, const Source& source, const Build& build,
                    const Result& result, const ExplainOptions& options) {
  Explanation explanation;
  try {
    take_steps(testset, source, build, result, options, explanation);
  } catch (const std::exception&) {
    explanation.notes.push_back(tr(
        "Part of the explanation is missing, owing to a fault in the judge. The verdict stands."));
  }
  return explanation;
}

}  // namespace lampjudge
