#include "authoring/harden.hpp"

#include <nlohmann/json.hpp>

#include "authoring/addition.hpp"
#include "authoring/views.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/problem_options.hpp"
#include "grading/inbox.hpp"

namespace lampjudge {
namespace {

constexpr long long default_mutants = 300;

// Adds every program in and below the entry. It does not matter here whose each one is.
void add_programs(Toolchain& toolchain, const InboxEntry& entry, std::vector<Suspect>& suspects) {
  for (const InboxEntry& child : entry.children) add_programs(toolchain, child, suspects);
  const Language* language = toolchain.languages().find_for_file(entry.name);
  if (entry.is_folder || !entry.defect.empty() || language == nullptr || !language->is_offered())
    return;
  suspects.push_back({entry.name, toolchain.read({entry.path}, *language), language});
}

class HardenCommand : public Command {
 public:
  std::vector<Parameter> parameters() override {
    return problem_options_.after(
        {{"PROBLEM", &problem_, "A number or an id"},
         {"FILE", &files_, "Further programs to try: files, folders or zips"},
         {"--mutants N", &mutants_, "How many mutants to try at most (300)", 0, 1e5},
         {"--seed S", &seed_, "Another seed gives other mutants and inputs (1)"},
         problem_options_.generator(),
         {"--save", &save_, "Add the tests that are found to the problem"},
         {"--hidden", &hidden_, "With --save: add them as hidden tests"},
         {"-v,--verbose", &verbose_, "Also list the programs for which no failure was found"}});
  }

  ExitStatus run(Session& session) override {
    if (hidden_ && !save_) throw InputError("--hidden goes with --save.");
    if (!files_.empty()) session.require_sandbox("`harden` runs other people's code");
    Problem problem = problem_options_.open(session, problem_);
    if (save_) require_writable(problem.testdata_folder);
    for (const std::string& file : files_) session.keep_secret(real_path(file));
    Testset testset(session.engine(), std::move(problem));
    session.progress.show("Preparing the tests");
    testset.make_ready();

    const auto seed = static_cast<std::uint64_t>(seed_.value_or(1));
    std::vector<Suspect> suspects = draw_mutants(testset, mutants_.value_or(default_mutants), seed);
    for (const std::string& file : files_) add_given(session.engine(), file, suspects);
    const auto on_progress = [&](std::string_view step, std::size_t done, std::size_t all) {
      session.progress.show(fmt::format("{} {} of {}", step, done, all));
    };
    const Hardening hardening = harden(testset, suspects, {seed, on_progress});
    if (suspects.empty()) {
      throw InputError("there is no program to try. Name some, or ask for some --mutants.");
    }
    const std::vector<Addition> saved =
        save_ ? save_new_tests(testset, hardening, hidden_) : std::vector<Addition>();
    session.progress.clear();
    report(session, hardening, saved, testset.problem());
    return hardening.new_tests.empty() ? exit_done : exit_rejected;
  }

 private:
  static void add_given(Engine& engine, const std::string& path, std::vector<Suspect>& suspects) {
    if (!fs::is_directory(path) && !lowercase(path).ends_with(".zip")) {
      const Language& language = engine.toolchain.languages().of_file(path);
      return suspects.push_back({path, engine.toolchain.read({path}, language), &language});
    }
    const std::size_t before = suspects.size();
    add_programs(engine.toolchain, Inbox(path, engine.cache.scratch(), {}).top(), suspects);
    if (suspects.size() == before) throw InputError("{} holds no programs.", path);
  }

  void report(Session& session, const Hardening& hardening, const std::vector<Addition>& saved,
              const Problem& problem) const {
    if (session.json()) {
      Json json = json_of(hardening);
      json["saved"] = Json::array();
      for (const Addition& addition : saved) json["saved"].push_back(json_of(addition, problem));
      return session.print(json);
    }
    print_hardening(session.out, hardening, verbose_);
    if (hardening.new_tests.empty()) return;
    session.out.line();
    for (const Addition& addition : saved) {
      if (addition.status != Addition::Status::added) {
        print_addition(session.out, addition);
      } else {
        session.out.line({{"Added ", Style::good}, addition.test.name});
      }
    }
    session.out.paragraph(
        "", save_ ? "Run `verify`, as a new test may change what a wrong solution earns."
                  : "Together these stop every program that was missed. --save adds them.");
  }

  std::string problem_;
  std::vector<std::string> files_;
  std::optional<long long> mutants_;
  std::optional<long long> seed_;
  bool save_ = false;
  bool hidden_ = false;
  bool verbose_ = false;
  ProblemOptions problem_options_;
};

}  // namespace

std::unique_ptr<Command> make_harden() { return std::make_unique<HardenCommand>(); }

}  // namespace lampjudge
