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
};

const std::vector<Peer> peers{
    {"oj", false, "",
     [](const std::string& package) -> Words {
       return {"oj", "test", "-j", "2", "-c", "./plain", "-d", package + "-oj"};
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

}  // namespace

void measure_peers(Workbench& bench) {
  const auto write_packages = [&](const std::string& format) {
    write_package(bench, "short", short_run, format);
    write_package(bench, "long", long_run, format);
  };
  write_packages("");
  const auto submit = [&](const std::string& package) {
    return bench
        .judge({"submit", package + "/data/secret", package + "/submissions/accepted/mine.cpp"})
        .seconds;
  };
  const std::vector<double> ours = time_judge(bench, submit, true);
  fmt::print("{:<16}{:>24}{:>24}\n", "judge", "edit, then 50 tests", "one more test");
  const auto print_row = [&](const std::string& name, const std::vector<double>& times) {
    fmt::print("{:<16}{:>16}{:>7.1f}x{:>16}{:>7.1f}x\n", name, show_seconds(times[0]),
               times[0] / ours[0], show_seconds(times[1]), times[1] / ours[1]);
  };
  print_row("lampjudge", ours);
  for (const Peer& peer : peers) {
    if (!find_tool(peer.program)) {
      fmt::print("{:<16}is not on PATH\n", peer.program);
      continue;
    }
    const auto judge = [&](const std::string& package) {
      return bench.run(peer.command(package)).seconds;
    };
    write_packages(peer.format);
    try {
      print_row(peer.program, time_judge(bench, judge, peer.compiles));
    } catch (const std::exception& error) {
      fmt::print("{:<16}failed: {}\n", peer.program, error.what());
    }
  }
}

}  // namespace lampjudge
