#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "report/figures.hpp"
#include "web/pages/pages.hpp"
#include "web/pages/views.hpp"

namespace lampjudge::web {
namespace {

std::vector<Submission> class_work(const RequestContext& context, const Exercise& exercise) {
  std::vector<Submission> work = context.course->work_on(exercise, context.site.store.all());
  std::erase_if(work, [](const Submission& sent) { return sent.account == owner_account; });
  return work;
}

Json falls_view(const RequestContext& context, const ClassHardening& report) {
  const Exercise& exercise = context.exercise();
  std::map<std::string, std::vector<Submission>> by_account;
  for (const Submission& sent : class_work(context, exercise))
    by_account[sent.account].push_back(sent);
  Json view;
  for (const RosterEntry& student : context.class_course().roster) {
    std::vector<Submission>& attempts = by_account[account_of(student)];
    const std::optional<Submission> before =
        standing_of(attempts, "", *exercise.assignment).counted;
    for (Submission& sent : attempts) {
      if (report.lower_scores.contains(sent.id)) sent.score = report.lower_scores.at(sent.id);
    }
    const std::optional<Submission> after = standing_of(attempts, "", *exercise.assignment).counted;
    if (!before || !after || after->score >= before->score) continue;
    view["rows"].push_back({{"student", student.id},
                            {"student_name", student.name},
                            {"attempt", path_of(*before)},
                            {"before", format_points(before->score * exercise.weight)},
                            {"after", format_points(after->score * exercise.weight)}});
  }
  return view;
}

bool is_current(const ClassHardening& report, const Exercise& exercise) {
  return report.snapshot->ready().key == exercise.problem->check().key;
}

Json hardening_view(const RequestContext& context, const ClassHardening& report) {
  const SuspectCounts& counts = report.found.given;
  Json view{{"tried", counted(report.found.survivors.size(), "accepted submission")},
            {"wrong", counts.missed},
            {"searched", counted(report.found.inputs_searched, "generated input")},
            {"outdated", !is_current(report, context.exercise())},
            {"falls", falls_view(context, report)}};
  for (const Test& test : report.found.new_tests) {
    const std::string start = test.input.head(400);
    view["new_tests"]["inputs"].push_back(
        {{"text", start + (start.size() < test.input.size() ? "\n…" : "")},
         {"group", test.group},
         {"size", format_bytes(test.input.size())}});
  }
  return view;
}

}  // namespace

HttpResponse start_hardening(const RequestContext& context) {
  context.class_course();
  const Exercise& exercise = context.exercise(context.request.form.get("problem"));
  if (!can_harden(exercise.problem->latest()->problem())) {
    throw HttpError(Status::conflict,
                    "Hardening needs a kit's problem with a generator and a reference.");
  }
  const auto work = [problem = exercise.problem, sent = class_work(context, exercise),
                     &store = context.site.store](const std::stop_token& stop) {
    return harden_against(*problem, sent, store, stop);
  };
  // If one is under way, its page is the answer.
  context.site.hardenings.start(path_of(exercise), std::string(owner_account), work);
  return context.redirect(path_of(exercise) + "/harden");
}

HttpResponse show_hardening(const RequestContext& context) {
  const Exercise& exercise = context.exercise();
  const std::shared_future<ClassHardening> report =
      context.site.hardenings.latest(path_of(exercise));
  Json data{{"title", "Harden"},
            {"problem", exercise_view(context, exercise)},
            {"class_path", path_of(*exercise.assignment) + "/class"},
            {"unfinished", report.valid() && !Errands<ClassHardening>::is_done(report)}};
  try {
    if (report.valid() && !data["unfinished"])
      data["report"] = hardening_view(context, report.get());
  } catch (const std::exception& error) {
    data["complaint"] = error.what();
  }
  return context.page("harden.html", std::move(data));
}

HttpResponse add_hardening_tests(const RequestContext& context) {
  const Exercise& exercise = context.exercise();
  const std::shared_future<ClassHardening> report =
      context.site.hardenings.latest(path_of(exercise));
  if (!report.valid() || !Errands<ClassHardening>::is_done(report) ||
      !is_current(report.get(), exercise)) {
    throw HttpError(Status::conflict,
                    "The tests have changed, or the judge has restarted. Search again.");
  }
  Testset testset(context.site.engine, exercise.problem->current()->problem());
  const auto save = [&] {
    yield_to_pages();
    return save_new_tests(testset, report.get().found, true);
  };
  const std::vector<Addition> additions = std::async(std::launch::async, save).get();
  // Another assignment's scores are left stale, as they were not among those shown.
  std::vector<Submission> work = context.course->work_on(exercise, context.site.store.all());
  std::erase_if(work, [key = exercise.problem->check().key](const Submission& sent) {
    return !sent.is_stale(key);
  });
  context.site.dispatcher.push(context.site.store.request(Task::rejudge, work));
  if (std::ranges::count(additions, Addition::Status::disputed, &Addition::status) > 0) {
    throw HttpError(Status::conflict,
                    "A solution that is declared AC fails on one of the tests, so that one was not "
                    "added. `harden` on the command line names it.");
  }
  return context.redirect(path_of(*exercise.assignment) + "/class");
}

}  // namespace lampjudge::web
