// Every command, cold and warm, and inputs ten times the usual size.

#include <fmt/core.h>

#include "bench/judge/workbench.hpp"

namespace lampjudge {
namespace {

const fs::path project = LAMPJUDGE_SOURCE_DIR;

// Cold is with an empty cache. `reset` undoes what the command wrote.
void time_command(
    Workbench& bench, const std::string& label, const Words& arguments, Spawn spawn = {},
    const std::function<void()>& reset = [] {}) {
  const auto timed = [&](Words words, const Spawn& how) {
    words.insert(words.end(), arguments.begin(), arguments.end());
    reset();
    return bench.run(words, how);
  };
  bench.empty_cache();
  Spawn watched = spawn;
  watched.watch = true;
  const Timing cold = timed({LAMPJUDGE_EXECUTABLE}, watched);
  // Some headers are precompiled only when they come a second time.
  const Timing second = timed({LAMPJUDGE_EXECUTABLE}, watched);
  const std::vector<double> warm =
      medians(second.seconds < 1 ? 5 : 1,
              {[&] { return timed({LAMPJUDGE_EXECUTABLE}, spawn).seconds; },
               [&] { return timed({project / "run_judge.sh"}, spawn).seconds; }});
  fmt::print("{:<36}{:>10}{:>10}{:>10}{:>8} MiB\n", label, show_seconds(cold.seconds),
             show_seconds(warm[0]), show_seconds(warm[1]),
             std::max(cold.own_memory, second.own_memory) / mib);
  std::fflush(stdout);
}

std::function<void()> removing(const std::string& path) {
  return [path] { fs::remove_all(path); };
}

void time_commands(Workbench& bench) {
  const fs::path solutions = project / "solutions/05-row-to-row";
  time_command(bench, "(no command)", {});
  time_command(bench, "list", {"list"});
  time_command(bench, "show 5", {"show", "5"});
  time_command(bench, "start 5", {"start", "5", "new.cpp"}, {}, removing("new.cpp"));
  time_command(bench, "submit 5, accepted", {"submit", "5", solutions / "array.cpp"});
  time_command(bench, "submit 5, wrong and explained", {"submit", "5", "no_carry"}, {.status = 1});
  time_command(bench, "diff 5", {"diff", "5", "--seed", "1"});
  time_command(bench, "diff 5 no_carry, shrunk", {"diff", "5", "no_carry", "--seed", "1"},
               {.status = 1});
  time_command(bench, "diff 5 --speed", {"diff", "5", "--speed"});
  time_command(bench, "verify 5", {"verify", "5"});
  time_command(bench, "harden 5, 40 mutants", {"harden", "5", "--mutants", "40"});
  time_command(bench, "handout 5", {"handout", "5", "--out", "handout"}, {}, removing("handout"));
  time_command(bench, "export 5", {"export", "5", "--out", "rowtorow"}, {}, removing("rowtorow"));
  time_command(bench, "submit to that package", {"submit", "rowtorow", solutions / "array.cpp"});
  time_command(bench, "doctor", {"doctor"});

  fs::create_directory("copy");
  for (const char* part : {"problems", "solutions", "testdata"}) {
    fs::copy(project / part, fs::path("copy") / part, fs::copy_options::recursive);
  }
  write_file("typed.in", "7\n0101010\n1110001\n");
  time_command(bench, "add-test 5", {"add-test", "5", "typed.in", "--hidden", "--kit", "copy"}, {},
               removing("copy/testdata/05-row-to-row/hidden"));
}

void time_large_inputs(Workbench& bench) {
  write_file("mine.cpp", read_file(project / "solutions/05-row-to-row/array.cpp"));
  for (const int count : {1000, 10000}) {
    bench.write_tests("tests", count);
    time_command(bench, fmt::format("submit, {} tests", count),
                 {"submit", "tests", "mine.cpp", "--json"});
    bench.write_tests("copy/testdata/05-row-to-row/handwritten", count);
    time_command(bench, fmt::format("submit, {} more tests in a kit", count),
                 {"submit", "5", "mine.cpp", "--json", "--kit", "copy"});
  }
  // Its spacing differs from the answer's, so every token must be compared.
  write_file("long.c",
             "#include <stdio.h>\nint main() { int n; if (scanf(\"%d\", &n) == 1)\n"
             "while (n--) fputs_unlocked(\"123456789 \", stdout); }\n");
  for (const int megabytes : {10, 100}) {
    std::string answer;
    for (int line = 0; line < megabytes * 100000; ++line) answer += "123456789\n";
    write_files("long", {{"1.in", fmt::format("{}\n", megabytes * 100000)}, {"1.ans", answer}});
    time_command(bench, fmt::format("submit, a {} MB output", megabytes),
                 {"submit", "long", "long.c"});
  }
}

// Copies of problem 7 without its generator and validator, whose builds would hide all else.
void time_large_kits(Workbench& bench) {
  for (const int count : {100, 1000}) {
    fs::remove_all("large");
    for (int number = 1; number <= count; ++number) {
      const std::string name = fmt::format("{}-copy{}", number, number);
      for (const char* part : {"problems", "solutions", "testdata"}) {
        const fs::path to = fs::path("large") / part / name;
        fs::create_directories(to);
        fs::copy(project / part / "07-lights-out", to, fs::copy_options::recursive);
        for (const char* file : {"generator.cpp", "validator.cpp", "generated.json"})
          fs::remove(to / file);
      }
    }
    time_command(bench, fmt::format("list, {} problems", count), {"list", "--kit", "large"});
    time_command(bench, fmt::format("(no command), {} problems", count), {"--kit", "large"});
  }
}

void print_headings() {
  fmt::print("{:<36}{:>10}{:>10}{:>10}{:>12}\n", "command", "cold", "warm", "by script",
             "own memory");
}

}  // namespace

void measure_breadth(Workbench& bench) {
  print_headings();
  time_commands(bench);
  time_large_inputs(bench);
}

void measure_kits(Workbench& bench) {
  print_headings();
  time_large_kits(bench);
}

}  // namespace lampjudge
