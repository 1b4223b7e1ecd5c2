#include <nlohmann/json.hpp>

#include "authoring/views.hpp"
#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/problem_options.hpp"
#include "cli/typed_input.hpp"

namespace lampjudge {
namespace {

class AddTestCommand : public Command {
 public:
  std::vector<Parameter> parameters() override {
    return {{"PROBLEM", &problem_, tr("A number, an id, or a folder of tests")},
            {"FILE", &file_, tr("The input. By default it is read from stdin")},
            {"--name NAME", &name_, tr("The test's name. Students see that of a hidden test too")},
            {"--answer FILE", &answer_, tr("An answer to hold against the reference's")},
            {"--hidden", &hidden_, tr("Store it in hidden/, not in handwritten/")}};
  }

  ExitStatus run(Session& session) override {
    Problem problem = ProblemOptions().open_to_fill(session, problem_);
    const std::string file = file_.value_or("-");
    if (file == "-" && answer_ == "-") {
      throw InputError(tr("stdin cannot give both the input and the answer. Put one in a file."));
    }
    NewTest request{.input = read_typed(file, "input", session.locale()),
                    .input_source = typed_name(file),
                    .name = name_,
                    .hidden = hidden_};
    if (fs::is_regular_file(file) && !file.starts_with("/dev/")) {
      request.default_name = fs::path(file).stem();
    }
    if (answer_) {
      request.answer = read_typed(*answer_, "answer", session.locale());
      request.answer_source = typed_name(*answer_);
    }

    Testset testset(session.engine(), std::move(problem));
    session.progress.show(tr("Checking the test, and running the solutions on it"));
    const Addition addition = add_test(testset, request);
    session.progress.clear();
    if (session.json()) {
      session.print(json_of(addition, testset.problem()));
    } else {
      print_addition(session.out, addition);
    }
    return addition.status == Addition::Status::disputed ? exit_rejected : exit_done;
  }

 private:
  std::string problem_;
  std::optional<std::string> file_;
  std::optional<std::string> name_;
  std::optional<std::string> answer_;
  bool hidden_ = false;
};

}  // namespace

std::unique_ptr<Command> make_add_test() { return std::make_unique<AddTestCommand>(); }

}  // namespace lampjudge
