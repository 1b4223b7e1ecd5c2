#include "sandbox/gatekeeper.hpp"

#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>

#include <cerrno>
#include <csignal>
#include <cstring>

#include "sandbox/launcher.hpp"
#include "sandbox/proc_files.hpp"

namespace lampjudge::sandbox {
namespace {

// A signal can interrupt a call that waits for its answer, even one that the kernel alone never
// fails with EINTR, such as clone. So every handler gets SA_RESTART as it is installed.
void make_handler_restart_calls(const Question& question) {
  struct {
    sighandler_t handler;
    unsigned long flags;
  } action{};
  const std::uint64_t address = question.call().args[1];
  if (question.read(address, &action, sizeof action) != 0) return;
  if (action.handler == SIG_DFL || action.handler == SIG_IGN || action.flags & SA_RESTART) return;
  action.flags |= SA_RESTART;
  question.write(address, &action, sizeof action);
}

}  // namespace

void Gatekeeper::answer_one() {
  const std::optional<Question> question = Question::receive(launcher_);
  if (!question) return;
  const seccomp_data& call = question->call();
  // Before Linux 5.19, a signal can take the asker away after the work is done. When it asks again,
  // a folder must not be made twice, nor memory counted twice.
  auto earlier = undelivered_.extract(question->asker());
  if (call.nr == SCMP_SYS(execve) || call.nr == SCMP_SYS(chdir)) {
    answer_in_standstill(*question);
    return;
  }
  const bool is_repeat = earlier && std::memcmp(&earlier.mapped().call, &call, sizeof call) == 0;
  Answer answer = is_repeat ? std::move(earlier.mapped().answer) : answer_to(*question);
  if (refused_task_) return;  // The run is about to be killed.
  if (!question->reply(answer) && answer.error == 0 && !answer.rests_on_memory &&
      undelivered_.size() < static_cast<std::size_t>(limits_.tasks)) {
    undelivered_.emplace(question->asker(), Undelivered{call, std::move(answer)});
  }
}

// The kernel reads the path of these calls again, so nothing else in the run may move until it has.
void Gatekeeper::answer_in_standstill(const Question& question) {
  const pid_t asker = question.asker();
  // execve would wait for its fellow threads to end, and they for the launcher.
  const bool would_hang =
      question.call().nr == SCMP_SYS(execve) && threads_of(launcher_.key, asker).size() > 1;
  // A search along PATH is mostly refusals, which need no standstill.
  Answer answer = would_hang ? Answer{.error = EPERM} : files_.answer(question);
  if (answer.go_ahead) {
    answer = group_.hold_all_but(asker) ? files_.answer(question) : Answer{.error = EPERM};
  }
  group_.release_after(question.reply(answer) && answer.go_ahead ? asker : 0);
}

Answer Gatekeeper::answer_to(const Question& question) {
  const std::optional<int> error = decide(question);
  if (!error) return files_.answer(question);
  has_grown_ = true;
  // brk fails by returning an address below the one asked for.
  return {.error = question.call().nr == SCMP_SYS(brk) ? 0 : *error,
          .go_ahead = *error == 0,
          .rests_on_memory = question.call().nr == SCMP_SYS(rt_sigaction)};
}

std::optional<int> Gatekeeper::decide(const Question& question) {
  const seccomp_data& call = question.call();
  constexpr Bytes socket_buffers = 512 * kib;
  switch (call.nr) {
    case SCMP_SYS(clone):
      return decide_clone(call.args[0]);
    case SCMP_SYS(fork):
      return decide_clone(0);
    case SCMP_SYS(vfork):
      return decide_clone(CLONE_VM);
    case SCMP_SYS(mmap):
      if ((call.args[3] & MAP_SHARED) && (call.args[3] & MAP_ANONYMOUS)) {
        return decide_unseen_memory(call.args[1]);
      }
      return decide_allocation(call.args[1], largest_request(limits_));
    case SCMP_SYS(mremap):
      return decide_allocation(call.args[2], largest_request(limits_));
    case SCMP_SYS(brk):
      return decide_allocation(call.args[0], largest_request(limits_));
    case SCMP_SYS(socketpair):
      return decide_unseen_memory(socket_buffers);
    case SCMP_SYS(kill):
    case SCMP_SYS(tkill):
    case SCMP_SYS(tgkill):
      return decide_signal(static_cast<pid_t>(call.args[0]));
    case SCMP_SYS(rt_sigaction):
      make_handler_restart_calls(question);
      return 0;
    default:
      return std::nullopt;
  }
}

int Gatekeeper::decide_clone(std::uint64_t flags) {
  // The count only rises between measurements, so look at how many are really left.
  if (group_.usage().tasks >= limits_.tasks) group_.measure();
  if (group_.usage().tasks >= limits_.tasks) {
    refused_task_ = true;
    return EAGAIN;
  }
  group_.expect_clone(flags);
  return 0;
}

int Gatekeeper::decide_allocation(Bytes size, Bytes largest) {
  if (size > largest) {
    // malloc tries again in other ways, with sizes further from what the program asked for.
    if (refused_allocation_ == 0) refused_allocation_ = size;
    return ENOMEM;
  }
  // Untouched requests can use up every address between two ticks.
  requested_ += size;
  if (requested_ > address_allowance(limits_)) group_.measure();
  return 0;
}

// Shared pages and the kernel's buffers can be held without being resident. So they count from the
// moment that they are asked for, against a limit of their own.
int Gatekeeper::decide_unseen_memory(Bytes size) {
  const int error = decide_allocation(size, limits_.memory - unseen_memory_);
  if (error == 0) unseen_memory_ += size;
  return error;
}

int Gatekeeper::decide_signal(pid_t target) const {
  const bool is_own = target > 0 ? group_.contains(target) : target == 0 || target == -group_.id();
  return is_own ? 0 : EPERM;
}

}  // namespace lampjudge::sandbox
