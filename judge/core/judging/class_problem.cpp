#include "judging/class_problem.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "judging/author_program.hpp"
#include "judging/format.hpp"
#include "judging/score.hpp"

namespace lampjudge {
namespace {

// Git ignores hidden tests, so a fresh clone or a handout would give a whole class too low a score.
void require_tests_for_all_points(const Problem& problem) {
  const std::vector<Group> groups = untested_groups(problem);
  if (groups.empty()) return;
  throw InputError(
      "the group {} of {} has no tests beyond the samples, so nobody could earn its {} points. If "
      "its tests are hidden ones, copy them into {}.",
      groups[0].name, problem.id, groups[0].points, shown(problem.testdata_folder / "hidden"));
}

// Without the headers that come with the judge, but with the limits, which are the problem's.
std::string checker_key(const Problem& problem) {
  if (!problem.checker) return "";
  Source source = author_source(*problem.checker, problem);
  std::erase_if(source.files, [](const auto& file) {
    return is_supplied_by_judge(file.first) && fs::path(file.first).stem() != "limits";
  });
  return source.hash();
}

// The bindings stop the build if a rule is added and left out here.
std::string test_key(const Test& test) {
  const auto& [comparison, checker_flags, validator_flags, score, whole, time, memory] = test.rules;
  const auto& [case_sensitive, space_sensitive, absolute, relative, by_line] = comparison;
  return fmt::format("{} {} {} {} {} {} {} {} {} {} {} {} {} {}", test.group,
                     test.hashes.input_hash, test.hashes.answer_hash,
                     test.visibility == Visibility::sample, case_sensitive, space_sensitive,
                     absolute.value_or(-1), relative.value_or(-1), hash_of_texts(checker_flags),
                     score, by_line, whole, time.value_or(Duration{}).count(), memory.value_or(0));
}

std::string group_key(const Group& group) {
  const auto& [name, points, parent, aggregation, acceptance, most, if_rejected, stops, ignored,
               before] = group;
  return fmt::format("group {} {} {} {} {} {} {} {} {} {}", name, points, parent,
                     static_cast<int>(aggregation), static_cast<int>(acceptance), most.value_or(-1),
                     if_rejected, stops, ignored, hash_of_texts(before));
}

}  // namespace

std::unique_ptr<Testset> ready_for_class(Engine& engine, Problem problem,
                                         const PrivateTests& private_tests) {
  hide_secret_tests(problem);
  auto testset = std::make_unique<Testset>(engine, std::move(problem));
  testset->make_ready();
  require_tests_for_all_points(testset->problem());
  testset->add_tests(draw_private_tests(*testset, private_tests));
  return testset;
}

bool is_all_public(const Problem& ready) {
  return std::ranges::count(ready.tests, Visibility::hidden, &Test::visibility) == 0;
}

std::string verdict_key(const Problem& ready) {
  const auto& [time, memory, output, same_time_for_all, files] = ready.limits;
  const Limits for_checker = ready.checker_limits.value_or(Limits{});
  std::vector<std::string> parts{
      "checker " + checker_key(ready), ready.format ? ready.format->key() : "",
      group_key(ready.root), "languages " + hash_of_texts(ready.languages),
      fmt::format("limits {} {} {} {} {} {} {}", time.count(), memory, output, same_time_for_all,
                  for_checker.time.count(), for_checker.memory, ready.full_score)};
  if (files.any()) parts.push_back("files " + files.input + '/' + files.output);
  if (ready.tolerance) parts.push_back(fmt::format("tolerance {}", *ready.tolerance));
  for (const Test& test : ready.tests) parts.push_back(test_key(test));
  for (const Group& group : ready.groups) parts.push_back(group_key(group));
  // Hiding or renaming a test moves it in the list.
  std::ranges::sort(parts);
  return hash_of_texts(parts);
}

}  // namespace lampjudge
