#include "problem/plain_folder.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "problem/test_files.hpp"
#include "problem/test_pairs.hpp"

namespace lampjudge {
namespace {

constexpr Bytes largest_program_file = 16 * mib;

bool is_program_named(const fs::path& file, const std::set<std::string>& stems) {
  static const std::set<std::string> endings{".c",    ".cc",  ".cpp", ".cxx", ".go",
                                             ".java", ".pas", ".py",  ".rs"};
  return stems.contains(lowercase(file.stem().native())) &&
         endings.contains(lowercase(file.extension().native()));
}

// People also call their stress-testing scripts check.py, so the name alone is not enough.
void adopt_checker(Problem& problem, const fs::path& file) {
  const std::string text = read_file(file, largest_program_file);
  const bool is_for_cms = file.parent_path().filename() == "check";  // It swaps two arguments.
  if (problem.checker || is_for_cms ||
      (text.find("testlib.h") == std::string::npos &&
       text.find("<lampjudge/checker") == std::string::npos)) {
    problem.unread_checker = file;
  } else {
    problem.checker = program_in_file(file);
  }
}

// A Polygon package keeps its limits and its checker beside the folder of tests.
std::vector<fs::path> files_that_bear_on(const fs::path& folder) {
  std::vector<fs::path> files = files_below(folder);
  const fs::path package = folder.parent_path();
  std::error_code unreadable;
  if (!folder.native().ends_with("tests") || !fs::exists(package / "problem.xml", unreadable))
    return files;
  for (const char* name : {"problem.xml", "check.cpp", "files/interactor.cpp"}) {
    if (fs::exists(package / name, unreadable)) files.push_back(package / name);
  }
  return files;
}

// Whatever else may decide a verdict.
void heed_other_files(Problem& problem) {
  // Of Polygon, Library Checker, CMS, UOJ, DMOJ, SYZOJ and Vijos.
  static const std::set<std::string> settings{"problem.xml",  "info.toml", "task.yaml",
                                              "problem.conf", "init.yml",  "data.yml",
                                              "config.ini"};
  for (const fs::path& file : files_that_bear_on(problem.folder)) {
    const std::string name = lowercase(file.filename().native());
    if (name == "problem.xml" && is_inside(file, problem.folder)) {
      throw InputError(
          tr("{file} belongs to a Polygon package, and is not read. Name the package's "
             "tests folder, and give --time-limit and --memory-limit.",
             shown(file)));
    }
    if (is_program_named(file, {"interactor", "manager"})) {
      throw InputError(tr("{file} makes the problem interactive, and only an ICPC package can be.",
                          shown(file)));
    }
    const bool is_misnamed = name.starts_with("config.y") && file.filename() != "config.yml";
    if (settings.contains(name) || is_misnamed) problem.unread_limits = file;
    if (is_program_named(file, {"checker", "check", "chk", "spj"})) adopt_checker(problem, file);
  }
}

}  // namespace

Problem empty_plain_problem(const fs::path& folder) {
  return {.origin = Origin::plain_folder,
          .id = folder.filename(),
          .title = {folder.filename()},
          .folder = folder,
          .testdata_folder = folder,
          .groups = {{"tests", 100}}};
}

Problem read_plain_folder(const fs::path& folder) {
  Problem problem = empty_plain_problem(fs::canonical(folder));
  problem.groups.clear();
  heed_other_files(problem);
  pair_tests(problem);

  // The folder may itself be hidden/ or secret/.
  const Visibility least = std::max(visibility_of(problem.id + '/'), Visibility::visible);
  std::set<std::string> scored;
  std::vector<std::string> empty_answers;
  for (Test& test : problem.tests) {
    std::error_code unreadable;
    if (fs::file_size(test.answer_file, unreadable) == 0) {
      empty_answers.push_back(fs::path(test.answer_file).lexically_relative(problem.folder));
    }
    const std::size_t slash = test.name.find('/');
    test.group = slash == std::string::npos ? "tests" : test.name.substr(0, slash);
    if (problem.find_group(test.group) == nullptr) problem.groups.push_back({test.group});
    if (test.visibility == Visibility::sample) continue;
    test.visibility = std::max(test.visibility, least);
    scored.insert(test.group);
  }
  // Samples earn points only where there is nothing else.
  const auto shares = static_cast<double>(scored.empty() ? problem.groups.size() : scored.size());
  for (Group& group : problem.groups) {
    if (scored.empty() || scored.contains(group.name)) group.points = 100 / shares;
  }
  // Some problems do have such answers, so it cannot be an error.
  if (!empty_answers.empty()) {
    problem.caveats.push_back(
        "an empty answer file asks for no output at all: " + listed(empty_answers, 3) + '.');
  }
  return problem;
}

void score_each_test(Problem& problem) {
  std::map<std::string, double> counts;
  problem.full_score = 0;
  for (Test& test : problem.tests) {
    test.rules.score = problem.find_group(test.group)->points > 0 ? 1 : 0;
    counts[test.group] += test.rules.score;
    problem.full_score += test.rules.score;
  }
  problem.full_score = std::max(problem.full_score, 1.0);
  for (Group& group : problem.groups) {
    group.points = 100 * counts[group.name] / problem.full_score;
    group.aggregation = Aggregation::sum;
    group.stops_at_failure = false;
  }
}

ProgramFile program_in_file(const fs::path& file) {
  // A program that includes the judge's header stays resident, as in a kit.
  const bool one_shot =
      read_file(file, largest_program_file).find("<lampjudge/") == std::string::npos;
  const fs::path path = fs::absolute(file);
  return {.path = path, .root = path.parent_path(), .one_shot = one_shot, .sees_library = true};
}

bool is_plain_file_name(std::string_view name) {
  return !name.empty() && name.size() <= 200 && name[0] != '.' && printable(name) == name &&
         name.find_first_of("/\n\t") == std::string_view::npos;
}

std::optional<NamedFiles> files_named(const std::string& name) {
  if (const std::vector<std::string_view> pair = split(name, ','); pair.size() > 1) {
    const NamedFiles files{std::string(trimmed(pair[0])), std::string(trimmed(pair[1]))};
    const bool is_valid = pair.size() == 2 && files.input != files.output &&
                          is_plain_file_name(files.input) && is_plain_file_name(files.output);
    return is_valid ? std::optional(files) : std::nullopt;
  }
  if (!is_plain_file_name(name) || name.ends_with(".in") || name.ends_with(".out") ||
      name.ends_with(".txt"))
    return std::nullopt;
  return NamedFiles{name + ".in", name + ".out"};
}

}  // namespace lampjudge
