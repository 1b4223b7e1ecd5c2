// Adds one test to a kit's problem or a plain folder. Hides, shows or withdraws one of a kit's.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "judging/testset.hpp"

namespace lampjudge {

struct NewTest {
  Blob input;                              // As it was typed.
  std::string input_source = "the input";  // What messages call it.
  std::optional<Blob> answer;              // Needed only where there is no reference.
  std::string answer_source = "the answer";

  std::optional<std::string> name;  // An error if it is taken.
  // Without a name, a visible test gets this one, numbered if it is taken. A hidden test gets a
  // bare number, since students see its name.
  std::string default_name = "added";
  bool hidden = false;
  // How the problem's generator made the input. A kit keeps this in place of a large visible test.
  std::optional<Recipe> recipe;

  bool try_wrong_solutions = true;  // The first time, each has to be compiled.
  // Keeps an input even if a solution that is declared AC fails on it. No answer is stored then,
  // since the reference may be the one to change.
  bool keep_disputed = false;
};

// One of the problem's solutions on the new test.
struct Trial {
  std::string solution;
  Verdict verdict = Verdict::AC;
  std::string message;
  bool as_declared = true;  // False if it fails in a way that problem.json does not allow there.
};

struct Addition {
  enum class Status { added, duplicate, disputed };

  Status status = Status::added;
  // With its canonical input, answer and group. If it was added, also its name and files; if it is
  // a duplicate, the name of the test that has this input.
  Test test;
  std::vector<Trial> right_solutions;  // Those declared AC in the test's group.
  std::vector<Trial> wrong_solutions;
};

// Throws InputError unless the problem is a kit's or a plain folder.
void require_room_for_tests(const Problem& problem);

// Writes only if the status is `added`, and never over a file. Throws InputError for a bad input,
// answer or name. The testset need not be ready, and does not change: read the problem anew to see
// the test. Safe to call from many threads and processes.
Addition add_test(Testset& testset, const NewTest& request);

// Adds a line to the kit's generated.json, and names the test. It needs its recipe and answer.
void store_recipe(const Problem& problem, Test& test, const std::string& stem);

// Whether it lies where add_test puts tests.
bool is_added_test(const Problem& problem, const Test& test);

enum class TestChange { hide, show, withdraw };

// Moves such a test's files, and never over another file. A withdrawn test is kept in
// hidden/.withdrawn, where it is no test. Throws InputError.
void change_test(const Problem& problem, const Test& test, TestChange change);

// For a folder of a kit. Throws InputError, saying how to get a kit of one's own.
void require_writable(const fs::path& folder);

}  // namespace lampjudge
