// Finds a roster's headings, and which columns hold its ids, names and groups.

#include <algorithm>
#include <set>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"
#include "grading/names.hpp"
#include "grading/roster.hpp"

namespace lampjudge {
namespace {

using Rows = std::span<const SheetRow>;

constexpr std::size_t most_title_rows = 9;
constexpr std::string_view student_headings = "student 学生";

// The columns under any of these headings, in the order of the headings.
Columns columns_headed(const SheetRow& row, std::string_view headings) {
  Columns columns;
  for (const std::string_view heading : split(headings, ' ')) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (name_key(row.cells[column]) == heading) columns.push_back(column);
    }
  }
  return columns;
}

RosterColumns columns_by_heading(const SheetRow& row) {
  RosterColumns columns{
      .ids = columns_headed(row,
                            "studentid studentnumber studentno idnumber sisuserid 学号 學號 id "
                            "userid username login loginid sisloginid netid 账号 用户名 identifier "
                            "email emailaddress 邮箱"),
      .name = columns_headed(row, "name fullname studentname 姓名 学生姓名"),
      .groups = columns_headed(row, "group groups groupname team 小组"),
      .grades = columns_headed(row, "grade score mark points 成绩 分数")};
  const Columns given = columns_headed(row, "firstname givenname 名");
  const Columns family = columns_headed(row, "lastname surname familyname 姓");
  if (!columns.name.empty()) columns.name.resize(1);
  columns.is_given_then_family = columns.name.empty() && !given.empty() && !family.empty();
  if (columns.is_given_then_family) columns.name = {given[0], family[0]};
  // Canvas has names under "Student", and grades.csv has ids.
  for (const std::size_t column : columns_headed(row, student_headings)) {
    (columns.name.empty() ? columns.name : columns.ids).push_back(column);
  }
  return columns;
}

bool is_coded(std::string_view cell) { return cell.find_first_of("0123456789@") != cell.npos; }

// A number, an e-mail address, or a whole word and a number, as Moodle's "Participant 13".
bool is_plainly_an_id(std::string_view cell) {
  const std::size_t word = cell.find_last_not_of("0123456789") + 1;
  return cell.find('@') != cell.npos || (word < cell.size() && (word == 0 || word >= 6));
}

template <class Test>
std::size_t count_cells(Rows rows, std::size_t column, Test test) {
  return std::count_if(rows.begin(), rows.end(),
                       [&](const SheetRow& row) { return test(row.cells[column]); });
}

std::size_t count_distinct(Rows rows, std::size_t column) {
  std::set<std::string> cells;
  for (const SheetRow& row : rows) cells.insert(row.cells[column]);
  return cells.size() - cells.count("");
}

// "Student" is a heading too, but then it stands only once in its column.
bool gives_a_role(const SheetRow& row, Rows rows) {
  const Columns columns = columns_headed(row, student_headings);
  const auto has_it = [&](const SheetRow& other) {
    return columns_headed(other, student_headings) == columns;
  };
  return !columns.empty() && columns[0] > 0 && std::count_if(rows.begin(), rows.end(), has_it) > 1;
}

std::size_t count_filled(const SheetRow& row) {
  return row.cells.size() - std::count(row.cells.begin(), row.cells.end(), "");
}

// In any language, headings are words that stand above a column that holds mostly ids.
bool stands_above_ids(const SheetRow& row, Rows below) {
  const auto is_data = [](const std::string& cell) {
    return cell.find('@') != cell.npos || whole_number<unsigned long long>(cell).has_value();
  };
  if (below.empty() || count_filled(row) < count_filled(below[0]) ||
      std::any_of(row.cells.begin(), row.cells.end(), is_data)) {
    return false;
  }
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const bool is_word = !row.cells[column].empty() && !is_coded(row.cells[column]);
    if (is_word && 4 * count_cells(below, column, is_plainly_an_id) >= 3 * below.size())
      return true;
  }
  return false;
}

std::optional<std::size_t> find_headings(Rows rows, const RosterFile& file) {
  std::vector<std::string> asked = file.name_columns;
  asked.push_back(file.id_column);
  std::erase_if(asked, [](const auto& name) { return name.empty() || whole_number<int>(name); });
  const std::size_t end = std::min(rows.size(), most_title_rows + 1);
  for (std::size_t row = 0; row < end && !asked.empty(); ++row) {
    if (column_named(asked[0], rows[row])) return row;
  }
  for (std::size_t row = 0; row < end; ++row) {
    const RosterColumns known = columns_by_heading(rows[row]);
    if ((!known.ids.empty() || !known.name.empty()) && !gives_a_role(rows[row], rows)) return row;
  }
  for (std::size_t row = 0; row < end; ++row) {
    if (stands_above_ids(rows[row], rows.subspan(row + 1))) return row;
    if (count_filled(rows[row]) > 1 || rows[row].cells.size() == 1) break;  // It is no title.
  }
  return std::nullopt;
}

