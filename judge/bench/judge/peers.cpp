// The same work by lampjudge and by online-judge-tools with two jobs, in turns.

#include <cstdlib>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/setting.hpp"
#include "base/text.hpp"
#include "bench/judge/programs.hpp"
#include "bench/judge/workbench.hpp"
#include "toolchain/tool.hpp"

namespace lampjudge {
namespace {

using Measure = std::function<double()>;

// `sh peer.sh TESTS SOURCE` does what a user of oj does: the usual compiler, then `oj test`.
constexpr const char* peer_script = R"(out=$(mktemp -d -p .)
case $2 in
  *.cpp) g++ -std=gnu++20 -O2 "$2" -o "$out/a" && run=$out/a ;;
  *.c) gcc -O2 "$2" -o "$out/a" -lm && run=$out/a ;;
  *.java) cp "$2" "$out/Main.java" && javac "$out/Main.java" && run="java -cp $out Main" ;;
  *.py) cp "$2" "$out/a.py" && run="python3 $out/a.py" ;;
esac && oj test -j 2 -t 10 -N -c "$run" -d "$1"
)";

void compare(std::string_view work, int rounds, const Measure& ours, const Measure& theirs) {
  const std::vector<double> times = medians(rounds, {ours, theirs});
  fmt::print("{:<56}{:>10}{:>10}{:>7.1f}x\n", work, show_seconds(times[0]), show_seconds(times[1]),
             times[1] / times[0]);
  std::fflush(stdout);
}

// The cost of one more is the difference between a long run and a short one.
Measure one_more(int many, const std::function<double(int)>& run) {
  return [=] { return (run(many) - run(50)) / (many - 50); };
}

void compare_edits(Workbench& bench) {
  using namespace programs;
  struct Edit {
    std::string name;
    std::string file;
    std::string text;
    int status = 0;
  };
  const std::string usual = bits + cpp_body;
  for (Edit edit : std::vector<Edit>{
           {"<bits/stdc++.h>", "a.cpp", usual},
           {"the same after a #pragma", "a.cpp", "#pragma GCC optimize(\"O3\")\n" + usual},
           {"the same after a #define", "a.cpp", "#define _USE_MATH_DEFINES\n" + usual},
           {"the same in quotes", "a.cpp", "#include \"bits/stdc++.h\"\n" + cpp_body},
           {"four standard headers", "a.cpp", four_headers + cpp_body},
           {"C++, wrong", "a.cpp", replaced(usual, "first < 2", "first < 1"), 1},
           {"C++, does not compile", "a.cpp", replaced(usual, "cin >> n;", "cin >> m;"), 1},
           {"C++, lacks an #include", "a.cpp", four_headers + "std::set<int> s;\n" + cpp_body, 1},
           {"C", "a.c", c},
           {"Python", "a.py", python},
           {"Python, wrong", "a.py", replaced(python, "(0, 1)", "(0,)"), 1},
           {"Java", "Main.java", java}}) {
    const Measure ours = [&] {
      write_file(edit.file, edit.text += '.');
      // An explanation follows the verdict, and oj gives none.
      if (edit.status == 0) return bench.judge({"submit", "50", edit.file}).seconds;
      return bench.judge({"submit", "50", edit.file}, {.status = 1, .watch = true})
          .seconds_to_output;
    };
    // A cache is filled when some first lines come for the second time.
    for (int edits = 0; edits < 2; ++edits) ours();
    compare("Edit, then 50 tests: " + edit.name, 3, ours, [&] {
      return bench.run({"sh", "peer.sh", "50", edit.file}, {.status = edit.status}).seconds;
    });
  }
  write_file("mine.cpp", usual);
  const Measure first = [&] {
    bench.empty_cache();
    return bench.judge({"submit", "50", "mine.cpp"}).seconds;
  };
  compare("The first verdict, with an empty cache", 3, first,
          [&] { return bench.run({"sh", "peer.sh", "50", "mine.cpp"}).seconds; });
}

