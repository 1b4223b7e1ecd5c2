// The roster given back with its grade column filled, for the gradebook that it came from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/grades_csv.hpp"
#include "grading/roster.hpp"

namespace lampjudge {

inline constexpr const char* upload_file = "upload.csv";

class UploadSheet {
 public:
  // Throws InputError as read_roster does, and for a `grade_column` that cannot be filled.
  explicit UploadSheet(const RosterFile& file);

  // Why it cannot be filled, and what to do. Empty if it can.
  const std::string& obstacle() const { return obstacle_; }
  // The headings of the assignments, if it is Canvas's gradebook.
  const std::vector<std::string>& choices() const { return choices_; }
  // 'the column "Grade", out of 20'
  Message description() const;

  // Each total, out of `most`, is scaled to the column's maximum. A cell stays as it was if the
  // total is not known, or if it holds a word, such as Canvas's EX for an excused student.
  // Throws InputError if there is an obstacle.
  std::string filled(const std::vector<GradeRow>& grades, double most) const;

 private:
  void find_canvas_column(const SheetRow& points, const RosterFile& file);
  void find_other_column(const RosterFile& file);
  std::vector<SheetRow> worksheet_rows() const;
  std::string grade_text(double share) const;

  Sheet sheet_;
  RosterColumns columns_;
  Roster roster_;
  bool is_canvas_ = false;
  std::size_t column_ = 0;
  std::string maximum_ = "100";  // As the file writes it.
  std::string obstacle_;
  std::vector<std::string> choices_;
};

}  // namespace lampjudge
