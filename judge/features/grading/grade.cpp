#include "grading/grade.hpp"

#include <atomic>
#include <deque>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/setting.hpp"
#include "base/text.hpp"
#include "explain/explained_result.hpp"
#include "grading/classwork.hpp"
#include "grading/grades.hpp"
#include "grading/names.hpp"
#include "grading/out_folder.hpp"
#include "grading/record.hpp"
#include "judging/class_problem.hpp"
#include "judging/private_tests.hpp"

namespace lampjudge {
namespace {

// A folder keeps the seed and the count of its private tests, so that every run agrees.
constexpr const char* private_tests_file = "private-tests.json";

// Those of the folder, with `count` in place of their own if it is given. A folder that has none
// gets `first_seed`, and the default count unless it holds scores already, which must stand.
PrivateTests settle_private_tests(const OutFolder& out, const std::string& first_seed,
                                  std::optional<int> count) {
  // Looked at first: another shard may be starting, and it writes the file before any result.
  const bool has_scores = fs::exists(out.path() / "results");
  PrivateTests tests{first_seed, has_scores ? 0 : PrivateTests::default_count};
  if (const std::optional<std::string> text = out.read(private_tests_file)) {
    const Json kept = Json::parse(*text);
    tests = {kept.at("seed"), kept.at("count")};
  }
  tests.count = count.value_or(tests.count);
  return tests;
}

// Call it before storing any result.
void keep_private_tests(const OutFolder& out, const PrivateTests& tests) {
  out.write(private_tests_file,
            to_text({{"format", 1}, {"seed", tests.seed}, {"count", tests.count}}));
}

// A seed on which shards agree without sharing a folder. No student can know it, as it depends on
// every submission, their own included.
std::string seed_of_classwork(const Classwork& classwork) {
  std::string seed;
  for (const Student& student : classwork.students) {
    for (const Work& work : student.work) {
      try {
        if (work.submission)
          seed = hash_of_parts({seed, student.id, work.submission->read().hash()});
      } catch (const InputError&) {
        continue;  // Grading reports a file that cannot be read.
      }
    }
  }
  return seed.empty() ? new_secret_seed() : seed;
}

// Fit for Windows and for a link. A name that had to change, or is not `unique`, gets a hash.
std::string file_stem_of(const std::string& id, bool unique) {
  std::string stem = clipped(printable(id), 48);
  for (char& letter : stem) {
    const bool plain = std::isalnum(letter & 0xFF) != 0 || (letter & 0x80) != 0;
    if (!plain && std::string_view(" _-.@()").find(letter) == std::string_view::npos) letter = '_';
  }
  if (stem.size() > 200 || stem.starts_with('.')) stem = "_";
  return unique && stem == id ? stem : stem + '~' + hash_of_parts({id}).substr(0, 12);
}

std::vector<StudentGrades> unjudged_students(const Classwork& classwork) {
  std::map<std::string, std::size_t> spellings;
  for (const Student& student : classwork.students) ++spellings[name_key(student.id)];
  std::vector<StudentGrades> students;
  for (const Student& student : classwork.students) {
    const std::string stem = file_stem_of(student.id, spellings[name_key(student.id)] == 1);
    students.push_back({student.id, student.name, stem, student.notes, {}, student.is_unclaimed});
    for (const Work& work : student.work) {
      Mark& mark = students.back().marks.emplace_back(Mark{.trouble = work.doubt});
      if (work.submission) mark.file = work.submission->name;
      if (work.is_missing()) mark.score = 0;
    }
  }
  return students;
}

struct GradedProblem {
  GradedProblem(Engine& engine, Problem listed, const PrivateTests& private_tests)
      : testset(ready_for_class(engine, std::move(listed), private_tests)),
        tally(problem, engine.toolchain.languages()) {}

  std::unique_ptr<Testset> testset;
  const Problem& problem = testset->problem();
  std::string file_stem = file_stem_of(problem.id, true);
  std::string key = problem_key(problem);
  std::string key_of_explanations = explanation_key(problem);
  Tally tally;
};

constexpr const char* in_full = ", in full";

// The dearer explanations are left out, unless the page would have no test to show, or no line for
// a crash.
ExplainOptions depth_of_feedback(const Result& result) {
  return {.small_case = result.first_visible_failure() == nullptr,
          .finding = std::ranges::count(result.tests, Verdict::RE, &TestResult::verdict) > 0};
}

class Grader {
 public:
  Grader(Engine& engine, const Classwork& classwork, const OutFolder& out,
         const GradeOptions& options)
      : engine_(engine), classwork_(classwork), out_(out), options_(options) {
    for (const Language& language : engine.toolchain.languages().all()) {
      language_keys_.try_emplace(&language, [&language] { return language_key(language); });
    }
  }

