#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/problem_options.hpp"
#include "explain/habits.hpp"
#include "judging/result_json.hpp"
#include "report/result_text.hpp"
#include "testset/package_tests.hpp"
#include "testset/testset.hpp"

namespace lampjudge {
namespace {

class SubmitCommand : public Command {
 public:
  std::vector<Parameter> parameters() override {
    return problem_options_.after(
        {{"PROBLEM", &problem_, "A number, an id, or a folder of tests"},
         {"FILE", &file_, "The solution"},
         {"--language ID", &language_, "In place of the one that the file's ending implies"},
         {"--samples", &samples_, "Run only the samples"},
         {"-v,--verbose", &verbose_, "List every test"}});
  }

  ExitStatus run(Session& session) override {
    Problem problem = problem_options_.open(session, problem_);
    if (samples_) {
      settle_time_limit(session.engine(), problem);
      std::erase_if(problem.tests,
                    [](auto& test) { return test.visibility != Visibility::sample; });
      if (problem.tests.empty()) throw InputError("{} has no samples.", problem.id);
    }
    const Source source = read_source(file_);
    Testset testset(session.engine(), std::move(problem));
    const Result result = judge_source(session, testset, source);
    session.progress.clear();

    const std::vector<Localized> hints = habit_hints(source, result);
    if (session.json()) {
      Json json = json_of(result);
      for (const Localized& hint : hints) json["hints"].push_back(hint.in(session.locale()));
      session.print(json);
    } else {
      print_result(session.out, result, verbose_ ? Detail::tests : Detail::groups);
      print_hints(session.out, hints, session.locale());
    }
    if (result.verdict == Verdict::JE) return exit_fault;
    return result.verdict == Verdict::AC ? exit_done : exit_rejected;
  }

 private:
  Result judge_source(Session& session, Testset& testset, const Source& source) const {
    Engine& engine = testset.engine();
    const Languages& languages = engine.toolchain.languages();
    const Language& language = language_ ? languages.named(*language_) : languages.of_file(file_);
    try {
      session.progress.show("Compiling, and preparing the tests");
      Build build;
      engine.scheduler.for_each(2, [&](std::size_t job) {
        if (job == 0) build = engine.toolchain.compile(source, {.language = &language});
        if (job == 1) testset.make_ready();
      });
      std::size_t done = 0;
      const auto on_test = [&](const TestResult& test) {
        session.progress.show(fmt::format("Test {} of {}: {} {}", ++done,
                                          testset.problem().tests.size(), test.name,
                                          code_of(test.verdict)));
      };
      return testset.judge().judge(build, {.on_test = on_test});
    } catch (const Fault& fault) {
      return {.problem = testset.problem().id,
              .file = source.main,
              .language = language.name,
              .verdict = Verdict::JE,
              .message = fault.what()};
    }
  }

  std::string problem_;
  std::string file_;
  std::optional<std::string> language_;
  bool samples_ = false;
  bool verbose_ = false;
  ProblemOptions problem_options_;
};

}  // namespace

std::unique_ptr<Command> make_submit() { return std::make_unique<SubmitCommand>(); }

}  // namespace lampjudge
