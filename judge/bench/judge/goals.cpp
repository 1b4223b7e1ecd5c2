// The four speed goals, each against its baseline in the same run.

#include <fmt/core.h>

#include "bench/judge/workbench.hpp"

namespace lampjudge {
namespace {

constexpr int few_tests = 50;
constexpr int many_tests = 2050;

void print_goal(std::string_view work, double ours, double baseline, double goal) {
  fmt::print("{:<36}{:>10}{:>10}{:>7.2f}x{:>7.2f}x  {}\n", work, show_seconds(ours),
             show_seconds(baseline), baseline / ours, goal,
             baseline / ours >= goal ? "met" : "MISSED");
  std::fflush(stdout);
}

void measure_edit(Workbench& bench) {
  const auto edit_and_submit = [&] {
    bench.write_solution("mine.cpp");
    return bench.judge({"submit", "few", "mine.cpp"}).seconds;
  };
  const auto baseline = [&] {
    return bench.compile_plainly("mine.cpp") + bench.spawn_plainly("few", few_tests);
  };
  edit_and_submit();
  const std::vector<double> times = medians(11, {edit_and_submit, baseline});
  print_goal("Edit, then verdict on 50 tests", times[0], times[1], 4);
}

// The cost of one more is the difference between a long run and a short one.
void measure_runs(Workbench& bench) {
  const auto one_more = [&](const Words& small, const Words& large) {
    return [=, &bench] {
      return (bench.judge(large).seconds - bench.judge(small).seconds) / (many_tests - few_tests);
    };
  };
  const auto diff = [](int count) {
    return Words{"diff", "5", "--seed", "1", "--count", std::to_string(count)};
  };
  bench.judge(diff(1));
  const std::vector<double> times =
      medians(7, {[&] { return bench.spawn_plainly("many", 1000) / 1000; },
                  one_more({"submit", "few", "mine.cpp"}, {"submit", "many", "mine.cpp"}),
                  one_more(diff(few_tests), diff(many_tests))});
  print_goal("One more test", times[1], times[0], 3);
  print_goal("One more diff case on problem 5", times[2], times[0], 1 / 0.55);
}

void measure_grading(Workbench& bench) {
  const auto file_of = [](int student) { return fmt::format("class/student{}/main.cpp", student); };
  const auto grade = [&] {
    fs::remove_all("grades");
    for (int student = 0; student < class_size; ++student) bench.write_solution(file_of(student));
    return bench.judge({"grade", "class", "--problem", "few", "--out", "grades"}).seconds;
  };
  const auto grade_cold = [&] {
    bench.empty_cache();
    return grade();
  };
  const std::vector<double> times = medians(3, {grade_cold, grade});
  double baseline = 0;
  for (int student = 0; student < class_size; ++student) {
    baseline += bench.compile_plainly(file_of(student)) + bench.spawn_plainly("few", few_tests);
  }
  print_goal("Grade 30 students on 50 tests", times[1], baseline, 5);
  print_goal("  the same with an empty cache", times[0], baseline, 5);
}

}  // namespace

void measure_goals(Workbench& bench) {
  fmt::print("{:<36}{:>10}{:>10}{:>8}{:>8}\n", "work", "lampjudge", "baseline", "ratio", "goal");
  bench.write_tests("few", few_tests);
  bench.write_tests("many", many_tests);
  measure_edit(bench);
  measure_runs(bench);
  measure_grading(bench);
}

}  // namespace lampjudge
