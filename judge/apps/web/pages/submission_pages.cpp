#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "diff/side.hpp"
#include "explain/explained_result.hpp"
#include "explain/explanation_html.hpp"
#include "judging/result_json.hpp"
#include "report/disclosure.hpp"
#include "report/html.hpp"
#include "web/pages/pages.hpp"
#include "web/pages/speed_plot.hpp"
#include "web/pages/views.hpp"

namespace lampjudge::web {
namespace {

bool can_examine(const RequestContext& context, const Submission& submission, Task task) {
  const Exercise* exercise = context.course->exercise_of(submission);
  if (exercise == nullptr || gives_verdict(task) || !submission.has_score()) return false;
  if (task == Task::explain) {
    return is_worth_explaining(*submission.verdict) &&
           !submission.is_stale(exercise->problem->last_check().key);
  }
  const std::shared_ptr<ProblemSnapshot> snapshot = exercise->problem->latest();
  return submission.verdict != Verdict::CE && snapshot->problem().generator &&
         has_reference(snapshot->problem());
}

Json progress_view(const RequestContext& context, const JudgingProgress& progress) {
  Json view{{"queued", !progress.running},
            {"queue", context.site.dispatcher.waiting_submissions()},
            {"compiling", progress.running && progress.test_count == 0},
            {"testing", progress.test_count > 0},
            {"count", progress.test_count},
            {"done", progress.tests.size()},
            {"tests", Json::array()}};
  for (const TestResult& test : progress.tests) {
    view["tests"].push_back({{"name", test.hidden ? context.say(tr("a hidden test")) : test.name},
                             {"verdict", code_of(test.verdict)}});
  }
  return view;
}

Json search_view(const Json& report, Locale locale) {
  Json view = report;
  view["cases"] = trn("{count} generated case", "{count} generated cases",
                      report.at("cases").get<std::size_t>())
                      .in(locale);
  if (const Json& failure = report.at("failure"); !failure.is_null()) {
    view["failure"] = failure_view(test_result_from_json(failure), tr("this input"), locale);
  }
  return view;
}

Json report_of(const SubmissionRecord& record, Task task) {
  const auto stored = record.reports.find(task);
  return stored == record.reports.end() ? Json() : Json::parse(stored->second);
}

// What a submission's page shows of its stored reports.
struct Reports {
  ExplainedResult judged;
  std::map<Task, Json> examinations;
  bool withheld = false;  // The tests cannot be read, so nobody knows which are hidden.
};

// Null if the problem is not served, or its tests are broken.
std::shared_ptr<ProblemSnapshot> ready_snapshot(const Exercise* exercise) try {
  std::shared_ptr<ProblemSnapshot> snapshot =
      exercise != nullptr ? exercise->problem->current() : nullptr;
  if (snapshot) snapshot->ready();
  return snapshot;
} catch (const std::exception&) {
  return nullptr;
}

Reports reports_for_reader(const RequestContext& context, const SubmissionRecord& record) {
  Reports reports{{result_from_json(report_of(record, Task::judge))}};
  for (const Task task : {Task::explain, Task::diff, Task::race}) {
    reports.examinations[task] = report_of(record, task);
  }
  if (const Json& why = reports.examinations[Task::explain]; !why.contains("error")) {
    reports.judged.explanation = explanation_from_json(why);
  }
  Json& search = reports.examinations[Task::diff];
  if (context.is_owner() || (reports.judged.result.tests.empty() && search.is_null()))
    return reports;

  const auto snapshot = ready_snapshot(context.course->exercise_of(record.submission));
  if (!snapshot) {
    reports.judged = {reports.judged.result};
    reports.judged.result.tests.clear();
    search = nullptr;
    reports.withheld = true;
    return reports;
  }
  const Problem& problem = snapshot->ready().testset->problem();
  reports.judged = disclosed(problem, std::move(reports.judged));
  if (search.contains("failure") && !search["failure"].is_null() &&
      is_hidden_run(problem, test_result_from_json(search["failure"]))) {
    search = nullptr;
  }
  return reports;
}

// One of the three things that can be found out beyond the verdict.
Json examination_view(const RequestContext& context, const SubmissionRecord& record, Task task,
                      const Json& report) {
  const bool running = record.unfinished.contains(task);
  Json view{{"task", name_of(task)},
            {"label", context.say(task == Task::explain ? tr("Look for the cause")
                                  : task == Task::diff  ? tr("Compare answers")
                                                        : tr("Compare speed"))},
            {"running", running},
            {"accepted", record.submission.verdict == Verdict::AC},
            {"offered", !running && !report.contains("thorough") &&
                            can_examine(context, record.submission, task)},
            {"error", report.contains("error") ? context.fault_text(report.at("error")) : ""},
            {"report", nullptr}};
  if (report.is_null() || report.contains("error")) return view;
  if (task == Task::diff) view["report"] = search_view(report, context.locale);
  if (task == Task::race) view["report"] = speed_plot_view(report, context.locale);
  return view;
}

// The progress is taken before the record, so that the next change is never missed.
Json live_view(const RequestContext& context, const JudgingProgress& progress,
               const SubmissionRecord& record) {
  const Submission& submission = record.submission;
  Json data{{"submission", submission_view(context, submission)},
            {"path", path_of(submission)},
            {"unfinished", !record.unfinished.empty()},
            {"version", progress.version}};
  if (submission.waiting) {
    data["progress"] = progress_view(context, progress);
    return data;
  }
  const Reports reports = reports_for_reader(context, record);
  const Result& result = reports.judged.result;
  data["result"] = result_view(result, reports.judged.explanation, context.locale);
  data["has_input"] = result.first_visible_failure() != nullptr ||
                      reports.judged.explanation.small_case.has_value();
  data["line_at_fault"] = line_of(reports.judged.explanation);
  data["withheld"] = reports.withheld;
  if (result.verdict == Verdict::JE && context.is_owner()) {
    const TestResult* test = result.first_failure();
    data["fault"] = result.message.empty() && test != nullptr ? test->message : result.message;
  }
  for (const auto& [task, report] : reports.examinations) {
    data[name_of(task)] = examination_view(context, record, task, report);
  }
  data["has_comparison"] = can_examine(context, submission, Task::diff);
  return data;
}

HttpResponse queue_work(const RequestContext& context, const Submission& submission, Task task) {
  context.site.dispatcher.push(context.site.store.request(task, {submission}, context.is_owner()));
  return context.redirect(path_of(submission) +
                          (gives_verdict(task) ? "" : std::string("#") + name_of(task)));
}

}  // namespace

int line_at_fault(const RequestContext& context, const SubmissionRecord& record) {
  if (record.submission.waiting) return 0;
  return line_of(reports_for_reader(context, record).judged.explanation);
}

HttpResponse show_history(const RequestContext& context) {
  return context.page(
      "history.html",
      {{"title", context.say(tr("History"))},
       {"submissions",
        submissions_view(context, context.site.store.of_account(*context.account))}});
}

HttpResponse show_submission(const RequestContext& context) {
  const Submission submission = context.submission(context.argument).submission;
  const JudgingProgress progress = context.site.feed.wait(submission.id, std::nullopt);
  Json data = live_view(context, progress, context.submission(context.argument));
  data["title"] = context.say(tr("Submission {number}", submission.id));
  if (submission.account != context.account) {
    const RosterEntry* student = context.course->find_student(submission.account);
    data["author"] = {{"query", url_encoded(submission.account)},
                      {"name", student ? student->id + ' ' + student->name : submission.account}};
  }
  const std::string source = as_typed(context.site.store.source(submission.id));
  std::string numbers;
  for (std::size_t line = 1, all = split_lines(source).size(); line <= all; ++line) {
    numbers += std::to_string(line) + '\n';
  }
  data.update({{"with_code", true},
               {"source", source},
               {"source_language", submission.language},
               {"line_numbers", numbers}});
  return context.page("submission.html", std::move(data));
}

HttpResponse watch_submission(const RequestContext& context) {
  const SubmissionRecord before = context.submission(context.argument);
  const auto seen = whole_number<std::int64_t>(context.request.query.get("seen"));
  const JudgingProgress progress =
      context.site.feed.wait(before.submission.id, before.unfinished.empty() ? std::nullopt : seen);
  return context.page("verdict.html",
                      live_view(context, progress, context.submission(context.argument)));
}

HttpResponse download_source(const RequestContext& context) {
  const Submission submission = context.submission(context.argument).submission;
  return download(submission.file_name, "application/octet-stream",
                  context.site.store.source(submission.id));
}

HttpResponse download_failing_input(const RequestContext& context) {
  const SubmissionRecord record = context.submission(context.argument);
  const auto snapshot = ready_snapshot(context.course->exercise_of(record.submission));
  std::optional<Blob> input;
  if (snapshot && !record.submission.waiting) {
    input = failing_input(*snapshot->ready().testset, reports_for_reader(context, record).judged);
  }
  if (!input) throw HttpError(Status::not_found, tr("There is no failing input to download."));
  return download("failing.in", "application/octet-stream", input->text());
}

HttpResponse examine_submission(const RequestContext& context) {
  const Submission submission = context.submission(context.argument).submission;
  const std::optional<Task> task = task_named(context.request.form.get("task"));
  if (!task || !can_examine(context, submission, *task)) {
    throw HttpError(Status::conflict, tr("That cannot be done with this submission."));
  }
  return queue_work(context, submission, *task);
}

HttpResponse rejudge_submission(const RequestContext& context) {
  const Submission submission = context.submission(context.argument).submission;
  if (context.course->exercise_of(submission) == nullptr) {
    throw HttpError(Status::conflict, "Its problem is no longer served.");
  }
  return queue_work(context, submission, Task::rejudge);
}

}  // namespace lampjudge::web
