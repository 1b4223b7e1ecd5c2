#include "explain/leads.hpp"

#include "base/lists.hpp"
#include "explain/failure_pattern.hpp"
#include "explain/habits.hpp"
#include "explain/misreading.hpp"
#include "explain/missing_output.hpp"
#include "explain/output_slips.hpp"
#include "explain/wrong_value.hpp"

namespace lampjudge {
namespace {

bool has_code(const std::optional<Advice>& advice, std::string_view code) {
  return advice && advice->text.code == code;
}

Message only_large_hint(long long size) {
  return tr("No small input that was tried fails, and the smallest failing one that was "
            "found has size {size}. Look for a type or an array that is too small for that.",
            size)
      .coded("only_large");
}

class LeadChooser {
 public:
  LeadChooser(Explanation& explanation, Clues clues)
      : explanation_(explanation), clues_(std::move(clues)) {
    std::optional<Advice>& change = clues_.repair.advice;
    if (has_code(warning_, "unset_variable")) {
      if (clues_.repair.harmless.contains(warning_->text.values.at("name"))) warning_.reset();
    } else if (warning_ && has_code(change, "unset_variable")) {
      change.reset();  // Another warning, as of a wrong format, says why the variable is not set.
    }
    // The search for a repair has tried braces, and the walk-through shows the real nesting.
    if (traced_ != nullptr && has_code(warning_, "misleading_indentation")) warning_.reset();
  }

  void choose() {
    const bool lacks_file = traced_ != nullptr && reopens_stdin(*traced_) &&
                            add_hint(explanation_, file_hint(source_, clues_.language));
    if (explanation_.finding) {
      // What a sanitizer stops at may only follow from an earlier fault.
      if (warning_ && warning_->place && warning_->place->line <= explanation_.finding->line)
        add(warning_);
      const std::optional<Advice> misreading =
          traced_ != nullptr ? find_misreading(source_, *traced_) : std::nullopt;
      if (has_code(misreading, "failed_read")) add(misreading);
    } else if (!lacks_file && !add_cause()) {
      add_leads();
    }
  }

 private:
  bool add(const std::optional<Advice>& advice) {
    if (advice) add_advice(explanation_, *advice);
    return advice.has_value();
  }

  std::optional<Advice> at_wrong_print(const Message& hint) const {
    if (hint.empty()) return std::nullopt;
    const bool has_line = traced_ != nullptr && traced_->wrong_print != nullptr;
    return advice_at(source_, has_line ? traced_->wrong_print->watch->line : 0, hint);
  }

  bool add_cause() {
    // With garbage about, any change may pass by luck.
    if (failed_ != nullptr &&
        add(at_wrong_print(garbage_hint(*failed_->result.evidence, source_, clues_.language)))) {
      add(warning_);
      return true;
    }
    if (clues_.repair.advice && clues_.repair.advice->explains) {
      add(clues_.repair.advice);
      add_hint(explanation_, clues_.layout);
      return true;
    }
    if (!add(at_wrong_print(clues_.layout))) return false;
    add(warning_);
    return true;
  }

  void add_leads() {
    Pattern pattern;
    if (const Observation* seen = clues_.on_visible_tests) {
      pattern =
          pattern_of(seen->probes, seen->behaviour, failed_ != nullptr ? failed_->test : Test());
      if (!pattern.hint.empty()) note_tests_used(explanation_, *seen);
    }
    if (pattern.never_varies && !clues_.problem.limits.files.any() &&
        add_hint(explanation_, file_hint(source_, clues_.language))) {
      return;
    }
    if (explanation_.large_recipe) add_hint(explanation_, only_large_hint(clues_.least_size));
    Message slip = failed_ != nullptr ? difference_in_values(pattern.never_varies) : Message();
    if (failed_ != nullptr && clues_.prober != nullptr && slip.empty())
      slip = one_case_hint(*clues_.prober, *failed_);
    // These only put into words what the failed test shows.
    static const std::set<std::string> plain{"off_by_one", "stops_early", "no_output",
                                             "wrong_case"};
    if (slip.code == "decimals" || slip.code == "cout_digits") {
      add(at_wrong_print(slip));
    } else {
      const bool has_warning = add(warning_);
      if (!plain.contains(slip.code)) add_hint(explanation_, slip);
      if (!add_places(has_warning) && plain.contains(slip.code)) add_hint(explanation_, slip);
    }
    if (failed_ != nullptr && clues_.prober != nullptr)
      add_hint(explanation_, unsteadiness_hint(*clues_.prober, *failed_));
    if (traced_ != nullptr) add_hint(explanation_, unused_input_hint(*traced_));
    if (traced_ != nullptr && std::ranges::count(explanation_.hints, "no_output", &Hint::code) == 0)
      add_hint(explanation_, idle_function_hint(*traced_));
    if (slip.code != "no_output" || pattern.hint.code != "same_output")
      add_hint(explanation_, pattern.hint);
    if (clues_.prober != nullptr && failed_ != nullptr && explanation_.hints.empty() &&
        traced_ == nullptr) {
      explanation_.notes.push_back(
          tr("The judge cannot tell the cause. Work out the smallest failing input by hand, print "
             "your variables to stderr, and find the first step at which the two differ."));
    }
  }

  Message difference_in_values(bool never_varies) const {
    const auto find = [&](const FailedCase& one) {
      return value_slip(*one.result.evidence, source_, clues_.language);
    };
    Message slip =
        !never_varies || failed_->result.evidence->output.size == 0 ? find(*failed_) : Message();
    // These are guessed from one output, which many faults could give.
    static const std::set<std::string> guesses{"lost_fraction", "reversed", "wrong_order"};
    if (clues_.prober != nullptr && guesses.contains(slip.code))
      slip = unless_by_chance(find, *clues_.prober, *failed_);
    return slip.empty() ? missing_word(clues_.problem, *failed_, source_) : slip;
  }

  // The surest first.
  bool add_places(bool has_place) {
    const std::optional<Advice>& change = clues_.repair.advice;

    if (traced_ == nullptr) return has_place || add(change);
    has_place = add(find_misreading(source_, *traced_)) || has_place ||
                add(origin_of_missing_output(source_, *traced_));
    if (!has_place || has_code(change, "partial_change")) has_place = add(change) || has_place;
    return has_place || add(origin_of_wrong_value(source_, *traced_));
  }

  Explanation& explanation_;
  Clues clues_;
  const Source& source_ = clues_.source;
  const FailedCase* failed_ = clues_.wrong_output;
  const TracedFailure* traced_ = clues_.traced;
  std::optional<Advice>& warning_ = clues_.warning;
};

}  // namespace

void add_leads(Explanation& explanation, Clues clues) {
  LeadChooser(explanation, std::move(clues)).choose();
}

void note_tests_used(Explanation& explanation, const Observation& seen) {
  explanation.drawn_from =
      mapped(seen.probes, [](auto& probe) { return probe.test.hashes.input_hash; });
  std::erase(explanation.drawn_from, "");  // A generated input has none.
}

}  // namespace lampjudge
