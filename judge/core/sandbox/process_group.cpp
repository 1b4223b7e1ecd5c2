#include "sandbox/process_group.hpp"

#include <linux/kcmp.h>
#include <sched.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <thread>

#include "sandbox/proc_files.hpp"

namespace lampjudge::sandbox {
namespace {

Duration to_duration(timeval time) {
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

ProcessFacts facts_from_live_thread(const LauncherKey& key, pid_t process,
                                    const std::vector<pid_t>& threads, bool shares_pages) {
  ProcessFacts facts;
  for (const pid_t thread : threads) {
    facts = process_facts(key, process, thread);
    if (facts.addresses == 0) continue;
    const Bytes share = shares_pages ? resident_share(key, process, thread) : 0;
    if (share > 0) facts.resident = share;
    break;
  }
  return facts;
}

// Gives up if the machine leaves a thread without a core, or its disk, for this long.
template <class Condition>
bool soon(Condition holds) {
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds(10);
  for (Duration pause(20); !holds(); pause = std::min(2 * pause, Duration(2000))) {
    if (Clock::now() > deadline) return false;
    std::this_thread::sleep_for(pause);
  }
  return true;
}

}  // namespace

ProcessGroup::ProcessGroup(const Launcher& launcher, pid_t leader)
    : launcher_(launcher), leader_(leader), cpu_by_process_{{leader, Duration{}}} {}

void ProcessGroup::expect_clone(std::uint64_t flags) {
  ++usage_.tasks;
  has_cloned_ = true;
  if (!(flags & CLONE_THREAD)) ++unseen_processes_;
  if (!(flags & CLONE_VM)) memory_was_copied_ = true;
}

void ProcessGroup::find_processes() {
  std::erase_if(cpu_by_process_, [this](const auto& entry) {
    if (contains(entry.first)) return false;
    vanished_cpu_ += entry.second;
    return true;
  });
  // Listing every process of the machine is slow, and needless unless the command has forked.
  if (launcher_.listener && unseen_processes_ <= 0) return;
  for (const pid_t process : all_processes(launcher_.key)) {
    if (contains(process) && cpu_by_process_.try_emplace(process).second) --unseen_processes_;
  }
}

bool ProcessGroup::has_been_idle() const {
  const auto is_unchanged = [](const auto& entry) {
    return process_cpu(entry.first) == entry.second;
  };
  return launcher_.listener && unseen_processes_ <= 0 &&
         std::ranges::all_of(cpu_by_process_, is_unchanged);
}

void ProcessGroup::measure() {
  find_processes();
  // The kernel's totals miss children that nobody waits for, and our own miss the short-lived.
  Duration cpu_by_kernel = reaped_cpu_;
  Duration cpu_as_seen = vanished_cpu_;
  Bytes memory = 0;
  std::vector<std::uint64_t> stacks;
  threads_.clear();
  usage_.page_tables = usage_.addresses = 0;
  // After a fork, parent and child both show the pages that neither has changed.
  const bool shares_pages = memory_was_copied_ && cpu_by_process_.size() > 1;
  for (auto& [process, cpu] : cpu_by_process_) {
    // Read first, so that whatever the process does from here on is seen by has_been_idle().
    const Duration own_cpu = process_cpu(process);
    const std::vector<pid_t> threads = threads_of(launcher_.key, process);
    for (const pid_t thread : threads) threads_.emplace_back(process, thread);
    const ProcessFacts facts =
        facts_from_live_thread(launcher_.key, process, threads, shares_pages);
    cpu = std::max(cpu, own_cpu);
    cpu_by_kernel += own_cpu + facts.children_cpu;
    cpu_as_seen += cpu;
    // Between vfork and exec, as in system(), a child shows its parent's memory as its own.
    const bool is_borrowed = launcher_.listener && !memory_was_copied_ && facts.stack_start != 0 &&
                             std::ranges::count(stacks, facts.stack_start) > 0;
    // After a fork only the kernel can tell, and containers forbid the question.
    if (is_borrowed ||
        (shares_pages && launcher_.key.call(SYS_kcmp, process, facts.parent, int{KCMP_VM}) == 0)) {
      continue;
    }
    stacks.push_back(facts.stack_start);
    memory += facts.resident;
    usage_.page_tables += facts.page_tables;
    usage_.addresses = std::max(usage_.addresses, facts.addresses);
  }
  usage_.cpu = std::max({usage_.cpu, cpu_by_kernel, cpu_as_seen});
  usage_.peak_memory = std::max(usage_.peak_memory, memory);
  usage_.tasks = threads_.size();
}

// Threads wait side by side, so only the longest wait since the last measurement counts.
void ProcessGroup::measure_waiting() {
  Duration longest{};
  std::map<pid_t, Duration> waits;
  for (const auto& [process, thread] : threads_) {
    waits[thread] = time_waiting_for_core(launcher_.key, process, thread);
    longest = std::max(longest, waits[thread] - wait_by_thread_[thread]);
  }
  usage_.waited_for_core += longest;
  wait_by_thread_ = waits;
  // A command that waits for the launcher's answers also waits for the launcher's core.
  const Duration own = time_waiting_for_core(launcher_.key, getpid(), getpid());
  usage_.waited_for_core += own - std::exchange(launcher_wait_, own).value_or(own);
}

bool ProcessGroup::reap_one(int options) {
  int status = 0;
  rusage used{};
  const pid_t process = wait4(-1, &status, options | __WALL, &used);
  all_reaped_ = process < 0;
  if (process <= 0) return false;
  const bool was_held = held_.erase(process) > 0;
  if (WIFSTOPPED(status)) {
    // A stop that is no tracing event has caught a signal on its way in.
    const long signal = status >> 16 == 0 ? WSTOPSIG(status) : 0;
    launcher_.key.call(SYS_ptrace, long{PTRACE_DETACH}, process, 0L, signal);
    return true;
  }
  if (was_held && process != leader_) return true;  // Its own parent counts its time.
  if (process == leader_) leader_status_ = status;
  reaped_cpu_ += to_duration(used.ru_utime) + to_duration(used.ru_stime);
  usage_.cpu = std::max(usage_.cpu, reaped_cpu_);
  usage_.peak_memory = std::max<Bytes>(usage_.peak_memory, used.ru_maxrss * kib);
  return true;
}

void ProcessGroup::reap() {
  while (reap_one(WNOHANG)) continue;
}

void ProcessGroup::kill_and_reap() {
  if (!all_reaped_) launcher_.key.call(SYS_kill, -leader_, SIGKILL);
  while (!all_reaped_) {
    // Without seccomp a process can leave the group, but it is ours once its parent has died.
    if (!launcher_.listener) {
      for (const pid_t process : all_processes(launcher_.key)) {
        if (process_facts(launcher_.key, process, process).parent == getpid())
          kill(process, SIGKILL);
      }
    }
    reap_one(0);
  }
}

// SIGSTOP would not do: it stops whole processes, and a timer can send SIGCONT.
bool ProcessGroup::hold(pid_t thread) {
  launcher_.key.call(SYS_ptrace, long{PTRACE_SEIZE}, thread);
  if (launcher_.key.call(SYS_ptrace, long{PTRACE_INTERRUPT}, thread) < 0) return false;
  held_.insert(thread);
  return true;
}

bool ProcessGroup::hold_all_but(pid_t running) {
  if (!has_cloned_) return true;
  std::set<pid_t> still{running};
  // A thread may finish a clone before it stops, so look again until no new one turns up.
  for (std::size_t known = 0; std::exchange(known, still.size()) != still.size();) {
    for (const pid_t process : all_processes(launcher_.key)) {
      if (!contains(process)) continue;
      for (const pid_t thread : threads_of(launcher_.key, process)) {
        if (!still.insert(thread).second) continue;
        const bool is_held = hold(thread);
        const auto has_stopped = [&] {
          return is_held ? stands_still(launcher_.key, thread) : has_ended(launcher_.key, thread);
        };
        if (!soon(has_stopped)) return false;
      }
    }
  }
  return true;
}

void ProcessGroup::release_after(pid_t running) {
  if (held_.empty()) return;
  // A thread stops only on its way out of the kernel.
  if (running != 0) {
    hold(running);
    if (!soon([&] { return stands_still(launcher_.key, running); })) {
      launcher_.key.call(SYS_kill, -leader_, SIGKILL);
    }
  }
  reap();
}

}  // namespace lampjudge::sandbox
