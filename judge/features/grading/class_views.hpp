// A class's grades on the terminal, as JSON, and as the rows of a spreadsheet.
#pragma once

#include <vector>

#include "base/setting.hpp"
#include "grading/grades.hpp"
#include "grading/grades_csv.hpp"
#include "report/terminal.hpp"

namespace lampjudge {

// How many students have each status on one problem, and the mean of those who were judged.
struct ProblemCounts {
  std::vector<std::pair<std::string, std::size_t>> statuses;  // AC first. None is zero.
  std::string mean;
  std::size_t scored = 0;

  ProblemCounts(const Grades& grades, std::size_t problem);
};

Message how_to_claim();

// Something that holds for each of these students.
struct Remark {
  Message text;
  std::vector<std::size_t> students;
};

std::vector<Remark> why_unscored(const Grades& grades);

// "Ann Lee (s001)"
std::string label_of(const StudentGrades& student);
// "30 students and 2 unclaimed submissions"
Message class_size(const Grades& grades);
GradeRow row_of(const StudentGrades& student, const Grades& grades);

void print_grades(Terminal& out, const Grades& grades);
Json json_of(const Grades& grades, Locale locale);

}  // namespace lampjudge
