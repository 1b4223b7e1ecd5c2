#include "grading/class_views.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "report/figures.hpp"

namespace lampjudge {
namespace {

std::vector<Message> troubles_of(const StudentGrades& student, const Grades& grades) {
  std::vector<Message> troubles;
  for (std::size_t problem = 0; problem < grades.problems.size(); ++problem) {
    const Mark& mark = student.marks[problem];
    if (mark.score) continue;
    troubles.push_back((mark.verdict
                            ? tr("{problem} has no score, since the judge failed: {reason}")
                            : tr("{problem} has no score: {reason}"))
                           .with(grades.problems[problem].id, mark.trouble));
  }
  return troubles;
}

// Each text once, with all the students whom it is said of.
template <class Texts>
std::vector<Remark> gather_remarks(const Grades& grades, Texts texts_of) {
  std::vector<Remark> remarks;
  std::map<std::string, std::size_t> places;
  for (std::size_t student = 0; student < grades.students.size(); ++student) {
    if (grades.students[student].is_unclaimed) continue;
    for (const Message& text : texts_of(grades.students[student])) {
      const auto [known, is_new] = places.emplace(text, remarks.size());
      if (is_new) remarks.push_back({text});
      remarks[known->second].students.push_back(student);
    }
  }
  return remarks;
}

std::vector<Message> lines_of(const std::vector<Remark>& remarks, const Grades& grades) {
  const auto label = [&](std::size_t student) { return label_of(grades.students[student]); };
  return mapped(remarks, [&](const Remark& remark) {
    return tr("{where}: {reason}", join(mapped(remark.students, label), ", "), remark.text);
  });
}

// An editor can leave hundreds of files, which only the report names.
std::vector<Message> lines_of(const std::vector<UnusedFile>& unused) {
  constexpr std::size_t most_named = 12;
  std::map<std::string, std::vector<UnusedFile>> by_cause;
  for (const UnusedFile& file : unused) by_cause[file.cause].push_back(file);
  std::vector<Message> lines;
  for (const auto& [cause, files] : by_cause) {
    if (files.size() > most_named) {
      lines.push_back(
          tr("each of {count} files, named in the report: {reason}", files.size(), files[0].cause));
      continue;
    }
    for (const UnusedFile& file : files)
      lines.push_back(tr("{file}: {reason}", file.name, file.cause));
  }
  return lines;
}

void print_list(Terminal& out, const Message& title, const std::vector<Message>& lines) {
  if (lines.empty()) return;
  out.line();
  out.line({{title, Style::warning}});
  for (const Message& line : lines) out.paragraph("  - ", line);
}

Json problem_json(const ProblemGrades& problem, const Grades& grades, Locale locale) {
  const auto ids = [&](const std::vector<std::size_t>& places) {
    return Json(mapped(places, [&](std::size_t place) { return grades.students[place].id; }));
  };
  Json json{{"problem", problem.id},
            {"tests", problem.tests},
            {"hidden_tests", problem.hidden_tests},
            {"tests_hash", problem.tests_hash},
            {"hardest_tests", Json::array()},
            {"failures", Json::array()},
            {"mistakes", Json::array()},
            {"copies", Json::array()}};
  for (const TestTally& test : problem.hardest) {
    json["hardest_tests"].push_back(
        {{"name", test.name}, {"failed", test.failed}, {"reached", test.reached}});
  }
  for (const FailureGroup& mistake : problem.mistakes) {
    const std::string& reason = mistake[0].reason.in(locale);
    const Json students = ids(mapped(mistake, &StudentFailure::student));
    json["failures"].push_back(
        {{"code", mistake[0].code}, {"reason", reason}, {"students", students}});
    if (mistake[0].is_hint())
      json["mistakes"].push_back({{"hint", reason}, {"students", students}});
  }
  for (const Copies& copies : problem.copy_search.copies) {
    json["copies"].push_back({{"original", copies.original}, {"students", ids(copies.students)}});
  }
  return json;
}

}  // namespace

ProblemCounts::ProblemCounts(const Grades& grades, std::size_t problem) {
  std::map<std::string, std::size_t> counts;
  double sum = 0;
  for (const StudentGrades& student : grades.students) {
    if (student.is_unclaimed) continue;
    const Mark& mark = student.marks[problem];
    ++counts[mark.status()];
    if (!mark.verdict || !mark.score) continue;
    sum += *mark.score;
    ++scored;
  }
  if (scored > 0) mean = fmt::format("{:.1f}", sum / static_cast<double>(scored));
  const auto take = [&](const std::string& status) {
    if (counts.contains(status)) statuses.emplace_back(status, counts[status]);
  };
  for (const VerdictWords& verdict : verdict_words) take(std::string(verdict.code));
  take("unclear");
  take("missing");
}

Message how_to_claim() {
  return tr(
      "Until each is settled, nobody who sent nothing gets a 0. To settle one, rename it to its "
      "student's id, or remove it, or write its name beside its students in a roster column headed "
      "\"group\". Then run the command again.");
}

std::vector<Remark> why_unscored(const Grades& grades) {
  return gather_remarks(grades, [&](const auto& student) { return troubles_of(student, grades); });
}

std::string label_of(const StudentGrades& student) {
  const bool has_name = !student.name.empty() && student.name != student.id;
  return has_name ? student.name + " (" + student.id + ')' : student.id;
}

Message class_size(const Grades& grades) {
  const std::size_t unclaimed = std::count_if(grades.students.begin(), grades.students.end(),
                                              [](const auto& row) { return row.is_unclaimed; });
  return trn("{count} student", "{count} students", grades.students.size() - unclaimed) +
         (unclaimed > 0 ? trn(" and {count} unclaimed submission",
                              " and {count} unclaimed submissions", unclaimed)
                        : "");
}

GradeRow row_of(const StudentGrades& student, const Grades& grades) {
  std::vector<Message> remarks = troubles_of(student, grades);
  remarks.insert(remarks.end(), student.notes.begin(), student.notes.end());
  GradeRow row{student.id, student.name, {}, join({remarks.begin(), remarks.end()}, " | ")};
  for (const Mark& mark : student.marks) row.cells.push_back({mark.score, mark.status()});
  return row;
}

void print_grades(Terminal& out, const Grades& grades) {
  std::vector<Line> rows{{tr("problem"), tr("tests"), tr("hidden"), tr("mean"), tr("students")}};
  for (std::size_t index = 0; index < grades.problems.size(); ++index) {
    const ProblemGrades& problem = grades.problems[index];
    const ProblemCounts counts(grades, index);
    const auto statuses = mapped(counts.statuses, [](const auto& status) {
      return fmt::format("{} ", status.second) + translate(status.first);
    });
    rows.push_back({problem.id, std::to_string(problem.tests), std::to_string(problem.hidden_tests),
                    counts.mean, comma_separated(statuses)});
  }
  out.table(rows, "lrrrl");
  out.line({{tr("The mean is that of the students whose work was judged."), Style::dim}});

  std::vector<Message> unclaimed;
  for (const StudentGrades& student : grades.students) {
    if (!student.is_unclaimed) continue;
    Message& note = unclaimed.emplace_back(student.notes[0]);
    note.en = replaced(note.en, "unclaimed: ", "");
  }
  print_list(out, tr("Unclaimed submissions"), unclaimed);
  if (!unclaimed.empty()) out.paragraph("  ", how_to_claim());
  print_list(out, tr("Left without a score"), lines_of(why_unscored(grades), grades));
  const auto notes_of = [](const StudentGrades& student) { return student.notes; };
  print_list(out, tr("Worth a look"), lines_of(gather_remarks(grades, notes_of), grades));
  print_list(out, tr("Files that were not judged"), lines_of(grades.unused));
  out.line();
}

Json json_of(const Grades& grades, Locale locale) {
  Json json{{"format", 1},
            {"judged", grades.judged},
            {"reused", grades.reused},
            {"problems", Json::array()},
            {"students", Json::array()},
            {"unused_files", Json::array()}};
  for (const ProblemGrades& problem : grades.problems) {
    json["problems"].push_back(problem_json(problem, grades, locale));
  }
  for (const StudentGrades& student : grades.students) {
    Json marks = Json::array();
    for (const Mark& mark : student.marks) {
      marks.push_back({{"problem", grades.problems[marks.size()].id},
                       {"verdict", mark.status()},
                       {"score", mark.score ? Json::parse(format_points(*mark.score)) : Json()},
                       {"file", mark.file},
                       {"result", mark.record_name},
                       {"trouble", mark.trouble}});
    }
    json["students"].push_back({{"student", student.id},
                                {"name", student.name},
                                {"unclaimed", student.is_unclaimed},
                                {"notes", student.notes},
                                {"marks", marks}});
  }
  for (const UnusedFile& file : grades.unused) {
    json["unused_files"].push_back({{"file", file.name}, {"cause", file.cause}});
  }
  return json;
}

}  // namespace lampjudge
