#include "doctor/self_check.hpp"

#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "base/error.hpp"
#include "sandbox/file_view.hpp"

namespace lampjudge {
namespace {

constexpr const char* trial_marker = "--lampjudge-sandbox-trial";
constexpr int denied_status = 42;
constexpr int few_tasks = 4;
constexpr Bytes little_memory = 64 * mib;

// Every attempt is harmless if it succeeds. `file` is one that the check has made.
struct Trial {
  Message name;
  Message attempt;
  bool (*succeeds)(const char* file);
  Exceeded stopped_by = Exceeded::nothing;
};

bool start_many_processes(const char*) {
  for (int count = 0; count < 4 * few_tasks; ++count) {
    if (fork() == 0) _exit(static_cast<int>(sleep(5)));
  }
  return wait(nullptr) > 0;
}

bool fill_memory(const char*) {
  constexpr Bytes size = little_memory + mib;
  return mmap(nullptr, size, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0) !=
         MAP_FAILED;
}

std::vector<Trial> trials() {
  return {
      {tr("private files"), tr("reading a private file"),
       [](const char* file) { return open(file, O_RDONLY) >= 0; }},
      {tr("facts about files"), tr("learning that a private file exists"),
       [](const char* file) {
         struct stat status{};
         return stat(file, &status) == 0 || open(file, O_PATH) >= 0 || open(file, O_RDONLY) >= 0 ||
                errno != ENOENT;
       }},
      {tr("changes to files"), tr("changing or deleting a file"),
       [](const char* file) {
         return open(file, O_WRONLY) >= 0 || open(file, O_RDONLY | O_TRUNC) >= 0 ||
                chmod(file, S_IRUSR) == 0 || unlink(file) == 0;
       }},
      {tr("network"), tr("opening a socket"),
       [](const char*) {
         return socket(AF_INET, SOCK_STREAM, 0) >= 0 || socket(AF_UNIX, SOCK_STREAM, 0) >= 0;
       }},
      {tr("other processes"), tr("signalling another process"),
       [](const char*) { return kill(getppid(), 0) == 0; }},
      {tr("process limit"), tr("starting too many processes"), start_many_processes,
       Exceeded::tasks},
      {tr("memory limit"), tr("using too much memory"), fill_memory, Exceeded::memory},
  };
}

[[gnu::constructor(101)]] void become_trial_if_asked(int count, char** arguments) {
  if (count != 4 || std::strcmp(arguments[1], trial_marker) != 0) return;
  for (const Trial& trial : trials()) {
    if (trial.name.en != arguments[2]) continue;
    _exit(trial.succeeds(arguments[3]) ? EXIT_SUCCESS : denied_status);
  }
  _exit(EXIT_FAILURE);
}

// This executable, with its libraries wherever they are installed.
CommandSpec own_command() {
  CommandSpec spec{
      .arguments = {"/proc/self/exe"}, .system_files = true, .readable = {"/proc/self/exe"}};
  if (const char* folders = getenv("LD_LIBRARY_PATH")) {
    spec.environment.push_back(fmt::format("LD_LIBRARY_PATH={}", folders));
  }
  const auto add_library = [](dl_phdr_info* library, std::size_t, void* readable) {
    if (library->dlpi_name[0] == '/') {
      static_cast<std::vector<fs::path>*>(readable)->emplace_back(library->dlpi_name);
    }
    return 0;
  };
  dl_iterate_phdr(add_library, &spec.readable);
  return spec;
}

// Only the limit on trial is tight, so that no other one can stop the attempt first.
RunLimits limits_for(const Trial& trial) {
  return {.cpu = std::chrono::seconds(10),
          .wall = std::chrono::seconds(20),
          .memory = trial.stopped_by == Exceeded::memory ? little_memory : gib,
          .file_size = mib,
          .tasks = few_tasks,
          .reserves_addresses = true};
}

Protection try_out(Sandbox& sandbox, const Trial& trial, const fs::path& file) {
  write_file(file, "private");
  CommandSpec spec = own_command();
  spec.arguments.insert(spec.arguments.end(), {trial_marker, trial.name.en, file});
  const Outcome outcome = sandbox.start(*sandbox.prepare(spec), limits_for(trial), {}).wait();
  const bool was_stopped = trial.stopped_by == Exceeded::nothing
                               ? outcome.exit_status == denied_status
                               : outcome.exceeded == trial.stopped_by;
  const Message result = was_stopped           ? tr("{attempt} was stopped")
                         : outcome.succeeded() ? tr("{attempt} succeeded")
                                               : tr("{attempt} could not be tried");
  return {trial.name, was_stopped, result.with(trial.attempt)};
}

}  // namespace

std::vector<Protection> self_check(Sandbox& sandbox) {
  const SandboxOptions& options = sandbox.options();
  const TemporaryFolder folder;
  std::vector<Protection> protections{
      {tr("sandbox"), options.confine,
       options.confine ? tr("Landlock ABI {version} and seccomp", sandbox::landlock_abi(options))
                       : tr("turned off by --no-sandbox")}};
  try {
    for (const Trial& trial : trials()) {
      protections.push_back(try_out(sandbox, trial, folder.path() / trial.name.en));
    }
  } catch (const Fault& fault) {
    return {{tr("sandbox"), false, fault.message}};
  }
  return protections;
}

}  // namespace lampjudge
