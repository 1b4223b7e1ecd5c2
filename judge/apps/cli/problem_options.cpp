#include "cli/problem_options.hpp"

#include <iomanip>
#include <sstream>

#include "base/error.hpp"
#include "problem/plain_folder.hpp"

namespace lampjudge {
namespace {

// "gen.cpp -n 5" is a file and its arguments, unless a file has that very name.
ProgramFile given_generator(const std::string& command) {
  std::error_code unreadable;
  if (fs::exists(command, unreadable)) return program_in_file(command);
  std::istringstream words(command);
  std::string word;
  words >> std::quoted(word);
  ProgramFile generator = program_in_file(word);
  while (words >> std::quoted(word)) generator.arguments.push_back(word);
  return generator;
}

void set_named_files(Problem& problem, const std::string& name) {
  if (problem.origin == Origin::kit || problem.format) {
    throw InputError(tr(
        "--io is for a folder of tests. {problem} says itself what a solution reads.", problem.id));
  }
  const std::optional<NamedFiles> files = files_named(name);
  if (!files) {
    throw InputError(
        tr("--io takes a name such as lamps, for lamps.in and lamps.out, or two files such as "
           "input.txt,output.txt, not \"{found}\".",
           name));
  }
  problem.limits.files = *files;
}

void set_scoring(Problem& problem, const std::string& unit) {
  if (unit != "tests" && unit != "groups")
    throw InputError(tr("--score must be tests or groups, not \"{found}\".", unit));
  if (problem.origin != Origin::plain_folder) {
    throw InputError(
        tr("--score is for a plain folder of tests. {problem} has its own points.", problem.id));
  }
  if (unit == "tests") score_each_test(problem);
}

void set_tolerance(Problem& problem, const std::string& text) {
  const std::optional<double> tolerance = parse_real(text);
  if (!tolerance || *tolerance < 0)
    throw InputError(tr("--tolerance must be a number such as 1e-6, not \"{found}\".", text));
  if (*tolerance >= 1) {
    throw InputError(
        tr("--tolerance {value} would let 0 pass for any number, since it is also a relative "
           "error. Give one below 1, such as 1e-6.",
           text));
  }
  if (problem.checker) {
    throw InputError(tr("--tolerance has no effect beside the checker {file}.",
                        problem.shown_file(problem.checker->path)));
  }
  problem.tolerance = tolerance;
}

}  // namespace

std::vector<Parameter> ProblemOptions::after(std::vector<Parameter> parameters) {
  parameters.insert(
      parameters.end(),
      {{"--time-limit SECONDS", &time_limit_, tr("In place of the problem's"), 0.001, 3600},
       {"--memory-limit MIB", &memory_limit_, tr("In place of the problem's"), 1, 65536},
       {"--io NAME", &io_, tr("The solution reads NAME.in and writes NAME.out")},
       {"--score tests|groups", &score_, tr("For a plain folder: what earns points (groups)")},
       {"--checker FILE", &checker_, tr("For a plain folder: a testlib checker")},
       {"--tolerance ERROR", &tolerance_,
        tr("For a plain folder: the absolute or relative error that a number may have")}});
  return parameters;
}

Parameter ProblemOptions::generator() {
  return {"--generator FILE", &generator_,
          tr("For a folder or a package: a program that takes a seed and prints an input")};
}

void ProblemOptions::apply(Problem& problem) const {
  if (time_limit_) problem.limits.time = from_seconds(*time_limit_);
  if (memory_limit_) problem.limits.memory = *memory_limit_ * mib;
  if (time_limit_) problem.time_limit = TimeLimit::given;
  for (Test& test : problem.tests) {
    if (time_limit_) test.rules.time.reset();
    if (memory_limit_) test.rules.memory.reset();
  }
  if (time_limit_ && !problem.unread_limits.empty()) {
    problem.caveats.push_back(problem.shown_file(std::exchange(problem.unread_limits, {})) +
                              " is not read.");
  }
  if (io_) set_named_files(problem, *io_);
  if (score_) set_scoring(problem, *score_);
  if ((checker_ || tolerance_) && problem.origin != Origin::plain_folder) {
    throw InputError(tr(
        "{option} is for a plain folder of tests. {problem} says itself how outputs are checked.",
        checker_ ? "--checker" : "--tolerance", problem.id));
  }
  if (checker_ && tolerance_) throw InputError(tr("give --checker or --tolerance, not both."));
  if (generator_ && problem.origin == Origin::kit) {
    throw InputError(tr("--generator is for a plain folder or a package. In a kit, it is {file}.",
                        shown(problem.folder / "generator.cpp")));
  }
  if (checker_) problem.checker = program_in_file(*checker_);
  if (checker_) problem.unread_checker.clear();
  if (tolerance_) set_tolerance(problem, *tolerance_);
  if (generator_) problem.generator = given_generator(*generator_);
}

Problem ProblemOptions::open_to_fill(Session& session, const std::string& name) const {
  std::error_code unreadable;
  const bool is_new = name.empty() || (fs::is_directory(name, unreadable) && fs::is_empty(name));
  if (!is_new) return open(session, name);
  const std::optional<Kit> kit = session.find_kit();
  if (!name.empty() && kit && kit->find(name)) return open(session, name);
  Problem problem = empty_plain_problem(name.empty() ? fs::path() : fs::canonical(name));
  apply(problem);
  return problem;
}

Problem ProblemOptions::open(Session& session, const std::string& name) const {
  return session.adjusted_problem(name, [this](Problem& problem) { apply(problem); });
}

}  // namespace lampjudge
