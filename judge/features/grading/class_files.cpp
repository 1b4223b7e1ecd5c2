#include "grading/class_files.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "explain/explanation_html.hpp"
#include "grading/class_views.hpp"
#include "grading/record.hpp"
#include "report/html.hpp"

namespace lampjudge {
namespace {

// Nothing of another student, a reference or a hidden test may reach this page.
std::string feedback_page(const OutFolder& out, const StudentGrades& student, const Grades& grades,
                          Locale locale) {
  Json page{{"student", student.id},
            {"name", student.name != student.id ? student.name : ""},
            {"total", score_text(total_of(row_of(student, grades)))},
            {"most", 100 * grades.problems.size()}};
  for (std::size_t problem = 0; problem < grades.problems.size(); ++problem) {
    const Mark& mark = student.marks[problem];
    Json view{{"problem", grades.problems[problem].title.in(locale)},
              {"place", problem + 1},
              {"missing", !mark.verdict && mark.score},
              {"doubt", mark.verdict ? "" : mark.trouble.in(locale)}};
    if (mark.verdict) {
      const std::optional<Record> record = load_record(out, mark.record_name, mark.record_key);
      if (!record) {
        throw Fault("{} changed during this run. Is another `grade` using the folder?",
                    shown(out.path() / mark.record_name));
      }
      view["result"] = result_view(record->result, record->explanation, locale);
    }
    page["problems"].push_back(view);
  }
  return render_html("feedback.html", page, grading_templates(), locale);
}

// JPlag takes a folder that has a folder for each submission, and Dolos a list of files. Both work
// on one language at a time, and can leave starter code out.
Files sources_for_comparison(const ProblemGrades& problem, const Grades& grades) {
  Files files;
  std::set<std::string> submissions;
  for (const JudgedSource& judged : problem.sources) {
    if (!submissions.insert(judged.submission).second) continue;
    const Language& language = *judged.language;
    const StudentGrades& student = grades.students[judged.student];
    const fs::path root = fs::path("sources") / problem.file_stem;
    std::string& list = files[root / language.id / "info.csv"];
    if (list.empty()) {
      const std::string starter = language.id + "-starter/starter" + language.extensions[0];
      files[root / starter] = problem.starters.text(language, Form::array, Locale::en);
      const std::string bitwise = problem.starters.text(language, Form::bitwise, Locale::en);
      if (!bitwise.empty())
        files[root / (language.id + "-starter/bitwise" + language.extensions[0])] = bitwise;
      list = "filename,full_name,ignored\n" + csv_cell("../" + starter) + ",,true\n";
    }
    list += csv_cell("./" + student.file_stem + '/' + judged.source.main) + ',' +
            csv_cell(label_of(student)) + ",\n";
    for (const auto& [name, text] : judged.source.files) {
      files[root / language.id / student.file_stem /
            (fs::path("/") / name).lexically_normal().relative_path()] = text;
    }
  }
  return files;
}

}  // namespace

std::string feedback_file(const StudentGrades& student) {
  return "feedback/" + student.file_stem + ".html";
}

void write_class_files(const OutFolder& out, const Grades& grades,
                       const std::optional<UploadSheet>& upload, Locale locale,
                       Scheduler& scheduler) {
  Files files = report_pages(grades, locale);
  std::vector<std::string> problems;
  for (const ProblemGrades& problem : grades.problems) {
    problems.push_back(problem.id);
    files.merge(sources_for_comparison(problem, grades));
  }
  std::vector<GradeRow> rows;
  std::set<std::string> current;
  for (const StudentGrades& student : grades.students) {
    rows.push_back(row_of(student, grades));
    current.insert(feedback_file(student));
    for (const Mark& mark : student.marks) current.insert(mark.record_name);
  }
  out.write(grades_file, grades_csv(problems, rows));
  if (upload && upload->obstacle().empty()) {
    out.write(upload_file, upload->filled(rows, 100.0 * static_cast<double>(problems.size())));
  } else {
    out.remove(upload_file);
  }
  for (const auto& [name, bytes] : files) current.insert(name);
  for (const char* folder : {"feedback", "sources", copies_folder}) out.prune(folder, current);
  for (const ProblemGrades& problem : grades.problems)
    out.prune("results/" + problem.file_stem, current);
  for (const auto& [name, bytes] : files) out.write(name, bytes);
  scheduler.for_each(grades.students.size(), [&](std::size_t place) {
    const StudentGrades& student = grades.students[place];
    out.write(feedback_file(student), feedback_page(out, student, grades, locale));
  });
}

}  // namespace lampjudge