void compare_runs(Workbench& bench) {
  bench.run({"g++", "-std=gnu++20", "-O2", "mine.cpp", "-o", "plain"});
  const auto oj_test = [&](const std::string& command, const std::string& tests) {
    return bench.run({"oj", "test", "-j", "2", "-c", command, "-d", tests}).seconds;
  };
  const auto submit = [&](int count) {
    return bench.judge({"submit", std::to_string(count), "mine.cpp"}).seconds;
  };
  compare("One more test", 3, one_more(2050, submit),
          one_more(550, [&](int count) { return oj_test("./plain", std::to_string(count)); }));

  const auto diff = [&](const Words& words) {
    const auto run = [&bench, words](int count) {
      Words command{"diff", "--count", std::to_string(count)};
      command.insert(command.end(), words.begin(), words.end());
      return bench.judge(command).seconds;
    };
    for (int runs = 0; runs < 2; ++runs) run(1);
    return one_more(1050, run);
  };
  const auto oj_diff = [&](int many, const std::string& generator, const std::string& right,
                           const std::string& mine) {
    return one_more(many, [=, &bench](int count) {
      fs::remove_all("random");
      const Timing making = bench.run({"oj", "generate-input", "-j", "2", "-d", "random", "-c",
                                       right, generator, std::to_string(count)});
      return making.seconds + oj_test(mine, "random");
    });
  };
  write_files(".", {{"brute.py", programs::python},
                    {"Main.java", programs::java},
                    {"gen.py", programs::python_generator}});
  bench.run({"javac", "Main.java"});
  // No generator is quicker than one that prints a stored input.
  const std::string stored = "cat 50/1.in";
  compare("One more stress case: C++, on a kit's problem", 3, diff({"5"}),
          oj_diff(250, stored, "./plain", "./plain"));
  compare("One more stress case: Python, on a kit's problem", 1, diff({"5", "brute.py"}),
          oj_diff(250, stored, "./plain", "python3 brute.py"));
  compare("One more stress case: Java, on a kit's problem", 1, diff({"5", "Main.java"}),
          oj_diff(100, stored, "./plain", "java Main"));
  compare("One more stress case: C++, Python brute and generator", 1,
          diff({"50", "mine.cpp", "brute.py", "--generator", "gen.py"}),
          oj_diff(250, "python3 gen.py", "python3 brute.py", "./plain"));
}

// lampjudge adds private tests and explains each failure. oj takes two students at a time.
void compare_class(Workbench& bench, const fs::path& folder) {
  bench.judge({"handout", "7", "--out", "handout"});
  // A handout leaves the generated inputs out, so copies of another stand in for them.
  write_file("class.sh", R"sh(mkdir 7
for input in handout/testdata/07-lights-out/*/*.in; do
  cp "$input" 7/$((n += 1)).in && cp "${input%.in}.ans" 7/$n.out
done
while [ "$((n += 1))" -le "$1" ]; do cp 7/1.in 7/$n.in && cp 7/1.out 7/$n.out; done
)sh");
  const Json list = Json::parse(bench.judge({"submit", "7", "array", "--json"}).output)["tests"];
  bench.run({"sh", "class.sh", std::to_string(list.size())});
  const Measure theirs = [&] {
    return bench
        .run({"sh", "-c", "find \"$0\" -type f -print0 | xargs -0 -n 1 -P 2 sh peer.sh 7; true",
              folder})
        .seconds;
  };
  // With the problem's own programs built, as they are once an instructor has tried the problem.
  bench.empty_cache();
  bench.judge({"submit", "7", "mirrored"}, {.status = 1});
  const Measure ours = [&] {
    fs::remove_all("grades");
    return bench.judge({"grade", "class", "--problem", "7", "--out", "grades"}).seconds;
  };
  fs::copy(folder, "class", fs::copy_options::recursive);
  compare("Grade the class on problem 7, with no headers cached", 1, ours, theirs);
  for (const fs::directory_entry& file : fs::recursive_directory_iterator("class")) {
    if (file.is_regular_file()) write_file(file, read_file(file) + '\n');
  }
  compare("The same once every source has changed", 1, ours, theirs);
}

}  // namespace

void measure_peers(Workbench& bench) {
  if (!find_tool("oj")) throw InputError("this part needs online-judge-tools' oj on PATH.");
  write_file("peer.sh", peer_script);
  for (const int count : {50, 550, 2050}) bench.write_tests(std::to_string(count), count, ".out");
  fmt::print("{:<56}{:>10}{:>10}{:>8}\n", "work", "lampjudge", "oj", "ratio");
  compare_edits(bench);
  compare_runs(bench);
  if (const char* folder = std::getenv("LAMPJUDGE_BENCH_CLASS")) compare_class(bench, folder);
}

}  // namespace lampjudge
