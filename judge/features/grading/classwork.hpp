// Who handed in what. Every student gets a row, and every file is a submission or is listed with
// the cause of its not being one. Nothing is guessed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/hand_ins.hpp"
#include "toolchain/own_files.hpp"

namespace lampjudge {

struct SubmittedFile {
  std::string name;  // As in InboxEntry.
  OwnFiles files;    // With nothing of another student's among them.

  // All that its program could take in. Toolchain::read tells what it does. Throws InputError.
  Source read() const {
    const Language* language = built_in_language(name);
    return possible_parts(files, language != nullptr ? *language : Language());
  }
};

// One student's work on one problem.
struct Work {
  std::optional<SubmittedFile> submission;
  Message doubt;  // Why a person must look. It speaks of no other student.

  bool is_missing() const { return !submission && doubt.empty(); }
};

struct Student {
  std::string id;
  std::string name;
  std::vector<Message> notes;  // For the instructor.
  std::vector<Work> work;      // For each problem.
  bool is_unclaimed = false;   // No student, but a sender whom the roster does not settle.
};

struct Classwork {
  std::vector<Student> students;  // The roster's in its order, then the others.
  std::vector<UnusedFile> unused;
};

// The submissions lie in the inbox, which must outlive them.
Classwork sort_classwork(const Inbox& inbox, const ClassContext& context);

}  // namespace lampjudge
