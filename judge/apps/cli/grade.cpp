#include "grading/grade.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/problem_options.hpp"
#include "cli/roster_options.hpp"
#include "grading/class_files.hpp"
#include "grading/class_views.hpp"
#include "judging/private_tests.hpp"

namespace lampjudge {
namespace {

class GradeCommand : public Command {
 public:
  std::vector<Parameter> parameters() override {
    return problem_options_.after(roster_.after(
        {{"SUBMISSIONS", &submissions_, "A folder or a zip"},
         {"--problem PROBLEM", &problem_names_,
          "Repeat it for several. By default, those that the files' names tell"},
         {"--out DIR", &given_out_, "For grades.csv, the reports and the results (grades)"},
         {"--roster FILE", &roster_.path, "A CSV file of the students"},
         {"--encoding NAME", &roster_.encoding,
          "Of the roster and the names in zips, if not UTF-8"},
         {"--private-tests N", &private_tests_,
          "Fresh hidden tests for each group (4). The --out folder remembers it", 0,
          PrivateTests::largest_count},
         {"--explain", &explain_,
          "Explain each failure as fully as `submit` does. It takes longer"},
         {"--shard K/N", &shard_, "Judge one part of the class. A run without it merges"}}));
  }

  ExitStatus run(Session& session) override {
    session.require_sandbox("`grade` runs other people's code");
    out_ = given_out_.value_or("grades");
    GradeOptions options{shard_ ? parse_shard(*shard_) : Shard(), session.locale(), private_tests_,
                         explain_};
    options.on_progress = [&](std::size_t done, std::size_t all) {
      session.progress.show(tr("Graded {done} of {all}", done,
                               trn("{count} submission", "{count} submissions", all)));
    };
    std::vector<Problem> problems = open_problems(session);
    const std::optional<RosterFile> roster_file = roster_.file();
    const Roster roster = roster_file ? read_roster(*roster_file) : Roster();
    if (roster_file) upload_.emplace(*roster_file);
    const OutFolder out = open_out();
    // Spreadsheets save UTF-16, but no zip has its names in it.
    const std::string encoding = lowercase(roster_.encoding.value_or(""));
    InboxOptions inbox_options{encoding.starts_with("utf") ? "" : encoding};
    for (const std::string& path : {out_, roster_.path.value_or(out_)}) {
      session.keep_secret(real_path(path));
      inbox_options.leave_out.insert(real_path(path));
    }
    session.keep_secret(real_path(submissions_));

    Engine& engine = session.engine();
    session.progress.show(tr("Reading the submissions"));
    const Inbox inbox(submissions_, engine.cache.scratch(), inbox_options);
    const auto sort = [&] {
      return sort_classwork(
          inbox, {roster, {problems, ids_in_kit(session, problems)}, engine.toolchain.languages()});
    };
    if (problem_names_.empty()) keep_attempted(problems, sort());
    const Classwork classwork = sort();
    if (classwork.students.empty() || inbox.top().children.empty()) {
      throw InputError(tr("{folder} holds no submissions.", submissions_));
    }
    session.progress.show(tr("Preparing the tests"));
    const Grades grades = grade_class(engine, std::move(problems), classwork, out, options);

    if (shard_) {
      report_shard(session, grades);
    } else {
      session.progress.show(tr("Writing the reports"));
      write_class_files(out, grades, upload_, session.locale(), engine.scheduler);
      report_class(session, grades);
    }
    return grades.faults > 0 ? exit_fault : exit_done;
  }

 private:
  std::vector<Problem> open_problems(Session& session) const {
    if (problem_names_.empty()) {
      std::vector<Problem> all = session.problems({});
      for (Problem& problem : all) problem_options_.apply(problem);
      return all;
    }
    std::vector<Problem> problems;
    std::set<std::string> ids;
    for (const std::string& name : problem_names_) {
      const Problem& problem = problems.emplace_back(problem_options_.open(session, name));
      if (!ids.insert(problem.id).second) {
        throw InputError(
            tr("two of the problems are called {name}. Each needs a name of its own.", problem.id));
      }
    }
    return problems;
  }

