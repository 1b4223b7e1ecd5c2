#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "grading/class_files.hpp"
#include "grading/class_views.hpp"
#include "report/html.hpp"

namespace lampjudge {
namespace {

class ClassReport {
 public:
  ClassReport(const Grades& grades, Locale locale) : grades_(grades), locale_(locale) {}

  Files pages() {
    Json page{{"size", class_size(grades_)},
              {"several", grades_.problems.size() > 1},
              {"least_tokens", least_compared_tokens},
              {"how_to_claim", how_to_claim()}};
    for (std::size_t problem = 0; problem < grades_.problems.size(); ++problem) {
      page["problems"].push_back(problem_view(problem));
    }
    for (std::size_t place = 0; place < grades_.students.size(); ++place) {
      const bool is_unclaimed = grades_.students[place].is_unclaimed;
      page[is_unclaimed ? "unclaimed" : "scores"]["rows"].push_back(row_view(place));
    }
    for (const Remark& remark : why_unscored(grades_)) {
      page["unscored"]["rows"].push_back({{"text", remark.text}, {"who", links(remark.students)}});
    }
    for (const UnusedFile& file : grades_.unused) {
      page["unused"]["count"] = grades_.unused.size();
      page["unused"]["rows"].push_back({{"file", file.name}, {"cause", file.cause}});
    }
    pages_[report_file] = render_html("report.html", page, grading_templates());
    return std::move(pages_);
  }

 private:
  Json link(std::size_t place) const {
    const StudentGrades& student = grades_.students[place];
    return {{"student", student.id},
            {"name", student.name != student.id ? student.name : ""},
            {"page", feedback_file(student)}};
  }

  Json links(const std::vector<std::size_t>& places) const {
    return mapped(places, [&](std::size_t place) { return link(place); });
  }

  Json row_view(std::size_t place) const {
    const StudentGrades& student = grades_.students[place];
    Json row = link(place);
    row["total"] = score_text(total_of(row_of(student, grades_)));
    row["notes"] = student.notes;
    for (const Mark& mark : student.marks) {
      row["marks"].push_back({{"status", mark.status()},
                              {"score", score_text(mark.score)},
                              {"file", mark.file},
                              {"place", row["marks"].size() + 1}});
    }
    return row;
  }

  Json mistake_view(const FailureGroup& mistake) const {
    const StudentFailure& first = mistake[0];
    const auto differs = [&](const StudentFailure& other) {
      return other.reason.en != first.reason.en;
    };
    const auto fails_alike = [&](const StudentFailure& other) {
      return other.verdict == first.verdict;
    };
    const bool has_verdict = std::all_of(mistake.begin(), mistake.end(), fails_alike);
    return {{"verdict", has_verdict ? code_of(first.verdict) : ""},
            {"reason", first.reason.in(locale_)},
            {"is_example", std::any_of(mistake.begin(), mistake.end(), differs)},
            {"count", mistake.size()},
            {"who", links(mapped(mistake, &StudentFailure::student))}};
  }

  Json mistakes_view(const ProblemGrades& problem) const {
    Json view{{"shared", Json::array()}, {"rest", nullptr}};
    std::size_t failed = 0;
    for (const FailureGroup& mistake : problem.mistakes) {
      failed += mistake.size();
      (mistake.size() > 1 ? view["shared"] : view["rest"]["rows"]).push_back(mistake_view(mistake));
      if (mistake.size() == 1) view["rest"]["count"] = view["rest"]["rows"].size();
    }
    view["failed"] = counted(failed, "student");
    return failed > 0 ? view : Json();
  }

  static Json code_view(const std::vector<CodeSpan>& spans) {
    Json view = Json::array();
    for (const CodeSpan& span : spans)
      view.push_back({{"text", span.text}, {"differs", span.differs}});
    return {{"spans", view}};
  }

  std::string copies_page(const Copies& copies, const std::string& title) const {
    const auto heading = [&](const JudgedSource& judged) -> Json {
      if (judged.submission.empty())
        return {{"who", copies.original}, {"file", judged.source.main}};
      return {{"who", label_of(grades_.students[judged.student])}, {"file", judged.submission}};
    };
    Json page{{"title", title}};
    for (std::size_t i = 1; i < copies.sources.size(); ++i) {
      Json pair{{"sides", {heading(copies.sources[0]), heading(copies.sources[i])}}};
      for (const PairedLines& row : side_by_side(copies.sources[0], copies.sources[i])) {
        pair["rows"].push_back({{"cells", {code_view(row.left), code_view(row.right)}}});
      }
      page["pairs"].push_back(pair);
    }
    return render_html("copies.html", page, grading_templates());
  }

  Json problem_view(std::size_t index) {
    const ProblemGrades& problem = grades_.problems[index];
    const ProblemCounts counts(grades_, index);
    const CopySearch& search = problem.copy_search;
    const auto some = [](std::size_t count) {
      return count > 0 ? counted(count, "submission") : "";
    };
    Json view{{"id", problem.id},
              {"title", problem.title.in(locale_)},
              {"mean", counts.mean},
              {"scored", counted(counts.scored, "student")},
              {"tests", counted(problem.tests, "test")},
              {"hidden_tests", problem.hidden_tests},
              {"tests_hash", problem.tests_hash.substr(0, 12)},
              {"mistakes", mistakes_view(problem)},
              {"copies", Json::array()},
              {"too_short", some(search.too_short)},
              {"too_common", some(search.too_common)}};
    for (const auto& [status, count] : counts.statuses) {
      view["statuses"].push_back({{"status", status}, {"count", count}});
    }
    for (const TestTally& test : problem.hardest) {
      view["hardest"]["rows"].push_back(
          {{"name", test.name}, {"failed", test.failed}, {"reached", test.reached}});
    }
    for (const Copies& copies : search.copies) {
      const std::string name =
          fmt::format("{}/{}-{}.html", copies_folder, problem.file_stem, view["copies"].size() + 1);
      pages_[name] = copies_page(copies, problem.title.in(locale_));
      view["copies"].push_back(
          {{"original", copies.original}, {"who", links(copies.students)}, {"comparison", name}});
    }
    return view;
  }

  const Grades& grades_;
  Locale locale_;
  Files pages_;
};

}  // namespace

Files report_pages(const Grades& grades, Locale locale) {
  return ClassReport(grades, locale).pages();
}

}  // namespace lampjudge
