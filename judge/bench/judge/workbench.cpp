#include "bench/judge/workbench.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <random>
#include <thread>

#include "base/error.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

Bytes peak_memory_of(pid_t id) {
  std::ifstream status(fmt::format("/proc/{}/status", id));
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("VmHWM:")) return std::stoull(line.substr(6)) * kib;
  }
  return 0;
}

std::string row_text(const std::vector<int>& bits) {
  std::string text;
  for (const int bit : bits) text += bit != 0 ? "1 " : "0 ";
  text.back() = '\n';
  return text;
}

}  // namespace

Workbench::Workbench() {
  fs::current_path(folder_.path());
  setenv("XDG_CACHE_HOME", (folder_.path() / "cache").c_str(), 1);
}

Timing Workbench::run(const Words& words, const Spawn& spawn) const {
  std::vector<char*> arguments;
  for (const std::string& word : words) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);
  // In memory, so that no command is charged for the disk.
  const Descriptor output = make_memory_file();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, spawn.input.c_str(), O_RDONLY, 0);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_adddup2(&actions, output.get(), stream);
  }

  const Clock::time_point start = Clock::now();
  pid_t id = 0;
  const int error = posix_spawnp(&id, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw Fault("cannot start {}: {}", words[0], errno_text(error));
  Timing timing;
  int status = 0;
  const auto elapsed = [&] { return std::chrono::duration<double>(Clock::now() - start).count(); };
  while (waitpid(id, &status, spawn.watch ? WNOHANG : 0) == 0) {
    if (lseek(output.get(), 0, SEEK_CUR) == 0) timing.seconds_to_output = elapsed();
    timing.own_memory = std::max(timing.own_memory, peak_memory_of(id));
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  timing.seconds = elapsed();

  lseek(output.get(), 0, SEEK_SET);
  timing.output = read_to_end(output.get(), "the output", gib);
  if (!WIFEXITED(status) || WEXITSTATUS(status) != spawn.status) {
    throw Fault("{} did not exit with {}:\n{}", join(words, " "), spawn.status,
                timing.output.substr(0, 4 * kib));
  }
  return timing;
}

Timing Workbench::judge(Words arguments, const Spawn& spawn) const {
  arguments.insert(arguments.begin(), LAMPJUDGE_EXECUTABLE);
  return run(arguments, spawn);
}

void Workbench::empty_cache() const { fs::remove_all(folder_.path() / "cache"); }

void Workbench::write_tests(const fs::path& folder, int count,
                            const std::string& answer_ending) const {
  std::mt19937 random(count);
  for (int test = 1; test <= count; ++test) {
    // Unless n mod 3 is 2, the presses that made the target are the only answer.
    const std::size_t length = 3 * (1 + random() % 30) + random() % 2;
    std::vector<int> start(length);
    std::vector<int> presses(length);
    for (int& lamp : start) lamp = static_cast<int>(random() % 2);
    for (int& press : presses) press = static_cast<int>(random() % 2);
    std::vector<int> target = start;
    for (std::size_t i = 0; i < length; ++i) {
      target[i] ^=
          presses[i] ^ (i > 0 ? presses[i - 1] : 0) ^ (i + 1 < length ? presses[i + 1] : 0);
    }
    write_file(folder / fmt::format("{}.in", test),
               fmt::format("{}\n{}{}", length, row_text(start), row_text(target)));
    write_file(
        folder / (std::to_string(test) + answer_ending),
        fmt::format("{}\n{}", std::count(presses.begin(), presses.end(), 1), row_text(presses)));
  }
}

std::vector<double> medians(int rounds, const std::vector<std::function<double()>>& measurements) {
  std::vector<std::vector<double>> samples(measurements.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < samples.size(); ++i) samples[i].push_back(measurements[i]());
  }
  std::vector<double> middles;
  for (std::vector<double>& values : samples) {
    std::sort(values.begin(), values.end());
    middles.push_back(values[values.size() / 2]);
  }
  return middles;
}

std::string show_seconds(double seconds) {
  if (seconds >= 1) return fmt::format("{:.2f} s", seconds);
  return fmt::format("{:.{}f} ms", seconds * 1000, seconds < 0.001 ? 3 : seconds < 0.01 ? 2 : 0);
}

}  // namespace lampjudge
