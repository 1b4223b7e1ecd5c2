#include "authoring/addition.hpp"

#include <sys/file.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "judging/author_program.hpp"
#include "judging/typed_file.hpp"
#include "problem/kit.hpp"

namespace lampjudge {
namespace {

constexpr std::size_t longest_test_name = 100;
constexpr Bytes largest_stored_test = 2 * kib;

// A name that every file system and shell takes as it is. It may be in any script.
bool is_test_name(std::string_view name) {
  const auto allowed = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '-' || byte == '_' || byte == '.' || byte >= 0x80;
  };
  return !name.empty() && name.size() <= longest_test_name && name[0] != '.' && name[0] != '-' &&
         printable(name) == name && std::all_of(name.begin(), name.end(), allowed);
}

std::string choose_name(const Problem& problem, const fs::path& folder, const NewTest& request) {
  std::set<std::string> taken;  // In lower case, as Windows and macOS would compare them.
  for (const fs::directory_entry& entry : list_folder(folder)) {
    taken.insert(lowercase(entry.path().stem().native()));
  }
  // The test 1 may be in the files in1.txt and ans1.txt.
  for (const Test& test : problem.tests) {
    const fs::path place = problem.testdata_folder / test.name;
    if (problem.origin != Origin::kit && place.parent_path() == folder)
      taken.insert(lowercase(place.filename().native()));
  }
  if (request.name) {
    std::string name = *request.name;
    if (name.ends_with(".in")) name.resize(name.size() - 3);
    if (!is_test_name(name)) {
      throw InputError(
          tr("\"{name}\" cannot name a test. Use letters, digits, - and _, up to {most} bytes.",
             clipped(printable(name), 40), longest_test_name));
    }
    if (!taken.contains(lowercase(name))) return name;
    throw InputError(
        tr("{folder} has a test named {name} already, which is left as it is. Choose another name.",
           shown(folder), name));
  }
  const std::string stem = is_test_name(request.default_name) ? request.default_name : "added";
  for (int number = 1;; ++number) {
    std::string name = request.hidden ? std::to_string(number)
                       : number == 1  ? stem
                                      : fmt::format("{}-{}", stem, number);
    if (!taken.contains(lowercase(name))) return name;
  }
}

Blob answer_for(Testset& testset, const Test& test, const NewTest& request) {
  if (request.answer) require_test_text(*request.answer, request.answer_source);
  if (!testset.problem().reference.empty()) return testset.solve(test);
  if (request.answer) return testset.validate_answer(test, *request.answer, request.answer_source);
  throw InputError(
      tr("{problem} comes with no reference solution to compute the answer. Give it with --answer "
         "FILE.",
         testset.problem().id));
}

void check_given_answer(Testset& testset, const Test& test, const NewTest& request) {
  if (!request.answer || testset.problem().reference.empty()) return;
  const Check check = testset.check_typed_answer(test, *request.answer);
  if (check.verdict != Verdict::AC) {
    throw InputError(tr("{where}: {reason}.", request.answer_source, check.message));
  }
}

Trial try_on(Testset& testset, const Solution& solution, const Test& test) {
  const Problem& problem = testset.problem();
  const Build build = compile_author_program(testset.engine(), solution.file, problem);
  TestResult result{.verdict = Verdict::CE, .message = build.failure};
  if (build.succeeded) {
    Limits limits = problem.limits;
    limits.output = std::max(limits.output, 2 * test.answer.size());
    result = testset.judge().attempt(Runner(testset.engine(), build, limits), test).result;
  }
  const auto permits = [&](const Expectation& declared) {
    return !declared.covers(test.name, test.group) || is_among(result.verdict, declared.permitted);
  };
  return {solution.name, result.verdict, result.message,
          std::ranges::all_of(solution.expectations, permits)};
}

std::vector<Trial> try_all(Testset& testset, const Test& test, bool wrong) {
  std::vector<const Solution*> chosen;
  for (const Solution& solution : testset.problem().solutions) {
    if (solution.is_wrong() == wrong && (wrong || solution.passes(test.group))) {
      chosen.push_back(&solution);
    }
  }
  std::vector<Trial> trials(chosen.size());
  testset.engine().scheduler.for_each(
      chosen.size(), [&](std::size_t i) { trials[i] = try_on(testset, *chosen[i], test); });
  return trials;
}

bool has_input(Testset& testset, const Test& listed, const std::string& input_hash) {
  if (!listed.pinned.input_hash.empty()) return listed.pinned.input_hash == input_hash;
  try {
    const Blob text = listed.recipe ? testset.generator().generate(*listed.recipe)
                                    : Blob::of_file(listed.input_file);
    return hash_of(testset.validate(text, listed.name).input) == input_hash;
  } catch (const InputError&) {
    return false;  // An invalid test equals no valid one, and `verify` reports it.
  }
}

// Looks at the folder as it is now, which may hold more than the testset knows of.
std::optional<std::string> find_duplicate(Testset& testset, const Test& test) {
  const fs::path& folder = testset.problem().folder;
  const std::string input_hash = hash_of(test.input);
  const Problem problem = testset.problem().origin == Origin::kit
                              ? Kit(folder.parent_path().parent_path()).read(folder.filename())
                              : testset.problem();
  for (const Test& listed : problem.tests) {
    if (has_input(testset, listed, input_hash)) return listed.name;
  }
  return std::nullopt;
}

// A kit that was copied out of its repository has lost the rule that keeps these from git.
void make_hidden_folder(const Problem& problem) {
  const fs::path folder = problem.testdata_folder / "hidden";
  if (!fs::exists(folder)) static_cast<void>(create_file(folder / ".gitignore", "*\n"));
}

// In a plain folder it joins a group if it can, since a new group would change every score.
fs::path folder_for_new_test(const Problem& problem, bool hidden) {
  require_room_for_tests(problem);
  if (hidden) return problem.testdata_folder / "hidden";
  if (problem.origin == Origin::kit) return problem.testdata_folder / "handwritten";
  const auto is_visible = [](const Test& test) { return test.visibility == Visibility::visible; };
  const auto last = std::find_if(problem.tests.rbegin(), problem.tests.rend(), is_visible);
  if (last == problem.tests.rend() || last->group == "tests") return problem.testdata_folder;
  return problem.testdata_folder / last->group;
}

// The input goes first: alone, it is already a whole test.
void store_test(Test& test, const fs::path& folder, const std::string& name, bool with_answer) {
  const auto create = [](const fs::path& path, const Blob& text) {
    if (!create_file(path, text.text())) throw InputError("{} exists already.", shown(path));
    return path;
  };
  test.name = folder.filename() / name;
  test.input_file = create(folder / (name + ".in"), test.input);
  try {
    if (with_answer) test.answer_file = create(folder / (name + ".ans"), test.answer);
  } catch (...) {
    fs::remove(test.input_file);
    throw;
  }
}

}  // namespace

