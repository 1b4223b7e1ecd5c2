#include <algorithm>

#include "base/text.hpp"
#include "grading/class_views.hpp"
#include "grading/grades.hpp"
#include "judging/judge.hpp"

namespace lampjudge {
namespace {

// A hint says more than a checker's words, and a visible test more than a hidden one.
StudentFailure failure_of(std::size_t student, const Record& record) {
  const Result& result = record.result;
  if (!record.explanation.hints.empty()) {
    const Hint& hint = record.explanation.hints[0];
    // Two known mistakes may share their advice.
    const bool by_words = hint.code.empty() || !hint.mistake.empty();
    return {student, result.verdict, "hint", hint.text, by_words ? hint.text.en : hint.code};
  }
  const TestResult* test = result.first_visible_failure();
  if (test == nullptr && record.explanation.small_case) test = &*record.explanation.small_case;
  if (test == nullptr) test = result.first_failure();
  const Message& reason = test != nullptr ? test->message : result.message;
  return {student, test != nullptr ? test->verdict : result.verdict,
          reason.code.empty() ? "other" : reason.code, reason};
}

// Failures with the same key are one mistake. A checker that gives no code is grouped by its words.
std::string key_of(const StudentFailure& failure) {
  if (failure.is_hint()) return "hint " + failure.hint_kind;
  std::string key = failure.code == "other" ? failure.reason.en : failure.code;
  std::erase_if(key, [](char letter) { return letter >= '0' && letter <= '9'; });
  return std::string(code_of(failure.verdict)) + ' ' + key;
}

void note_copies(const Copies& copies, const std::string& problem,
                 std::vector<StudentGrades>& students) {
  for (const std::size_t place : copies.students) {
    std::vector<std::string> others;
    for (const std::size_t other : copies.students) {
      if (other != place && copies.original.empty()) others.push_back(label_of(students[other]));
    }
    students[place].notes.push_back(
        tr("{problem}: the same code as {others}", problem, copies.original + join(others, ", ")));
  }
}

}  // namespace

void Tally::add(const JudgedSource& source, const Record& record, bool is_unclaimed) {
  const std::scoped_lock lock(mutex_);
  sources_.emplace(source.student, source);
  if (record.result.verdict == Verdict::JE || is_unclaimed) return;
  if (record.result.verdict != Verdict::AC)
    failures_.emplace(source.student, failure_of(source.student, record));
  for (const TestResult& test : record.result.tests) {
    TestTally& tally = tests_.try_emplace(test.name, TestTally{test.name}).first->second;
    ++tally.reached;
    tally.failed += test.verdict != Verdict::AC ? 1 : 0;
  }
}

ProblemGrades Tally::finish(std::vector<StudentGrades>& students) const {
  ProblemGrades grades{.id = problem_.id,
                       .title = problem_.title,
                       .tests = problem_.tests.size(),
                       .tests_hash = tests_hash(problem_)};
  for (const Test& test : problem_.tests) {
    grades.hidden_tests += test.visibility == Visibility::hidden ? 1 : 0;
    const auto tally = tests_.find(test.name);
    if (tally != tests_.end() && tally->second.failed > 0) grades.hardest.push_back(tally->second);
  }
  std::ranges::stable_sort(grades.hardest, std::greater(), &TestTally::failed);

  std::map<std::string, FailureGroup> by_key;
  for (const auto& [student, failure] : failures_) by_key[key_of(failure)].push_back(failure);
  for (auto& [key, mistake] : by_key) grades.mistakes.push_back(std::move(mistake));
  std::ranges::stable_sort(grades.mistakes, std::greater(), &FailureGroup::size);

  for (const auto& [student, source] : sources_) grades.sources.push_back(source);
  grades.starters = Starters(problem_);
  grades.copy_search = find_copies(grades.sources, problem_, languages_);
  for (const Copies& copies : grades.copy_search.copies) note_copies(copies, problem_.id, students);
  return grades;
}

}  // namespace lampjudge
