// Other judges that are on PATH, on the same solution and tests.

#include <fmt/core.h>

#include "base/text.hpp"
#include "bench/judge/workbench.hpp"
#include "toolchain/tool.hpp"

namespace lampjudge {
namespace {

constexpr int short_run = 50;
constexpr int long_run = 550;

struct Peer {
  std::string program;
  bool compiles;       // If not, it runs ./plain.
  std::string format;  // The version of the package format that it reads.
  Words (*command)(const std::string& package);
  // Makes random tests with their answers, for `command` to run. Null if it has no such thing.
  Words (*generate)(const std::string& package, int count) = nullptr;
};

const std::vector<Peer> peers{
    {"oj", false, "",
     [](const std::string& package) -> Words {
       return {"oj", "test", "-j", "2", "-c", "./plain", "-d", package + "-oj"};
     },
     [](const std::string& package, int count) -> Words {
       // No generator is quicker than one that prints a stored input.
       return {"oj",
               "generate-input",
               "-j",
               "2",
               "-c",
               "./plain",
               "-d",
               package + "-oj",
               "cat short-oj/1.in",
               std::to_string(count)};
     }},
    {"verifyproblem", true, "2023-07-draft",
     [](const std::string& package) -> Words {
       return {"verifyproblem", package, "-p", "submissions", "-j", "2"};
     }},
    {"bt", true, "2025-09", [](const std::string& package) -> Words {
       return {"bt", "run", "--problem", package, "--no-generate", "-j", "2"};
     }}};

void write_package(Workbench& bench, const std::string& name, int tests,
                   const std::string& format) {
  bench.write_tests(name + "-oj", tests, ".out");
  bench.write_tests(name + "/data/secret", tests);
  // BAPCtools refuses an id that it has seen in another folder.
  const std::string uuid(trimmed(read_file("/proc/sys/kernel/random/uuid")));
  write_file(
      name + "/problem.yaml",
      fmt::format("problem_format_version: {}\nname: Row\nuuid: {}\nlimits:\n  time_limit: 1.0\n",
                  format, uuid));
  write_file(name + "/statement/problem.en.tex",
             "\\problemname{Row}\nTurn one row into another.\n");
}

// From an edit to the verdict, and for one more test.
std::vector<double> time_judge(Workbench& bench,
                               const std::function<double(const std::string&)>& judge,
                               bool compiles) {
  const auto source_in = [](const std::string& package) {
    return package + "/submissions/accepted/mine.cpp";
  };
  const auto edit_and_judge = [&](const std::string& package) {
    bench.write_solution(source_in(package));
    return (compiles ? 0 : bench.compile_plainly(source_in(package))) + judge(package);
  };
  edit_and_judge("short");
  edit_and_judge("long");
  return medians(3, {[&] { return edit_and_judge("short"); },
                     [&] { return (judge("long") - judge("short")) / (long_run - short_run); }});
}

// Each student's solution is new, and none has been compiled before.
double time_class(Workbench& bench, const std::function<double(const std::string&)>& judge,
                  bool compiles) {
  double seconds = 0;
  for (int student = 0; student < class_size; ++student) {
    const std::string source = fmt::format("class/submissions/accepted/s{}.cpp", 1000 + student);
    bench.write_solution(source);
    if (!compiles) seconds += bench.compile_plainly(source) + judge("class");
  }
  return compiles ? judge("class") : seconds;
}

double time_diff_case(const std::function<double(int)>& diff) {
  diff(1);
  return medians(3,
                 {[&] { return (diff(long_run) - diff(short_run)) / (long_run - short_run); }})[0];
}

std::vector<double> time_lampjudge(Workbench& bench) {
  const auto submit = [&](const std::string& package) {
    return bench
        .judge({"submit", package + "/data/secret", package + "/submissions/accepted/mine.cpp"})
        .seconds;
  };
  const auto grade = [&](const std::string& package) {
    return bench
        .judge({"grade", package + "/submissions/accepted", "--problem", package + "/data/secret",
                "--out", "class-grades"})
        .seconds;
  };
  const auto diff = [&](int count) {
    return bench.judge({"diff", "5", "--count", std::to_string(count)}).seconds;
  };
  std::vector<double> times = time_judge(bench, submit, true);
  times.insert(times.end(), {time_class(bench, grade, true), time_diff_case(diff)});
  return times;
}

std::vector<double> time_peer(Workbench& bench, const Peer& peer) {
  const auto judge = [&](const std::string& package) {
    return bench.run(peer.command(package)).seconds;
  };
  const auto diff = [&](int count) {
    fs::remove_all("random-oj");
    const double generating = bench.run(peer.generate("random", count)).seconds;
    return generating + judge("random");
  };
  std::vector<double> times = time_judge(bench, judge, peer.compiles);
  times.push_back(time_class(bench, judge, peer.compiles));
  if (peer.generate != nullptr) times.push_back(time_diff_case(diff));
  return times;
}

}  // namespace

void measure_peers(Workbench& bench) {
  const auto write_packages = [&](const std::string& format) {
    write_package(bench, "short", short_run, format);
    write_package(bench, "long", long_run, format);
    write_package(bench, "class", short_run, format);
  };
  write_packages("");
  const std::vector<double> ours = time_lampjudge(bench);
  fmt::print("{:<16}{:>20}{:>20}{:>20}{:>20}\n", "judge", "edit, then 50 tests", "one more test",
             "grade 30 students", "one more diff case");
  const auto print_row = [&](const std::string& name, const std::vector<double>& times) {
    fmt::print("{:<16}", name);
    for (std::size_t i = 0; i < times.size(); ++i) {
      fmt::print("{:>12}{:>7.1f}x", show_seconds(times[i]), times[i] / ours[i]);
    }
    fmt::print("\n");
  };
  print_row("lampjudge", ours);
  for (const Peer& peer : peers) {
    if (!find_tool(peer.program)) {
      fmt::print("{:<16}is not on PATH\n", peer.program);
      continue;
    }
    write_packages(peer.format);
    try {
      print_row(peer.program, time_peer(bench, peer));
    } catch (const std::exception& error) {
      fmt::print("{:<16}failed: {}\n", peer.program, error.what());
    }
  }
}

}  // namespace lampjudge
