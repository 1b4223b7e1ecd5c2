#include "web/queue/worker.hpp"

#include <thread>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "diff/diff_views.hpp"
#include "diff/large_search.hpp"
#include "explain/explained_result.hpp"
#include "judging/result_json.hpp"
#include "report/disclosure.hpp"

namespace lampjudge::web {
namespace {

// Of the reference, only its answer to the failing input is kept.
Json search_report(Testset& testset, const Sides& sides, const Job& job, bool is_rejected,
                   const std::stop_token& stop) {
  const auto may_show = [&](const Test& test) {
    return !is_hidden_input(testset.problem(), test.input);
  };
  // Asking again tries other cases.
  const SearchOptions options{
      .seed = static_cast<std::uint64_t>(job.id), .may_show = may_show, .stop = stop};
  Search found = search(testset, sides, options);
  search_on_if_tests_fail(testset, sides, options, found, is_rejected);
  Json report{{"format", 1},
              {"cases", found.cases},
              {"size_reached", found.size_reached},
              {"slow_at", found.slow ? Json(found.slow->test.size) : Json()},
              {"failure", nullptr}};
  if (const auto& comparison = found.counterexample) {
    if (comparison->culprit() != 0) throw DataFault("{}", describe(*comparison, found.names));
    report["failure"] = json_of(comparison->results[0]);
  }
  return report;
}

Json race_report(Testset& testset, const Sides& sides, const std::stop_token& stop) {
  const Race times = race(testset, sides, {.stop = stop});
  Json report = json_of(times);
  Message conclusion = race_conclusion(times);
  for (const Message& name : {side_name(0), side_name(1)}) {
    conclusion.zh = replaced(conclusion.zh, name.en, name.zh);
  }
  report.update({{"conclusion", conclusion.en}, {"conclusion_zh", conclusion.zh}});
  return report;
}

}  // namespace

void log_error(const std::string& message) {
  Terminal(stderr).line({utc_text(now()) + ": ", message});
}

Message side_name(std::size_t side) { return side == 0 ? tr("your program") : tr("the reference"); }

struct Worker::Prepared {
  std::shared_ptr<ProblemSnapshot> snapshot;
  Testset& testset;
  std::string problem_key;
  Source source;
  const Language& language;
};

Worker::Prepared Worker::prepare(const Submission& submission) {
  const std::shared_ptr<const Course> course = course_.get();
  const Exercise* exercise = course->exercise_of(submission);
  if (exercise == nullptr) throw Fault("{} is no longer served.", submission.problem);
  exercise->problem->check();  // Or pages would take this result for a stale one.
  const std::shared_ptr<ProblemSnapshot> snapshot = exercise->problem->current();
  const ProblemSnapshot::Ready& ready = snapshot->ready();
  return {snapshot, *ready.testset, ready.key,
          source_of_text(submission.file_name, store_.source(submission.id)),
          engine_.toolchain.languages().named(submission.language)};
}

bool Worker::forget(const Submission& submission) {
  const std::shared_ptr<const Course> course = course_.get();
  const Exercise* exercise = course->exercise_of(submission);
  if (exercise != nullptr) exercise->problem->forget();
  return exercise != nullptr;
}

Judgement Worker::judge(const Job& job, const Submission& submission,
                        const std::stop_token& stop) try {
  const Prepared prepared = prepare(submission);
  const auto on_compiled = [&] {
    feed_.post(job.submission, [&](JudgingProgress& progress) {
      progress.test_count = prepared.testset.problem().tests.size();
    });
  };
  const auto on_test = [&](const TestResult& test) {
    feed_.post(job.submission, [&](JudgingProgress& progress) { progress.tests.push_back(test); });
  };
  // The slower ways to explain it are a job of their own, which gives way to new submissions.
  const auto at_once = [](const Result&) -> ExplainOptions {
    return {.named_mistake = false, .small_case = false, .finding = false};
  };
  auto [result, explanation] = judge_and_explain(
      prepared.testset, prepared.source, prepared.language,
      {.judging = {.on_test = on_test, .stop = stop}, .on_compiled = on_compiled}, at_once);
  // Few read a rejudged submission's explanation, so that is made on request.
  const bool explain_more = job.task == Task::judge && is_worth_explaining(result.verdict);
  return {std::move(result), prepared.problem_key, to_text(json_of(explanation)), explain_more};
} catch (const std::exception& error) {
  return {.result = judge_error(submission.problem, submission.file_name, submission.language,
                                message_of(error)),
          .explanation = to_text(json_of(Explanation()))};
}

std::string Worker::examine(const Job& job, const SubmissionRecord& record,
                            const std::stop_token& stop) try {
  const Prepared prepared = prepare(record.submission);
  Testset& testset = prepared.testset;
  const Build build = engine_.toolchain.compile(prepared.source, {.language = &prepared.language});
  if (job.task == Task::explain) {
    if (prepared.problem_key != record.submission.problem_key) {
      return record.reports.at(Task::explain);  // The test that it failed may be gone.
    }
    const Result result = result_from_json(Json::parse(record.reports.at(Task::judge)));
    Json report = json_of(
        explain(testset, prepared.source, build, result, {.changed_copies = true, .stop = stop}));
    report["thorough"] = true;
    return to_text(report);
  }
  if (!build.succeeded) throw Fault("it no longer compiles: {}", build.failure);
  Sides sides{submission_side(testset, build), reference_side(testset)};
  sides[0].name = side_name(0).en;
  sides[1].name = side_name(1).en;
  const bool is_rejected = record.submission.verdict != Verdict::AC;
  return to_text(job.task == Task::diff ? search_report(testset, sides, job, is_rejected, stop)
                                        : race_report(testset, sides, stop));
} catch (const std::exception& error) {
  return to_text({{"format", 1}, {"error", error.what()}});
}

std::vector<Job> Worker::work(const Job& job, const std::stop_token& stop) {
  std::vector<Job> next{job};
  if (job.errand) return job.errand(stop) ? std::vector<Job>() : next;
  // An explanation that ends must not wipe out the progress of a rejudge.
  const auto announce = [&](bool running) {
    feed_.post(job.submission, [&](JudgingProgress& progress) {
      if (gives_verdict(job.task)) progress = {.running = running};
    });
  };
  announce(true);
  try {
    const SubmissionRecord record = store_.find(job.submission).value();
    if (gives_verdict(job.task)) {
      Judgement judgement = judge(job, record.submission, stop);
      // The cache may have been deleted, or a file replaced, under the tests.
      if (judgement.result.verdict == Verdict::JE && forget(record.submission)) {
        announce(true);
        judgement = judge(job, record.submission, stop);
      }
      if (!stop.stop_requested()) next = store_.save_verdict(job, judgement);
    } else {
      const std::string report = examine(job, record, stop);
      if (!stop.stop_requested()) next = store_.save_report(job, report);
    }
  } catch (const std::exception& error) {
    log_error(fmt::format("cannot store the work on submission {}, and will try again: {}",
                          job.submission, error.what()));
    std::this_thread::sleep_for(std::chrono::seconds(5));
  }
  announce(false);
  return next;
}

}  // namespace lampjudge::web
