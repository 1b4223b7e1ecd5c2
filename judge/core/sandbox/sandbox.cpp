#include "sandbox/sandbox.hpp"

#include <algorithm>
#include <fstream>

#include "base/error.hpp"
#include "sandbox/file_view.hpp"
#include "sandbox/launcher.hpp"
#include "sandbox/protocol.hpp"
#include "sandbox/syscall_filter.hpp"

namespace lampjudge {

class PreparedCommand {
 public:
  std::string text;
  std::size_t argument_count = 0;
  Bytes image_size = 0;
  Descriptor ruleset;
  Descriptor grants;
};

struct Process::State {
  std::shared_ptr<Pool<sandbox::LauncherHandle>> pool;
  std::unique_ptr<sandbox::LauncherHandle> launcher;  // Null once the run is over.
  Message way_out;
  std::optional<Outcome> outcome;
};

namespace {

Message way_out(const SandboxOptions& options) {
  return options.may_go_unconfined ? tr(". To run code that you trust anyway, add --no-sandbox")
                                   : Message();
}

void require_containment(int landlock_abi, const SandboxOptions& options) {
  std::string missing;
  if (landlock_abi < 1) missing = "Landlock (Linux 5.13 or later, with landlock in its lsm= list)";
  if (!sandbox::kernel_has_seccomp()) {
    missing += missing.empty() ? "seccomp filters" : " and seccomp filters";
  }
  // The launcher reads paths from its commands' memory.
  int ptrace_scope = 0;
  std::ifstream("/proc/sys/kernel/yama/ptrace_scope") >> ptrace_scope;
  if (missing.empty() && ptrace_scope > 1) {
    missing = "leave to trace its own child processes (set kernel.yama.ptrace_scope to 1)";
  }
  if (missing.empty()) return;
  throw Fault(tr("cannot confine programs: this system lacks {feature}", missing) +
              way_out(options));
}

// A source can name any path as its program's loader, and execve's error would tell if it exists.
void require_visible_interpreter(const CommandSpec& spec, sandbox::Grants grants) {
  const sandbox::LauncherKey key;
  const fs::path folder = spec.working_folder.empty() ? "/" : fs::absolute(spec.working_folder);
  sandbox::FileView view(key, std::move(grants));
  if (const int error = view.check_interpreters(spec.arguments.front(), folder)) {
    throw Fault("cannot run {}: {}", spec.arguments.front(), errno_text(error));
  }
}

// Callers may say "no limit" with a type's largest value, which must not overflow later.
RunLimits within_reason(RunLimits limits) {
  limits.wall = std::min<Duration>(limits.wall, std::chrono::years(100));
  limits.memory = std::min(limits.memory, 1024 * gib);
  limits.file_size = std::min(limits.file_size, 1024 * gib);
  limits.tasks = std::min(limits.tasks, 1 << 16);
  return limits;
}

}  // namespace

Process::Process(std::unique_ptr<State> state) : state_(std::move(state)) {}
Process::Process(Process&&) noexcept = default;
Process& Process::operator=(Process&&) noexcept = default;
Process::~Process() = default;

Outcome Process::wait(const std::stop_token& stop) {
  if (state_->outcome) return *state_->outcome;
  std::unique_ptr<sandbox::LauncherHandle> launcher = std::move(state_->launcher);
  std::optional<sandbox::Report> report;
  std::string text;
  if (launcher) {
    const std::stop_callback on_stop(stop, [&] { sandbox::send_cancel(launcher->socket()); });
    report = sandbox::receive_report(launcher->socket(), text);
  }
  if (!report) throw Fault(tr("the sandbox's launcher ended during a run; try again"));
  if (report->fault)
    throw Fault(Message(text) + (report->cannot_confine ? state_->way_out : Message()));
  state_->pool->put_back(std::move(launcher));
  return state_->outcome.emplace(Outcome{report->facts, std::move(text)});
}

Outcome Process::cancel() {
  if (state_->launcher) sandbox::send_cancel(state_->launcher->socket());
  return wait();
}

Sandbox::Sandbox(SandboxOptions options)
    : options_(std::move(options)), pool_(std::make_shared<Pool<sandbox::LauncherHandle>>()) {}

std::shared_ptr<const PreparedCommand> Sandbox::prepare(const CommandSpec& spec) {
  if (spec.arguments.empty()) throw Fault("cannot run an empty command");
  auto command = std::make_shared<PreparedCommand>();
  if (options_.confine) {
    const int abi = sandbox::landlock_abi(options_);
    require_containment(abi, options_);
    sandbox::FileRules rules = sandbox::make_file_rules(spec, options_.secrets, abi);
    command->ruleset = std::move(rules.ruleset);
    command->grants = make_memory_file();
    write_all(command->grants.get(), sandbox::pack(rules.grants), "the sandbox's grants");
    require_visible_interpreter(spec, std::move(rules.grants));
  }
  command->text = sandbox::request_text(spec);
  command->argument_count = spec.arguments.size();
  command->image_size = sandbox::image_size(spec.arguments.front());
  return command;
}

Process Sandbox::start(const PreparedCommand& command, const RunLimits& limits, Streams streams) {
  const sandbox::Request request{.limits = within_reason(limits),
                                 .image_size = command.image_size,
                                 .argument_count = command.argument_count};
  const auto accepts = [&](const sandbox::LauncherHandle& launcher) {
    return sandbox::send_request(launcher.socket(), request, command.text,
                                 {streams.input, streams.output, streams.errors,
                                  command.ruleset.get(), command.grants.get()});
  };
  std::unique_ptr<sandbox::LauncherHandle> launcher = pool_->take();
  if (!launcher || !accepts(*launcher)) {
    launcher = std::make_unique<sandbox::LauncherHandle>(options_.confine);
    if (!accepts(*launcher)) throw Fault("the sandbox's launcher ended as soon as it started");
  }
  return Process(std::make_unique<Process::State>(pool_, std::move(launcher), way_out(options_)));
}

}  // namespace lampjudge
