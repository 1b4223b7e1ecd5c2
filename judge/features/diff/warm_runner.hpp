// Runs a Python or Java program without starting its interpreter each time. That is for searches
// alone: a verdict, and every failure that is reported, comes from a fresh process.
//
// A server from warm/ is started in the sandbox with the build's folder, source and main class as
// its arguments. Its stdin and stdout are files that the judge rewinds for each run, and its stderr
// is a socket. There it says that it is ready, reads each run's arguments, and says how that ended.
#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "base/lazy.hpp"
#include "judging/runner.hpp"

namespace lampjudge {

// The files in diff/warm.
const Files& warm_servers();

// Safe to use from many threads: each gets a server of its own.
class WarmRunner {
 public:
  // `limits` are the problem's. Nothing is started until it is needed.
  WarmRunner(Engine& engine, Build build, const Limits& limits);
  ~WarmRunner();

  // False if its language has no server, or the server refuses this program.
  bool is_possible() { return *command_ != nullptr; }

  // A run that ended normally and soon. If there is none, only a fresh process can tell what
  // happens. Takes a scheduler slot.
  std::optional<Run> run(const Blob& input, const std::vector<std::string>& arguments,
                         const std::stop_token& stop);

  // The same, but a run that ended badly comes back too, as an RE whose cause is not known.
  std::optional<Run> attempt(const Blob& input, const std::vector<std::string>& arguments,
                             const std::stop_token& stop);

  // For a program that acts otherwise when warm: no later run is.
  void give_up() { mishaps_ = most_mishaps; }

 private:
  class Server;
  static constexpr int most_mishaps = 4;

  std::shared_ptr<const PreparedCommand> first_start();
  std::unique_ptr<Server> start(const PreparedCommand& command) const;

  Engine& engine_;
  Build build_;
  Limits limits_;
  Lazy<std::shared_ptr<const PreparedCommand>> command_{[this] { return first_start(); }};
  std::atomic<int> mishaps_ = 0;  // Servers lost. Replacing one costs more than a fresh run.
  Pool<Server> idle_;
};

}  // namespace lampjudge