void require_room_for_tests(const Problem& problem) {
  if (problem.origin == Origin::other_format || !problem.archive.empty()) {
    throw InputError(tr(
        "tests can be added only to a kit's problem or a plain folder, and {problem} is neither.",
        problem.handle()));
  }
}

Addition add_test(Testset& testset, const NewTest& request) {
  const Problem& problem = testset.problem();
  const fs::path folder = folder_for_new_test(problem, request.hidden);
  require_writable(folder);
  choose_name(problem, folder, request);  // Refuses a bad one before the slow steps.

  Addition addition{.test = testset.validate(request.input, request.input_source)};
  Test& test = addition.test;
  if (!problem.validator && evenly_spaced(test.input).size() == 0) {
    throw InputError(tr("{file} is empty.", request.input_source));
  }
  test.answer = answer_for(testset, test, request);
  addition.right_solutions = try_all(testset, test, false);
  const bool disputed =
      std::any_of(addition.right_solutions.begin(), addition.right_solutions.end(),
                  [](const Trial& trial) { return !trial.as_declared; });
  if (disputed && !request.keep_disputed) {
    addition.status = Addition::Status::disputed;
    return addition;
  }
  if (!disputed) check_given_answer(testset, test, request);
  if (request.try_wrong_solutions) addition.wrong_solutions = try_all(testset, test, true);

  // Where the file system cannot lock, create_file still overwrites nothing.
  const Descriptor lock = open_file(problem.folder);
  flock(lock.get(), LOCK_EX);
  if (const auto duplicate = find_duplicate(testset, test)) {
    addition.status = Addition::Status::duplicate;
    test.name = *duplicate;
    return addition;
  }
  if (request.recipe && problem.origin == Origin::kit && !request.hidden && !disputed &&
      test.input.size() + test.answer.size() > largest_stored_test) {
    test.recipe = request.recipe;
    store_recipe(problem, test, request.default_name);
    return addition;
  }
  if (request.hidden) {
    make_hidden_folder(problem);
    test.visibility = Visibility::hidden;
  }
  const std::string name = choose_name(problem, folder, request);
  store_test(test, folder, name, !disputed);
  if (problem.origin != Origin::kit) {
    const bool is_on_top = folder == problem.testdata_folder;
    test.group = is_on_top ? "tests" : folder.filename();
    if (is_on_top) test.name = name;
  }
  return addition;
}

bool is_added_test(const Problem& problem, const Test& test) {
  const fs::path folder = fs::path(test.input_file).parent_path();
  return problem.origin == Origin::kit && (folder == problem.testdata_folder / "handwritten" ||
                                           folder == problem.testdata_folder / "hidden");
}

void change_test(const Problem& problem, const Test& test, TestChange change) {
  const fs::path input = test.input_file;
  const fs::path folder =
      problem.testdata_folder / (change == TestChange::show   ? "handwritten"
                                 : change == TestChange::hide ? "hidden"
                                                              : "hidden/.withdrawn");
  if (folder == input.parent_path()) return;
  require_writable(folder);
  require_writable(input.parent_path());
  const Descriptor lock = open_file(problem.folder);
  flock(lock.get(), LOCK_EX);
  const bool has_answer = !test.answer_file.empty();
  Test copy{.input = Blob::of_file(input),
            .answer = has_answer ? Blob::of_file(test.answer_file) : Blob()};
  if (change != TestChange::show) make_hidden_folder(problem);
  store_test(copy, folder, choose_name(problem, folder, {.default_name = input.stem()}),
             has_answer);
  // An answer without its input would break the problem.
  for (const fs::path& file : list_folder(input.parent_path())) {
    const std::string ending = lowercase(file.extension().native());
    if (file.stem() == input.stem() && (ending == ".ans" || ending == ".out")) fs::remove(file);
  }
  fs::remove(input);
}

void require_writable(const fs::path& folder) {
  if (is_writable(folder)) return;
  throw InputError(
      "cannot write in {}: the kit is read-only. Work in a kit of your own: copy problems/, "
      "solutions/ and testdata/ to a folder, or run `new ID` in an empty one.",
      shown(folder));
}

}  // namespace lampjudge
