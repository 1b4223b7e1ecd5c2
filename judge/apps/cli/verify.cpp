// `verify`, and the short form of it that runs when no command is named.

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "authoring/views.hpp"
#include "cli/commands.hpp"
#include "cli/problem_options.hpp"

namespace lampjudge {
namespace {

ExitStatus verify_all(Session& session, std::vector<Problem> problems, const VerifyOptions& options,
                      bool with_matrix = false) {
  Engine& engine = session.engine();
  std::vector<Verification> verifications(problems.size());
  engine.scheduler.for_each(problems.size(), [&](std::size_t i) {
    session.progress.show(tr("Building and running {problem} ({done} of {all})", problems[i].id,
                             i + 1, problems.size()));
    Testset testset(engine, std::move(problems[i]));
    verifications[i] = verify(testset, options);
  });
  session.progress.clear();

  bool ok = true;
  for (const Verification& verification : verifications) {
    ok = ok && verification.failures.empty();
    if (session.json() || options.pair_only) continue;
    print_solutions(session.out, verification);
    if (with_matrix) print_catch_matrix(session.out, verification);
  }
  if (session.json()) {
    session.print(json_of(verifications));
  } else {
    print_summary(session.out, verifications);
  }
  return ok ? exit_done : exit_rejected;
}

class VerifyCommand : public Command {
 public:
  std::vector<Parameter> parameters() override {
    return problem_options_.after(
        {{"PROBLEM", &names_, "By default, all the kit's problems"},
         {"-v,--verbose", &verbose_, "Show which tests catch what, even for several problems"},
         {"--pin", &pin_, "Write the generated tests' hashes into generated.json"}});
  }

  ExitStatus run(Session& session) override {
    std::vector<Problem> problems =
        session.problems(names_, [this](Problem& problem) { problem_options_.apply(problem); });
    const bool with_matrix = verbose_ || problems.size() == 1;
    return verify_all(session, std::move(problems), {.pin = pin_}, with_matrix);
  }

 private:
  std::vector<std::string> names_;
  bool verbose_ = false;
  bool pin_ = false;
  ProblemOptions problem_options_;
};

class TourCommand : public Command {
 public:
  ExitStatus run(Session& session) override {
    std::vector<Problem> problems = session.problems({});
    const auto is_extra = [](const Problem& problem) { return problem.extra; };
    if (!std::all_of(problems.begin(), problems.end(), is_extra)) std::erase_if(problems, is_extra);
    const std::string handle = problems[0].handle();
    const std::string file = problems[0].id + ".cpp";
    const ExitStatus status = verify_all(session, std::move(problems), {.pair_only = true});
    if (session.json() || status != exit_done) return status;

    const std::string start = "  " + session.invocation();
    session.out.line();
    session.out.table({{tr("Try next:")},
                       {{start + " show " + handle, Style::bold}, tr("read a problem")},
                       {{start + " start " + handle, Style::bold}, tr("get a file to edit")},
                       {{start + " submit " + handle + ' ' + file, Style::bold}, tr("judge it")}},
                      "ll");
    return status;
  }
};

}  // namespace

std::unique_ptr<Command> make_verify() { return std::make_unique<VerifyCommand>(); }
std::unique_ptr<Command> make_tour() { return std::make_unique<TourCommand>(); }

}  // namespace lampjudge
