#include "explain/leads.hpp"

#include "explain/failure_pattern.hpp"
#include "explain/habits.hpp"
#include "explain/output_slips.hpp"

namespace lampjudge {

void add_leads(Explanation& explanation, const Clues& clues) {
  Pattern pattern;
  if (clues.on_visible_tests != nullptr) {
    pattern = pattern_of(clues.on_visible_tests->probes, clues.on_visible_tests->behaviour);
    for (const Probe& probe : clues.on_visible_tests->probes) {
      if (!pattern.hint.empty()) explanation.drawn_from.push_back(probe.test.hashes.input_hash);
    }
  }
  if (pattern.never_varies && !clues.prober->testset().problem().limits.files.any() &&
      add_hint(explanation, file_hint(clues.source))) {
    return;
  }
  const FailedCase* failed = clues.wrong_output;
  Message slip;
  if (failed != nullptr && (!pattern.never_varies || failed->result.evidence->output.size == 0)) {
    slip = value_slip(*failed->result.evidence, clues.language);
  }
  // The other slips say what is wrong with the output as a whole, and one value would distract.
  const bool is_about_a_value =
      slip.empty() || slip.code == "off_by_one" || slip.code == "lost_fraction";
  const std::optional<Advice> place =
      clues.place || !clues.trace || !is_about_a_value ? clues.place : clues.trace();
  if (place) add_advice(explanation, *place);
  if (failed != nullptr && clues.prober != nullptr) {
    add_hint(explanation, unsteadiness_hint(*clues.prober, *failed));
    if (slip.empty()) slip = one_case_hint(*clues.prober, *failed);
  }
  add_hint(explanation, slip);
  if (pattern.hint.code == "boundary" || (!place && slip.code != "no_output"))
    add_hint(explanation, pattern.hint);
  if (clues.prober != nullptr && explanation.hints.empty() && clues.wrong_output != nullptr) {
    explanation.notes.push_back(
        tr("The judge cannot tell the cause. Work out the smallest failing input by hand, print "
           "your variables to stderr, and find the first step at which the two differ."));
  }
}

Message only_large_hint(const Test& least) {
  return tr("No small input that was tried fails, and the smallest failing one that was "
            "found has size {size}. Look for a type or an array that is too small for that.",
            least.size)
      .coded("only_large");
}

Message counting_hint() {
  return tr("Count the steps that your loops take on the input that is too slow: a second "
            "allows about 100 million in C++, and 10 million in Python. If there are more, you "
            "need a quicker method. If not, look for a loop that never ends there.")
      .coded("count_steps");
}

}  // namespace lampjudge
