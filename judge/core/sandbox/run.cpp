// One run, as the launcher sees it: start the command, hold it to its limits, and clear up.

#include <fcntl.h>
#include <poll.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

#include "base/error.hpp"
#include "sandbox/gatekeeper.hpp"
#include "sandbox/launcher.hpp"
#include "sandbox/process_group.hpp"
#include "sandbox/syscall_filter.hpp"

namespace lampjudge::sandbox {
namespace {

// Also true if the command has made a part of the folder unreadable.
bool folder_exceeds(const LauncherKey& key, const std::string& folder, Bytes limit) {
  constexpr int max_entries = 10'000;
  Bytes total = 0;
  int entries = 0;
  for (std::vector<std::string> folders{folder}; !folders.empty();) {
    const std::string parent = folders.back() + '/';
    folders.pop_back();
    const auto names = key.list(parent);
    if (!names) return errno != ENOENT;
    for (const std::string& name : *names) {
      const std::string path = parent + name;
      struct stat status{};
      if (key.call(SYS_newfstatat, AT_FDCWD, path.c_str(), &status, AT_SYMLINK_NOFOLLOW) < 0 &&
          errno != ENOENT) {
        return true;
      }
      if (S_ISDIR(status.st_mode)) folders.push_back(path);
      if (S_ISREG(status.st_mode)) total += status.st_size;
      if (total > limit || ++entries > max_entries) return true;
    }
  }
  return false;
}

using namespace std::chrono_literals;

// Most runs end before their first tick, and are never measured.
constexpr Duration busy_tick = 10ms;
constexpr Duration idle_tick = 100ms;
// Waking the launcher for every line of debug text would be charged to the command.
constexpr Duration error_log_pause = 1ms;

// However busy the machine is.
Duration hard_wall_limit(const RunLimits& limits) { return 20 * limits.wall + 10s; }

std::optional<Bytes> regular_file_size(const Descriptor& file) {
  struct stat status{};
  // The C library's fstat names a path, though an empty one.
  if (!file || syscall(SYS_fstat, file.get(), &status) < 0 || !S_ISREG(status.st_mode))
    return std::nullopt;
  return status.st_size;
}

// A pipe for a command's stderr, which keeps the start and the end of what comes through it.
class ErrorLog {
 public:
  explicit ErrorLog(Descriptor source) : source_(std::move(source)) {
    if (source_) checked(fcntl(source_.get(), F_SETFL, O_NONBLOCK), "set up a pipe for stderr");
  }

  int descriptor() const { return source_.get(); }

  // Reads what is there, without waiting. Returns false if that was little or nothing.
  bool drain() {
    std::array<char, 32 * kib> buffer;
    const ssize_t size = source_ ? read(source_.get(), buffer.data(), buffer.size()) : 0;
    if (size <= 0) return false;
    text_.append(buffer.data(), size);
    if (text_.size() > 2 * kept_at_each_end) {
      const std::size_t excess = text_.size() - 2 * kept_at_each_end;
      text_.erase(kept_at_each_end, excess);
      left_out_ += excess;
    }
    return size == std::ssize(buffer);
  }

  std::string finish() {
    while (drain()) continue;
    if (left_out_ > 0) {
      text_.insert(kept_at_each_end, fmt::format("\n[{} bytes left out]\n", left_out_));
    }
    return std::move(text_);
  }

 private:
  static constexpr std::size_t room_for_note = 64;
  static constexpr std::size_t kept_at_each_end = (max_text_size - room_for_note) / 2;

  Descriptor source_;
  std::string text_;
  Bytes left_out_ = 0;
};

class Supervisor {
 public:
  Supervisor(const Launcher& launcher, Job& job, Descriptor errors)
      : launcher_(launcher),
        job_(job),
        limits_(job.request.limits),
        error_log_(std::move(errors)),
        group_(launcher, spawn(launcher, job)) {
    // A pipe's other end must see it close when the command closes it.
    job.descriptors[input_slot] = {};
    if (!regular_file_size(job.descriptors[output_slot])) job.descriptors[output_slot] = {};
    if (job.request.has_descriptor[errors_slot]) job.descriptors[errors_slot] = {};
  }

  RunResult supervise() {
    while (!group_.leader_status() && !facts_.cancelled && facts_.exceeded == Exceeded::nothing) {
      await_event();
      if (group_.leader_status()) break;
      if (elapsed() >= next_tick_) tick();
      if (facts_.exceeded == Exceeded::nothing) facts_.exceeded = exceeded_by_usage();
    }
    group_.kill_and_reap();
    complete_facts();
    return {facts_, error_log_.finish(), was_measured_ || gatekeeper_.has_grown()};
  }

 private:
  Duration elapsed() const { return std::chrono::duration_cast<Duration>(Clock::now() - start_); }