  static void keep_attempted(std::vector<Problem>& problems, const Classwork& classwork) {
    for (std::size_t i = problems.size(); i-- > 0;) {
      const auto sent_it = [&](const Student& student) {
        return student.work[i].submission.has_value();
      };
      if (std::none_of(classwork.students.begin(), classwork.students.end(), sent_it)) {
        problems.erase(problems.begin() + static_cast<std::ptrdiff_t>(i));
      }
    }
    if (problems.empty()) {
      throw InputError(tr("no file's name tells its problem. Name that with --problem PROBLEM."));
    }
  }

  static std::vector<std::string> ids_in_kit(const Session& session,
                                             const std::vector<Problem>& problems) {
    std::vector<std::string> ids;
    const auto is_from_kit = [](const Problem& problem) { return problem.origin == Origin::kit; };
    const std::optional<Kit> kit = session.find_kit();
    if (kit && std::all_of(problems.begin(), problems.end(), is_from_kit)) {
      for (const std::string& folder : kit->folder_names())
        ids.push_back(parse_folder_name(folder).id);
    }
    return ids;
  }

  // What would stop the run at its end is refused before it starts.
  OutFolder open_out() const {
    if (real_path(out_) == real_path(submissions_)) {
      throw InputError(tr("--out must name a folder other than that of the submissions."));
    }
    OutFolder out(out_);
    if (!is_writable(out_))
      throw InputError(tr("cannot write in {folder}. Name another --out.", out_));
    for (const char* name : {grades_file, report_file}) out.read(name);
    if (has_upload()) out.read(upload_file);
    return out;
  }

  bool has_upload() const { return upload_ && upload_->obstacle().empty(); }

  static Message work_done(const Grades& grades) {
    return tr("judged {submissions}, and kept {results} from before",
              trn("{count} submission", "{count} submissions", grades.judged),
              trn("{count} result", "{count} results", grades.reused));
  }

  void report_shard(Session& session, const Grades& grades) const {
    session.progress.clear();
    if (session.json()) {
      return session.print({{"format", 1},
                            {"shard", *shard_},
                            {"judged", grades.judged},
                            {"reused", grades.reused},
                            {"judge_errors", grades.faults}});
    }
    session.out.paragraph(
        "",
        tr("Shard {shard} {work}{errors}. Once all have ended, run the command without --shard.",
           *shard_, work_done(grades),
           grades.faults > 0
               ? trn(", with {count} judge error", ", with {count} judge errors", grades.faults)
               : ""));
  }

  void report_class(Session& session, const Grades& grades) const {
    session.progress.clear();
    if (session.json()) return session.print(json_of(grades, session.locale()));
    print_grades(session.out, grades);
    if (!grades.all_public.empty()) {
      session.out.paragraph(
          {tr("Note: "), Style::warning},
          tr("every test of {problems} is public, so a table of the answers would pass. {advice}",
             join(grades.all_public, ", "),
             grades.could_add_private_tests
                 ? tr("--private-tests 4 adds fresh hidden ones, and judges everyone again.")
                 : tr("Add hidden tests, or a generator.")));
    }
    if (upload_ && !has_upload()) {
      session.out.paragraph({tr("Note: "), Style::warning},
                            tr("there is no upload.csv, since {reason}", upload_->obstacle()));
    }
    session.out.paragraph("", tr("{where}: {reason}.", class_size(grades), work_done(grades)));
    for (const char* name : {grades_file, report_file, "feedback/"}) {
      session.out.line({"  ", (fs::path(out_) / name).string()});
    }
    if (has_upload()) {
      session.out.paragraph("  ",
                            tr("{file} fills {column}", (fs::path(out_) / upload_file).string(),
                               upload_->description()));
    }
  }

  std::string submissions_;
  std::vector<std::string> problem_names_;
  std::optional<std::string> given_out_;
  std::string out_;
  RosterOptions roster_;
  std::optional<UploadSheet> upload_;
  std::optional<std::string> shard_;
  bool explain_ = false;
  std::optional<long long> private_tests_;
  ProblemOptions problem_options_;
};

}  // namespace

std::unique_ptr<Command> make_grade() { return std::make_unique<GradeCommand>(); }

}  // namespace lampjudge
