#include "grading/upload_sheet.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "report/figures.hpp"

namespace lampjudge {
namespace {

// Gradebooks write numbers as their country does. The last mark is the decimal one.
std::optional<double> points_in(const std::string& cell) {
  const std::size_t mark = std::min(cell.find_last_of(".,"), cell.size());
  const auto digits = whole_number<unsigned long long>(replaced(replaced(cell, ".", ""), ",", ""));
  if (!digits) return std::nullopt;
  const std::size_t decimals = cell.size() - std::min(mark + 1, cell.size());
  return static_cast<double>(*digits) / std::pow(10.0, static_cast<double>(decimals));
}

// Canvas heads an assignment "Lab 3 (1234)". Empty for any other heading.
std::string assignment_title(const std::string& heading) {
  const std::size_t open = heading.rfind(" (");
  const bool has_id = open != heading.npos && heading.ends_with(')') &&
                      whole_number<long long>(heading.substr(open + 2, heading.size() - open - 3));
  return has_id ? heading.substr(0, open) : "";
}

// A worksheet repeats the maximum in every row, just after the grade.
std::optional<std::size_t> find_maximum_column(const std::vector<SheetRow>& rows) {
  for (std::size_t column = rows[0].cells.size() - 1; column > 0; --column) {
    const std::string& maximum = rows[0].cells[column];
    const auto fits = [&](const SheetRow& row) {
      const std::string& grade = row.cells[column - 1];
      return row.cells[column] == maximum && (grade.empty() || points_in(grade));
    };
    if (points_in(maximum).value_or(0) > 0 && std::all_of(rows.begin(), rows.end(), fits))
      return column;
  }
  return std::nullopt;
}

std::string csv_line(const std::vector<std::string>& cells, char separator) {
  std::vector<std::string> quoted;
  for (const std::string& cell : cells) {
    const bool is_plain = cell.find_first_of(",;\t\"\n") == cell.npos && trimmed(cell) == cell;
    quoted.push_back(is_plain ? cell : '"' + replaced(cell, "\"", "\"\"") + '"');
  }
  return join(quoted, {&separator, 1}) + '\n';
}

}  // namespace

UploadSheet::UploadSheet(const RosterFile& file)
    : sheet_(read_sheet(file.path, file.encoding)),
      columns_(find_roster_columns(sheet_.rows, file)),
      roster_(roster_in(sheet_, file)) {
  // An importer expects the headings on the first line.
  std::vector<SheetRow>& rows = sheet_.rows;
  if (columns_.first_row > 0) rows.erase(rows.begin(), rows.begin() + columns_.first_row - 1);
  const auto points = std::find_if(rows.begin(), rows.end(), is_points_row);
  is_canvas_ = points != rows.end();
  if (is_canvas_) {
    find_canvas_column(*points, file);
  } else {
    find_other_column(file);
  }
}

void UploadSheet::find_canvas_column(const SheetRow& points, const RosterFile& file) {
  const SheetRow& headings = sheet_.rows[0];
  const std::string& asked = file.grade_column;
  Columns fitting;
  for (std::size_t column = 0; column < headings.cells.size(); ++column) {
    const std::string title = assignment_title(headings.cells[column]);
    if (title.empty() || points_in(points.cells[column]).value_or(0) == 0) continue;
    choices_.push_back(headings.cells[column]);
    if (asked.empty() || column_named(asked, headings) == column ||
        lowercase(asked) == lowercase(title)) {
      fitting.push_back(column);
    }
  }
  if (fitting.size() == 1) {
    column_ = fitting[0];
    maximum_ = points.cells[column_];
    return;
  }
  const std::string advice =
      choices_.empty()
          ? "It has no assignment with points. Publish one in Canvas, and export the gradebook "
            "again."
          : "Name one of these with --column: " + printable(join(choices_, ", ")) + '.';
  if (!asked.empty()) {
    throw InputError("{}: \"{}\" is not the name of exactly one assignment. {}", shown(file.path),
                     asked, advice);
  }
  obstacle_ = "the roster does not show which column to fill. " + advice;
}

// Moodle's grading worksheet has at least six columns, and ids such as "Participant 13".
// Empty for any other roster.
std::vector<SheetRow> UploadSheet::worksheet_rows() const {
  if (columns_.first_row == 0 || sheet_.rows[0].cells.size() < 6) return {};
  Columns columns = columns_.ids;
  columns.push_back(0);
  for (const std::size_t column : columns) {
    std::map<std::string, std::vector<SheetRow>> by_word;
    for (const SheetRow& row : sheet_.rows) {
      const std::string& id = row.cells[column];
      const std::size_t end = id.find_last_not_of("0123456789") + 1;
      if (end >= 6 && end < id.size()) by_word[id.substr(0, end)].push_back(row);
    }
    for (const auto& [word, rows] : by_word) {
      if (2 * rows.size() > roster_.size()) return rows;
    }
  }
  return {};
}

void UploadSheet::find_other_column(const RosterFile& file) {
  std::vector<SheetRow>& rows = sheet_.rows;
  const std::string& asked = file.grade_column;
  const bool has_headings = columns_.first_row > 0;
  std::optional<std::size_t> column;
  if (!asked.empty()) column = column_named(asked, rows[0]);
  if (const std::vector<SheetRow> students = worksheet_rows(); !students.empty()) {
    sheet_.separator = ',';  // A spreadsheet may have changed it.
    const std::optional<std::size_t> maximum = find_maximum_column(students);
    if (maximum && !asked.empty() && column.value_or(*maximum) != *maximum - 1) {
      throw InputError("{}: Moodle takes grades only from the column \"{}\". Leave out --column.",
                       shown(file.path), printable(rows[0].cells[*maximum - 1]));
    }
    if (maximum) {
      column = *maximum - 1;
      maximum_ = students[0].cells[*maximum];
    } else if (asked.empty()) {
      obstacle_ =
          "the worksheet has no maximum just after its grades. Download it again, for an "
          "assignment that is graded by points and not on a scale.";
    }
  } else if (asked.empty() && has_headings && columns_.grades.size() == 1) {
    column = columns_.grades[0];
  }
  for (const Columns& taken : {columns_.ids, columns_.name}) {
    if (column && std::count(taken.begin(), taken.end(), *column) > 0) {
      throw InputError("{}: the column \"{}\" holds ids or names. Name another with --column.",
                       shown(file.path), asked);
    }
  }
  column_ = column.value_or(rows[0].cells.size());
  if (column) return;
  for (SheetRow& row : rows) row.cells.push_back(row.as_written.emplace_back());
  if (has_headings)
    rows[0].cells.back() = rows[0].as_written.back() = asked.empty() ? "grade" : asked;
}

Message UploadSheet::description() const {
  const std::string heading = printable(sheet_.rows[0].cells[column_]);
  return tr("{column}, out of {points}",
            columns_.first_row > 0 ? tr("the column \"{heading}\"", heading)
                                   : tr("column {column}", column_ + 1),
            format_points(points_in(maximum_).value_or(0)));
}

std::string UploadSheet::grade_text(double share) const {
  const double maximum = points_in(maximum_).value_or(0);
  const double grade = std::round(100 * share * maximum) / 100;
  if (grade >= maximum) return maximum_;  // Moodle skips a grade that was rounded past it.
  const std::size_t mark = maximum_.find_last_of(".,");
  return replaced(format_points(grade), ".",
                  mark == maximum_.npos ? "." : maximum_.substr(mark, 1));
}

std::string UploadSheet::filled(const std::vector<GradeRow>& grades, double most) const {
  if (!obstacle_.empty()) throw InputError("There is no {}, since {}", upload_file, obstacle_);
  std::map<std::string, std::optional<double>> total_by_id;
  for (const GradeRow& row : grades) total_by_id.emplace(row.student, total_of(row));
  std::map<std::size_t, std::optional<double>> total_by_line;
  for (const RosterEntry& student : roster_) total_by_line[student.line] = total_by_id[student.id];

  // Excel needs the mark, Moodle drops it, and Canvas would read it as a part of a heading.
  std::string csv = is_canvas_ ? "" : "\uFEFF";
  for (const SheetRow& row : sheet_.rows) {
    std::vector<std::string> cells = row.as_written;
    const std::optional<double> total = total_by_line[row.line];
    const std::string& old = row.cells[column_];
    if (total && most > 0 && (old.empty() || old == "-" || points_in(old)))
      cells[column_] = grade_text(*total / most);
    // Canvas would take the instructor's column of groups for a new assignment.
    if (is_canvas_ && !columns_.groups.empty()) cells.erase(cells.begin() + columns_.groups[0]);
    csv += csv_line(cells, sheet_.separator);
  }
  return csv;
}

}  // namespace lampjudge
