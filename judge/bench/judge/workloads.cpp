// Failures with their explanations, other judges' folders and whole classes, small and large. The
// problems' own programs are built beforehand.

#include <fmt/core.h>

#include "base/text.hpp"
#include "bench/judge/programs.hpp"
#include "bench/judge/workbench.hpp"

namespace lampjudge {
namespace {

void time_once(Workbench& bench, const std::string& label, const Words& arguments, int status = 0) {
  const Timing timing = bench.judge(arguments, {.status = status, .watch = true});
  fmt::print("{:<52}{:>14}{:>10}{:>8} MiB\n", label, show_seconds(timing.seconds_to_output),
             show_seconds(timing.seconds), timing.own_memory / mib);
  std::fflush(stdout);
}

void time_failures(Workbench& bench) {
  using namespace programs;
  struct Failure {
    std::string name;
    std::string file;
    std::string text;
  };
  const std::string cpp = four_headers + cpp_body;
  write_files(".", {{"a.cpp", cpp}, {"Main.java", java}});
  bench.judge({"submit", "5", "no_carry"}, {.status = 1});
  for (int edit = 0; edit < 2; ++edit) {
    write_files(".", {{"a.cpp", cpp + std::to_string(edit)},
                      {"Main.java", java + " " + std::to_string(edit)}});
    for (const char* file : {"a.cpp", "Main.java"})
      bench.judge({"diff", "5", file, "--count", "9"});
  }
  for (const Failure& failure : std::vector<Failure>{
           {"C++, wrong", "a.cpp", replaced(cpp, "i ? press", "i > 1 ? press")},
           {"C++, crashes", "a.cpp", replaced(cpp, "found[counts[0]][i]", "found.at(i)[i]")},
           {"C++, hangs", "a.cpp", replaced(cpp, "++first", "first |= 1")},
           {"Python, wrong", "a.py", replaced(python, "min(found", "max(found")},
           {"Python, crashes", "a.py", replaced(python, "press.pop()", "press.pop(n + 2)")},
           {"Java, wrong", "Main.java", replaced(java, "total < fewest", "total > fewest")},
           {"Java, crashes", "Main.java", replaced(java, "n + 2]", "n + 1]")}}) {
    write_file(failure.file, failure.text);
    time_once(bench, "submit 5: " + failure.name, {"submit", "5", failure.file}, 1);
  }
  bench.write_tests("plain", 50);
  write_file("a.cpp", replaced(cpp, "first < 2", "first < 1"));
  time_once(bench, "submit to a plain folder: C++, wrong", {"submit", "plain", "a.cpp"}, 1);
  time_once(bench, "the same with --debug", {"submit", "plain", "a.cpp", "--debug"}, 1);
  write_file("a.py", replaced(python, "(0, 1)", "(0,)"));
  time_once(bench, "submit to a plain folder: Python, wrong", {"submit", "plain", "a.py"}, 1);
}

void time_folders(Workbench& bench, int count) {
  const std::string name = fmt::format("tests{}", count);
  const auto label = [&](const char* what) { return fmt::format("{}, {} tests", what, count); };
  bench.write_tests(name, count, ".out");
  write_files(".", {{"a.c", programs::c},
                    {"files.c", replaced(programs::c, "int main(void) {",
                                         "int main(void) { freopen(\"row.in\", \"r\", stdin);"
                                         " freopen(\"row.out\", \"w\", stdout);")}});
  time_once(bench, label("submit --io"), {"submit", name, "files.c", "--io", "row"});

  std::string config = "time: 1s\nmemory: 256m\nsubtasks:\n- score: 100\n  type: min\n  cases:\n";
  for (int test = 1; test <= count; ++test) {
    config += fmt::format("  - {{input: {0}.in, output: {0}.out}}\n", test);
    for (const char* side : {"in", "out"}) {
      write_file(fmt::format("paired-{}/{}put/{}put{}.txt", name, side, side, test),
                 read_file(fmt::format("{}/{}.{}", name, test, side)));
    }
  }
  time_once(bench, label("submit to input/ and output/"), {"submit", "paired-" + name, "a.c"});
  write_file(name + "/config.yaml", config);
  time_once(bench, label("submit to a Hydro folder"), {"submit", name, "a.c"});
}

void time_library(Workbench& bench, int count) {
  const std::string folder = fmt::format("library{}", count);
  for (int header = 0; header < count; ++header) {
    write_file(fmt::format("{}/part{}/{}.h", folder, header % 20, header),
               fmt::format("enum {{ value{} }};\n", header));
  }
  write_file("uses.c", "#include <part0/0.h>\n" + programs::c);
  time_once(bench, fmt::format("submit -I, {} headers", count),
            {"submit", "plain", "uses.c", "-I", folder});
}

// A tenth of the class fails, and each source differs from all others.
void time_class(Workbench& bench, int count) {
  const std::string folder = fmt::format("class{}", count);
  const auto label = [&](const char* what) { return fmt::format("{}, {} students", what, count); };
  std::string roster = "ID,Name,Grade\n";
  for (int student = 0; student < count; ++student) {
    roster += fmt::format("s{0},Student {0},\n", student);
    std::string text = fmt::format("int own = {};\n{}", student, programs::c);
    if (student % 10 == 0) text = replaced(text, "total[first] <", "total[first] >");
    write_file(fmt::format("{}/s{}.c", folder, student), text);
  }
  write_file("roster.csv", roster);
  const Words grade{"grade",    folder,       "--problem", "5",
                    "--roster", "roster.csv", "--out",     folder + "-grades"};
  time_once(bench, label("grade C programs with a roster"), grade);
  time_once(bench, label("the same with nothing changed"), grade);
  if (count <= 30)
    time_once(bench, label("harden with their programs"), {"harden", "5", folder}, 0);
}

void time_python_problem(Workbench& bench) {
  write_files(".", {{"brute.py", programs::python}, {"gen.py", programs::python_generator}});
  time_once(bench, "diff with no folder, Python brute and generator",
            {"diff", "a.c", "brute.py", "--generator", "gen.py"});
  fs::create_directories("own/problems");
  time_once(bench, "new, in Python", {"new", "sum", "--language", "python", "--kit", "own"});
  time_once(bench, "verify that problem", {"verify", "sum", "--kit", "own"});
}

}  // namespace

void measure_workloads(Workbench& bench) {
  fmt::print("{:<52}{:>14}{:>10}{:>12}\n", "work", "first output", "end", "own memory");
  time_once(bench, "show bits, in Chinese", {"show", "bits", "--lang", "zh"});
  time_once(bench, "show 9 --editorial", {"show", "9", "--editorial"});
  time_once(bench, "show 8 --solutions", {"show", "8", "--solutions"});
  time_once(bench, "start 5, in Java", {"start", "5", "Starter.java"});
  time_failures(bench);
  for (const int count : {20, 5000}) time_folders(bench, count);
  for (const int count : {20, 2000}) time_library(bench, count);
  for (const int count : {30, 300}) time_class(bench, count);
  time_python_problem(bench);
}

}  // namespace lampjudge
