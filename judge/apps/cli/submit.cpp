#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/debug_build.hpp"
#include "cli/library_options.hpp"
#include "cli/problem_options.hpp"
#include "cli/saved_input.hpp"
#include "cli/typed_input.hpp"
#include "cli/watch.hpp"
#include "diff/side.hpp"
#include "explain/explained_result.hpp"
#include "explain/explanation_views.hpp"
#include "judging/author_program.hpp"
#include "judging/samples.hpp"
#include "report/result_text.hpp"

namespace lampjudge {
namespace {

ExitStatus status_for(Verdict verdict) {
  if (verdict == Verdict::JE) return exit_fault;
  return verdict == Verdict::AC ? exit_done : exit_rejected;
}

class SubmitCommand : public Command {
 public:
  std::vector<Parameter> parameters() override {
    return problem_options_.after(
        {{"PROBLEM", &problem_, tr("A number, an id, or a folder of tests")},
         {"FILE", &file_, tr("The solution: a file, or a name in solutions/")},
         {"--language ID", &language_, tr("In place of the one that the file's ending implies")},
         {"--samples", &samples_, tr("Run only the samples")},
         {"--input FILE", &input_, tr("Run only on this input, or on stdin if it is -")},
         saved_input_.parameter(),
         library_.folders(),
         library_.macros(),
         {"--debug", &debug_, tr("Leave a debug build and the failing input, for gdb")},
         {"--watch", &watch_, tr("Judge again each time the file is saved")},
         {"-v,--verbose", &verbose_, tr("List every test")}});
  }

  ExitStatus run(Session& session) override {
    if (samples_ && input_) throw InputError(tr("give --samples or --input, not both."));
    if (watch_ && session.json())
      throw InputError(tr("--json prints one result, so it cannot --watch."));
    if (watch_) watch(session);
    return submit(session, {});
  }

 private:
  struct Submission {
    Source source;
    const Language& language;
    Testset testset;
    std::stop_token stop;
  };

  const Language& language_in(const Languages& languages, const std::string& file) const {
    if (language_) return languages.named(*language_);
    // That it is missing matters more than its ending.
    if (languages.find_for_file(file) == nullptr) open_file(file);
    return languages.of_file(file);
  }

  [[noreturn]] void watch(Session& session) {
    const Languages languages = session.languages();
    const Language& language = language_in(languages, file_);
    const auto version = [&] {
      const bool input_is_file = input_ && fs::is_regular_file(*input_);
      return possible_parts({file_}, language).hash() + file_stamp(file_) + library_.stamp() +
             (input_is_file ? file_stamp(*input_) : "");
    };
    bool first = true;
    on_each_save(version, [&](const std::stop_token& outdated) {
      if (!first) session.out.line({{std::string(Terminal::width, '-'), Style::dim}});
      try {
        submit(session, outdated);
      } catch (const InputError& error) {
        if (first) throw;
        session.progress.clear();
        session.out.line({{"lampjudge: ", Style::bad}, error.message});
      }
      first = false;
      session.progress.clear();
      if (outdated.stop_requested()) return;
      session.out.line({{"\n" + tr("Watching {file}. Ctrl-C stops.", file_), Style::dim}});
    });
  }

  ExitStatus submit(Session& session, const std::stop_token& stop) {
    Problem problem = problem_options_.open(session, problem_);
    Engine& engine = session.engine();
    const Solution* named = fs::exists(file_) ? nullptr : problem.find_solution(file_);
    const Language& language = language_in(engine.toolchain.languages(),
                                           named != nullptr ? named->file.path.string() : file_);
    if (debug_) require_debuggable(language);
    library_.apply(engine, problem);
    Source source = named != nullptr ? author_source(named->file, problem)
                                     : read_submission(engine, problem, file_, language);
    if (samples_ || input_) settle_time_limit(engine, problem);
    if (samples_) {
      keep_only_samples(problem);
      if (problem.tests.empty()) throw InputError(tr("{problem} has no samples.", problem.id));
    }
    Submission submission{std::move(source), language, {engine, std::move(problem)}, stop};
    if (input_) return run_on_input(session, submission, *input_);
    return judge(session, submission, [&] { submission.testset.make_ready(); });
  }

  ExitStatus judge(Session& session, Submission& submission,
                   const std::function<void()>& prepare) const {
    Testset& testset = submission.testset;
    std::size_t done = 0;
    const auto on_test = [&](const TestResult& test) {
      session.progress.show(tr("Test {done} of {all}: {test} {verdict}", ++done,
                               testset.problem().tests.size(), test.name, code_of(test.verdict)));
    };
    const auto on_verdict = [&](const Result& result) {
      session.progress.clear();
      if (!session.json())
        print_unexplained(session.out, result, verbose_ ? Detail::tests : Detail::groups);
      return ExplainOptions{.small_case = !samples_,
                            .changed_copies = !samples_,
                            .on_step = [&](const Message& step) { session.progress.show(step); },
                            .stop = submission.stop};
    };
    session.progress.show(tr("Compiling, and preparing the tests"));
    const auto [result, explanation] =
        judge_and_explain(testset, submission.source, submission.language,
                          {prepare, {.on_test = on_test, .stop = submission.stop}}, on_verdict);
    session.progress.clear();
    if (submission.stop.stop_requested()) return exit_rejected;
    if (!session.json()) print_explanation(session.out, result, explanation);
    Json json = json_of(result, explanation, session.locale());
    if (debug_) {
      json["debug"] =
          debug(session, submission, result.verdict, failing_input(testset, {result, explanation}));
    }
    if (session.json()) session.print(json);
    if (saved_input_.is_wanted()) {
      saved_input_.save(session, failing_input(testset, {result, explanation}));
    }
    return status_for(result.verdict);
  }

  ExitStatus run_on_input(Session& session, Submission& submission, const std::string& file) {
    // Stdin and pipes can be read only once.
    if (!typed_ || fs::is_regular_file(file)) typed_ = read_typed(file, "input", session.locale());
    const Blob typed = *typed_;
    Testset& testset = submission.testset;
    Test test;
    session.progress.show(tr("Compiling"));
    const Build build =
        compile_beside(testset.engine(), submission.source, submission.language, [&] {
          test = testset.validate(typed, typed_name(file));
          if (!has_reference(testset.problem())) testset.make_ready();
        });
    if (!build.succeeded) return judge(session, submission, {});
    const OwnRun run = run_own_input(testset, submission.source, build, test, submission.stop);
    session.progress.clear();
    if (submission.stop.stop_requested()) return exit_rejected;
    if (!session.json()) print_own_run(session.out, run);
    Json json = json_of(run, testset.problem());
    if (debug_) json["debug"] = debug(session, submission, run.result.verdict, test.input);
    if (session.json()) session.print(json);
    return status_for(run.result.verdict);
  }

  static Json debug(Session& session, Submission& submission, Verdict verdict,
                    std::optional<Blob> input) {
    return leave_debug_build(session, submission.testset.problem(), submission.source,
                             submission.language, verdict, std::move(input));
  }

  std::string problem_;
  std::string file_;
  std::optional<std::string> language_;
  std::optional<std::string> input_;
  bool samples_ = false;
  bool watch_ = false;
  bool verbose_ = false;
  SavedInput saved_input_;
  bool debug_ = false;
  LibraryOptions library_;
  ProblemOptions problem_options_;
  std::optional<Blob> typed_;
};

}  // namespace

std::unique_ptr<Command> make_submit() { return std::make_unique<SubmitCommand>(); }

}  // namespace lampjudge
