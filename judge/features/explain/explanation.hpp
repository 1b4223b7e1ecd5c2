// Why a submission failed. Nothing here runs on a hidden test or shows one.
#pragma once

#include "base/setting.hpp"
#include "judging/testset.hpp"

namespace lampjudge {

struct Hint {
  std::string mistake;  // "no_carry" for wrong/no_carry.cpp. Empty for a habit, such as freopen.
  Localized text;
  // The same for all hints of one kind, whatever lines and values their texts name.
  std::string code;
};

// The line at which a program went wrong, or that its compiler or a hint points to.
struct Finding {
  std::string file;
  int line = 0;
  std::string code;    // That line of the source.
  Localized cause;     // In plain words.
  std::string detail;  // In the words of the compiler, the sanitizer or the interpreter.
  std::string test;    // Where it crashed. Empty if it is the place of a hint.
  int column = 0;      // 0 if it is not known.
};

// What some lines of the program did on the failed test, in the order of the source.
struct Walkthrough {
  struct Step {
    int line = 0;
    std::string code;
    Localized what;
  };

  Localized title;
  std::vector<Step> steps;
};

// Plain data. Its text comes from programs, so a view must escape it.
struct Explanation {
  std::vector<Hint> hints;
  // A smaller input that also fails, if the test that failed is large or hidden. It has evidence.
  std::optional<TestResult> small_case;
  std::optional<Finding> finding;
  std::vector<Localized> notes;  // What could not be tried, and why.
  // How to make the small case's input again, if only large inputs fail.
  std::optional<Recipe> large_recipe;
  // The hashes of the inputs of further visible tests that a hint tells of.
  std::vector<std::string> drawn_from;
  std::optional<Walkthrough> walkthrough;

  // The name of the known mistake, or nothing.
  std::string mistake() const;
  // For a view: those that the finding does not repeat. One that is drawn from behaviour says so.
  std::vector<Message> further_hints() const;
};

struct ExplainOptions {
  // With all four off, the program is not run again.
  bool named_mistake = true;  // About 150 small runs. The first time, it builds wrong/.
  bool small_case = true;     // A few hundred small runs.
  bool finding = true;        // One more compilation, unless a hint explains the failure.
  // The walk-through, and the searches among changed copies. They take some seconds.
  bool changed_copies = false;
  std::function<void(const Message&)> on_step;
  // If it is requested, the explanation is incomplete and must be thrown away.
  std::stop_token stop;
};

// `result` is what the ready `testset` made of `build`, the build of `source`. A fault on the way
// becomes a note, since the verdict stands. Safe to call from many threads.
Explanation explain(Testset& testset, const Source& source, const Build& build,
                    const Result& result, const ExplainOptions& options = {});

Json json_of(const Explanation& explanation);
// Throws Json::exception if a key is missing or has the wrong type.
Explanation explanation_from_json(const Json& json);

}  // namespace lampjudge