// The first column that gives everyone a code of their own, and does not just count the rows.
Columns ids_by_cells(Rows rows) {
  for (std::size_t column = 0; column < rows[0].cells.size(); ++column) {
    const bool counts_rows =
        rows[0].cells[column] == "1" && rows.back().cells[column] == std::to_string(rows.size());
    if (!counts_rows && count_distinct(rows, column) == rows.size() &&
        count_cells(rows, column, is_coded) == rows.size()) {
      return {column};
    }
  }
  return {0};
}

// The first column of words that mostly differ. Given names take the next such column along.
Columns name_by_cells(const SheetRow& headings, Rows rows, const RosterColumns& known) {
  Columns taken = columns_headed(headings, "status 状态");  // All that a blind worksheet says.
  for (const Columns& more : {known.ids, known.groups})
    taken.insert(taken.end(), more.begin(), more.end());
  const auto holds_names = [&](std::size_t column) {
    return column < headings.cells.size() && std::count(taken.begin(), taken.end(), column) == 0 &&
           2 * count_cells(rows, column, is_coded) < rows.size() &&
           2 * count_distinct(rows, column) > rows.size();
  };
  const auto is_half = [](const auto& cell) { return !is_wide(cell) && words_of(cell).size() < 2; };
  for (std::size_t column = 0; column < headings.cells.size(); ++column) {
    if (!holds_names(column)) continue;
    const bool is_split =
        holds_names(column + 1) && 2 * count_cells(rows, column, is_half) > rows.size();
    return is_split ? Columns{column, column + 1} : Columns{column};
  }
  return {};
}

// Whether the first row alone lacks a digit in its id, or a name. If there is no other, only a
// digit or an address tells it from headings in an unknown language.
bool starts_oddly(Rows rows) {
  if (rows.size() == 1) return std::ranges::none_of(rows[0].cells, is_coded);
  const auto alone_lacks = [&](std::size_t column, const auto& has) {
    return rows.size() > 2 && column < rows[0].cells.size() && !has(rows[0].cells[column]) &&
           count_cells(rows, column, has) == rows.size() - 1;
  };
  return alone_lacks(0, is_coded) || alone_lacks(1, [](const auto& cell) { return !cell.empty(); });
}

void apply_options(RosterColumns& columns, const SheetRow& headings, const RosterFile& file) {
  const auto find = [&](const std::string& name, const char* option) {
    if (const auto column = column_named(name, headings)) return *column;
    throw InputError("{}: line {}: there is no column \"{}\" for {}. The line has: {}.",
                     shown(file.path), headings.line, name, option,
                     printable(listed(headings.cells, 20)));
  };
  if (!file.name_columns.empty()) {
    columns.name.clear();
    columns.is_given_then_family = false;
  }
  for (const std::string& name : file.name_columns) {
    std::erase(columns.ids, columns.name.emplace_back(find(name, "--name-column")));
  }
  if (file.id_column.empty()) return;
  const std::size_t id = find(file.id_column, "--id-column");
  std::erase(columns.ids, id);
  columns.ids.insert(columns.ids.begin(), id);
}

}  // namespace

std::optional<std::size_t> column_named(const std::string& name, const SheetRow& headings) {
  const std::vector<std::string>& cells = headings.cells;
  if (const auto number = whole_number<std::size_t>(name)) {
    return *number >= 1 && *number <= cells.size() ? std::optional(*number - 1) : std::nullopt;
  }
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (lowercase(cells[column]) == lowercase(name)) return column;
  }
  return std::nullopt;
}

RosterColumns find_roster_columns(const std::vector<SheetRow>& rows, const RosterFile& file) {
  if (rows.empty()) return {};
  const std::optional<std::size_t> heading_row = find_headings(rows, file);
  const SheetRow& headings = rows[heading_row.value_or(0)];
  RosterColumns columns = heading_row ? columns_by_heading(headings) : RosterColumns();
  const bool has_name_heading = !columns.name.empty();
  apply_options(columns, headings, file);
  if (!heading_row) {
    if (starts_oddly(rows)) {
      throw InputError(
          "{}: line {}: \"{}\" could be a student, a title or a heading. Give the heading of the "
          "ids with --id-column, or put the headings \"id\" and \"name\" just above the students.",
          shown(file.path), headings.line, clipped(printable(headings.cells[0]), 40));
    }
    if (columns.ids.empty()) columns.ids = {0};
    if (columns.name.empty() && headings.cells.size() > 1)
      columns.name = {columns.ids[0] == 0 ? 1U : 0U};
    return columns;
  }
  columns.first_row = *heading_row + 1;
  const Rows students = Rows(rows).subspan(columns.first_row);
  if (students.empty()) return columns;
  if (columns.ids.empty() && !has_name_heading) columns.ids = ids_by_cells(students);
  if (columns.ids.empty() && std::count(columns.name.begin(), columns.name.end(), 0) == 0)
    columns.ids = {0};
  if (columns.name.empty()) columns.name = name_by_cells(headings, students, columns);
  return columns;
}

}  // namespace lampjudge