  void await_event() {
    const Duration now = elapsed();
    const bool log_is_paused = now < log_resumes_;
    const Duration until = log_is_paused ? std::min(log_resumes_, next_tick_) : next_tick_;
    const auto timeout = std::chrono::ceil<std::chrono::milliseconds>(until - now);
    std::array<pollfd, 4> sources{{{launcher_.child_exits.get(), POLLIN},
                                   {launcher_socket, POLLIN},
                                   {launcher_.listener.get(), POLLIN},
                                   {log_is_paused ? -1 : error_log_.descriptor(), POLLIN}}};
    poll(sources.data(), sources.size(), std::max<int>(0, timeout.count()));
    const auto& [child_exits, judge, listener, errors] = sources;
    if (child_exits.revents) {
      signalfd_siginfo ignored;
      if (read(child_exits.fd, &ignored, sizeof ignored) > 0) group_.reap();
    }
    if (group_.leader_status()) return;
    // During a run, the judge can only cancel or die.
    if (judge.revents) facts_.cancelled = true;
    if (listener.revents) gatekeeper_.answer_one();
    if (errors.revents && !error_log_.drain()) log_resumes_ = elapsed() + error_log_pause;
  }

  void tick() {
    was_measured_ = true;
    const bool has_run = !group_.has_been_idle();
    if (has_run) group_.measure();
    const Usage& usage = group_.usage();
    const Duration now = elapsed();
    // It is the dearest part for a JVM, and the kernel keeps each thread's total meanwhile.
    if (has_run && now > limits_.wall / 10) group_.measure_waiting();
    if (wrote_too_much()) {
      facts_.exceeded = Exceeded::file_size;
    } else if (now - usage.waited_for_core > limits_.wall || now > hard_wall_limit(limits_)) {
      facts_.exceeded = Exceeded::wall;
    }
    if (std::exchange(cpu_at_last_tick_, usage.cpu) != usage.cpu) last_busy_ = now;
    // Counted from the end of this one, or a large scratch folder would leave no time for answers.
    next_tick_ = elapsed() + std::clamp((now - last_busy_) / 10, busy_tick, idle_tick);
  }

  bool wrote_too_much() const {
    return regular_file_size(job_.descriptors[output_slot]).value_or(0) > limits_.file_size ||
           (has_scratch() && folder_exceeds(launcher_.key, job_.scratch, limits_.file_size));
  }

  bool has_scratch() const { return *job_.scratch != '\0'; }

  Exceeded exceeded_by_usage() const {
    const Usage& usage = group_.usage();
    if (usage.peak_memory > limits_.memory || usage.page_tables > limits_.memory ||
        usage.addresses > address_allowance(limits_)) {
      return Exceeded::memory;
    }
    if (gatekeeper_.refused_task() || usage.tasks > 2 * limits_.tasks) return Exceeded::tasks;
    return usage.cpu > limits_.cpu ? Exceeded::cpu : Exceeded::nothing;
  }

  void complete_facts() {
    const int status = group_.leader_status().value_or(SIGKILL);
    const Usage& usage = group_.usage();
    facts_.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    facts_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    facts_.wall = elapsed();
    facts_.cpu = usage.cpu;
    facts_.peak_memory = usage.peak_memory;
    facts_.refused_allocation = gatekeeper_.refused_allocation();
    if (usage.addresses > address_allowance(limits_)) facts_.refused_allocation = usage.addresses;
    if (facts_.exceeded != Exceeded::nothing) return;

    const bool failed = status != 0 && !facts_.cancelled;
    if (facts_.signal == SIGXFSZ || wrote_too_much()) {
      facts_.exceeded = Exceeded::file_size;
    } else if (failed && facts_.refused_allocation > 0) {
      facts_.exceeded = Exceeded::memory;
    } else {
      facts_.exceeded = exceeded_by_usage();
    }
  }

  const Launcher& launcher_;
  const Job& job_;
  const RunLimits& limits_;
  const Clock::time_point start_ = Clock::now();
  ErrorLog error_log_;
  ProcessGroup group_;
  Gatekeeper gatekeeper_{launcher_, group_, limits_, job_.descriptors[grants_slot]};
  RunFacts facts_;
  bool was_measured_ = false;
  Duration cpu_at_last_tick_{};
  // Times since the start.
  Duration next_tick_ = busy_tick;
  Duration last_busy_{};
  Duration log_resumes_{};
};

}  // namespace

RunResult run(const Launcher& launcher, Job job) {
  // An exec that cannot map the global arrays would end in a SIGSEGV like any other.
  if (job.request.image_size > largest_request(job.request.limits)) {
    return {{.signal = SIGKILL,
             .exceeded = Exceeded::memory,
             .refused_allocation = job.request.image_size}};
  }
  Pipe errors;
  if (!job.descriptors[errors_slot]) {
    // The launcher keeps the writing end too, which saves a wake-up when the command closes it.
    errors = make_pipe();
    job.descriptors[errors_slot] = std::move(errors.write);
  }
  return Supervisor(launcher, job, std::move(errors.read)).supervise();
}

}  // namespace lampjudge::sandbox
