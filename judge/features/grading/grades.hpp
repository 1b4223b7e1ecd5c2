// What grading a class gives. Of each result it holds a few words, and the rest stays in its file.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "grading/classwork.hpp"
#include "grading/copies.hpp"
#include "grading/record.hpp"
#include "problem/problem.hpp"
#include "teaching/starter.hpp"

namespace lampjudge {

// One student on one problem.
struct Mark {
  std::optional<Verdict> verdict;  // None if nothing was judged.
  std::optional<double> score;     // None for doubtful work and JE. Missing work has 0.
  std::string file;
  Message trouble;  // Why it has no score.
  std::string record_name;
  std::string record_key;

  // The verdict's code, "missing" or "unclear".
  std::string status() const {
    return std::string(verdict ? code_of(*verdict) : score ? "missing" : "unclear");
  }
};

struct StudentGrades {
  std::string id;
  std::string name;
  std::string file_stem;  // Safe on any file system, and no other student's.
  std::vector<Message> notes;
  std::vector<Mark> marks;    // For each problem.
  bool is_unclaimed = false;  // As in Student.
};

// Since a group stops at its first failure, not every submission reaches every test.
struct TestTally {
  std::string name;
  std::size_t reached = 0;
  std::size_t failed = 0;
};

// Why one student's submission failed.
struct StudentFailure {
  std::size_t student = 0;
  Verdict verdict = Verdict::WA;
  std::string code;  // Of the reason. It is "other" if a checker gave none.
  Localized reason;
  std::string hint_kind;  // The same for hints that differ only in their lines and values.

  bool is_hint() const { return code == "hint"; }
};

using FailureGroup = std::vector<StudentFailure>;  // Those with one kind of reason.

struct ProblemGrades {
  std::string id;
  Localized title;
  std::size_t tests = 0;
  std::size_t hidden_tests = 0;
  std::string tests_hash;
  std::string file_stem;
  std::vector<TestTally> hardest;      // Those that failed anyone, the most first.
  std::vector<FailureGroup> mistakes;  // Every student who failed is in one. The commonest first.
  std::vector<JudgedSource> sources;
  CopySearch copy_search;
  Starters starters;
};

struct Grades {
  std::vector<ProblemGrades> problems;
  std::vector<StudentGrades> students;
  std::vector<UnusedFile> unused;
  std::vector<std::string> all_public;   // The problems that have no hidden or private test.
  bool could_add_private_tests = false;  // To one of those.
  std::size_t judged = 0;                // By this run.
  std::size_t reused = 0;
  std::size_t faults = 0;  // Those judged that got JE.
};

// Adds up what one problem's results say of the class. The outcome does not depend on their order.
class Tally {
 public:
  // The problem's tests must be ready. Both arguments must outlive the tally.
  Tally(const Problem& problem, const Languages& languages)
      : problem_(problem), languages_(languages) {}

  // An unclaimed submission only counts as a possible copy. Safe to use from many threads.
  void add(const JudgedSource& source, const Record& record, bool is_unclaimed);

  // Also gives the students their notes on copies.
  ProblemGrades finish(std::vector<StudentGrades>& students) const;

 private:
  const Problem& problem_;
  const Languages& languages_;
  std::mutex mutex_;
  std::map<std::string, TestTally> tests_;
  std::map<std::size_t, StudentFailure> failures_;  // These two by student.
  std::map<std::size_t, JudgedSource> sources_;
};

}  // namespace lampjudge
