// The processes of one run: finding, measuring, reaping and killing them.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "sandbox/launcher.hpp"

namespace lampjudge::sandbox {

struct Usage {
  Duration cpu{};
  Duration waited_for_core{};
  Bytes peak_memory = 0;
  Bytes page_tables = 0;
  Bytes addresses = 0;  // Of the largest process.
  int tasks = 1;
};

class ProcessGroup {
 public:
  ProcessGroup(const Launcher& launcher, pid_t leader);
  ProcessGroup(const ProcessGroup&) = delete;
  ~ProcessGroup() { kill_and_reap(); }

  pid_t id() const { return leader_; }
  bool contains(pid_t task) const { return getpgid(task) == leader_; }
  bool has_cloned() const { return has_cloned_; }
  const Usage& usage() const { return usage_; }
  // As wait(2) gives it, once the leader has ended.
  std::optional<int> leader_status() const { return leader_status_; }

  // Call before letting a clone with these flags go ahead.
  void expect_clone(std::uint64_t flags);
  // True if nothing has run since the last measurement. Far cheaper than another.
  bool has_been_idle() const;
  // Brings usage() up to date from /proc, but for the time waited.
  void measure();
  // That time, for the threads that the last measurement found.
  void measure_waiting();
  // Collects the processes that have ended.
  void reap();
  void kill_and_reap();

  // Stops every thread but one, unseen by the command, until release_after(). False if that fails.
  bool hold_all_but(pid_t running);
  // Frees the held threads, once this one, unless it is 0, has ended the call that it is making.
  void release_after(pid_t running);

 private:
  void find_processes();
  bool reap_one(int options);
  bool hold(pid_t thread);

  const Launcher& launcher_;
  pid_t leader_;
  std::optional<int> leader_status_;
  bool all_reaped_ = false;
  std::map<pid_t, Duration> cpu_by_process_;      // The live processes.
  std::vector<std::pair<pid_t, pid_t>> threads_;  // Each after its process.
  std::map<pid_t, Duration> wait_by_thread_;
  std::optional<Duration> launcher_wait_;
  std::set<pid_t> held_;
  int unseen_processes_ = 0;
  bool has_cloned_ = false;
  bool memory_was_copied_ = false;
  Duration reaped_cpu_{};    // Of the launcher's children, and those that they waited for.
  Duration vanished_cpu_{};  // Of all processes that have gone, as last seen.
  Usage usage_;
};

}  // namespace lampjudge::sandbox
