#include <nlohmann/json.hpp>

#include "authoring/addition.hpp"
#include "authoring/new_problem.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/session.hpp"

namespace lampjudge {
namespace {

class NewCommand : public Command {
 public:
  std::vector<Parameter> parameters() override {
    return {{"ID", &id_, "Such as pair-sum, or 12-pair-sum to choose its number too"},
            {"--language ID", &language_, "Of its programs: cpp (the default) or python"}};
  }

  ExitStatus run(Session& session) override {
    const fs::path root = choose_root(session);
    const NewProblem made = new_problem(root, id_, session.locale(), language_.value_or("cpp"));
    const Problem problem = Kit(root).describe(made.folder_name);
    if (session.json()) {
      session.print({{"format", 1},
                     {"problem", problem.id},
                     {"number", *problem.number},
                     {"kit", root},
                     {"files", made.files}});
      return exit_done;
    }
    session.out.line(
        {{fmt::format("Made problem {}, {}", *problem.number, problem.id), Style::good},
         ". It adds up numbers, until you edit it:"});
    for (const fs::path& file : made.files) session.out.line({"  " + shown(file)});
    session.out.line({"After each change, run:"});
    session.out.line({{"  " + session.invocation() + " verify " + problem.handle(), Style::bold}});
    return exit_done;
  }

 private:
  // --kit may name a folder that is no kit yet, and an empty working folder becomes one.
  static fs::path choose_root(const Session& session) {
    if (session.kit_option()) return real_path(*session.kit_option());
    fs::path here = fs::current_path();
    const std::optional<Kit> above = Kit::above(here);
    for (const char* top : {"problems", "solutions", "testdata"}) {
      if (above && is_inside(here, above->root() / top)) return above->root();
    }
    return list_folder(here).empty() ? here : session.kit().root();
  }

  std::string id_;
  std::optional<std::string> language_;
};

}  // namespace

std::unique_ptr<Command> make_new() { return std::make_unique<NewCommand>(); }

}  // namespace lampjudge