  Grades run(std::vector<Problem> problems) {
    const PrivateTests private_tests = settle_private_tests(
        out_, options_.shard.count > 1 ? seed_of_classwork(classwork_) : new_secret_seed(),
        options_.private_tests);
    for (Problem& problem : problems) {
      problems_.emplace_back(engine_, std::move(problem), private_tests);
    }
    keep_private_tests(out_, private_tests);
    const std::vector<Job> jobs = jobs_of_shard();
    std::atomic<std::size_t> done = 0;
    options_.on_progress(0, jobs.size());
    // Whole submissions side by side: compiling is most of the work, and only tests split further.
    engine_.scheduler.for_each(jobs.size(), [&](std::size_t job) {
      grade(jobs[job]);
      options_.on_progress(++done, jobs.size());
    });

    Grades grades{.unused = classwork_.unused,
                  .judged = jobs.size() - reused_,
                  .reused = reused_,
                  .faults = faults_};
    for (const GradedProblem& graded : problems_) {
      grades.problems.push_back(graded.tally.finish(students_));
      grades.problems.back().file_stem = graded.file_stem;
      if (!is_all_public(graded.problem)) continue;
      grades.all_public.push_back(graded.problem.id);
      grades.could_add_private_tests |=
          private_tests.count == 0 && can_have_private_tests(graded.problem);
    }
    grades.students = std::move(students_);
    return grades;
  }

 private:
  struct Job {
    std::size_t student;
    std::size_t problem;
  };

  std::vector<Job> jobs_of_shard() const {
    std::vector<Job> jobs;
    std::size_t seen = 0;
    for (std::size_t problem = 0; problem < problems_.size(); ++problem) {
      for (std::size_t student = 0; student < students_.size(); ++student) {
        if (!classwork_.students[student].work[problem].submission) continue;
        if (seen++ % options_.shard.count + 1 == options_.shard.index)
          jobs.push_back({student, problem});
      }
    }
    return jobs;
  }

  void grade(Job job) {
    const SubmittedFile& submission =
        *classwork_.students[job.student].work[job.problem].submission;
    GradedProblem& graded = problems_[job.problem];
    StudentGrades& student = students_[job.student];
    Mark& mark = student.marks[job.problem];
    const Language& language = engine_.toolchain.languages().of_file(submission.name);
    Source source;
    try {
      source = engine_.toolchain.read(submission.files, language);
    } catch (const InputError& error) {
      mark.trouble = error.message;
      return;
    }
    mark.record_name = "results/" + graded.file_stem + '/' + student.file_stem + ".json";
    mark.record_key = hash_of_parts({graded.key, *language_keys_.at(&language), source.hash()});

    std::string explanation_key =
        graded.key_of_explanations + (options_.explains_fully ? in_full : "");
    const ExplainedResult judged = result_for(graded, mark, source, language, explanation_key);
    const Record record{student.id,      submission.name, mark.record_key,
                        explanation_key, judged.result,   judged.explanation};
    store_record(out_, mark.record_name, record, options_.locale);
    graded.tally.add({job.student, submission.name, &language, source}, record,
                     student.is_unclaimed);

    mark.verdict = record.result.verdict;
    if (mark.verdict == Verdict::JE) {
      mark.trouble = record.result.message;
      ++faults_;
    } else {
      mark.score = record.result.score;
    }
  }

  // A full explanation that is kept serves for a brief one too, and `explanation_key` then says so.
  ExplainedResult result_for(GradedProblem& graded, const Mark& mark, const Source& source,
                             const Language& language, std::string& explanation_key) {
    Testset& testset = *graded.testset;
    const auto depth = [&](const Result& result) {
      return options_.explains_fully ? ExplainOptions{.changed_copies = true}
                                     : depth_of_feedback(result);
    };
    std::optional<Record> kept = load_record(out_, mark.record_name, mark.record_key);
    if (!kept || kept->result.verdict == Verdict::JE) {
      return judge_and_explain(testset, source, language, {}, depth);
    }
    ++reused_;
    if (kept->explanation_key == explanation_key + in_full) explanation_key += in_full;
    if (kept->explanation_key != explanation_key && kept->result.verdict != Verdict::AC) {
      const Build build = engine_.toolchain.compile(source, {.language = &language});
      kept->explanation = explain(testset, source, build, kept->result, depth(kept->result));
    }
    return disclosed(graded.problem, ExplainedResult{kept->result, kept->explanation});
  }

  Engine& engine_;
  const Classwork& classwork_;
  const OutFolder& out_;
  const GradeOptions& options_;
  std::vector<StudentGrades> students_ = unjudged_students(classwork_);
  std::deque<GradedProblem> problems_;
  std::map<const Language*, Lazy<std::string>> language_keys_;
  std::atomic<std::size_t> reused_ = 0;
  std::atomic<std::size_t> faults_ = 0;
};

}  // namespace

Shard parse_shard(const std::string& text) {
  const auto number = [](std::string_view digits) {
    return whole_number<std::size_t>(digits).value_or(0);
  };
  const std::vector<std::string_view> parts = split(text, '/');
  const Shard shard{number(parts.front()), number(parts.back())};
  if (parts.size() != 2 || shard.index == 0 || shard.index > shard.count) {
    throw InputError("--shard must be K/N, with K from 1 to N, not \"{}\".", text);
  }
  return shard;
}

Grades grade_class(Engine& engine, std::vector<Problem> problems, const Classwork& classwork,
                   const OutFolder& out, const GradeOptions& options) {
  return Grader(engine, classwork, out, options).run(std::move(problems));
}

}  // namespace lampjudge
