// Answers the system calls that the limits filter holds back. It decides on their numbers alone,
// never on memory that the command could change after the check. Paths go to the file broker.
#pragma once

#include <linux/seccomp.h>

#include <map>

#include "sandbox/file_broker.hpp"
#include "sandbox/process_group.hpp"
#include "sandbox/sandbox.hpp"

namespace lampjudge::sandbox {

class Gatekeeper {
 public:
  Gatekeeper(const Launcher& launcher, ProcessGroup& group, const RunLimits& limits,
             const Descriptor& grants)
      : launcher_(launcher), group_(group), limits_(limits), files_(launcher.key, group, grants) {}

  void answer_one();

  // Whether its work has made the launcher any larger.
  bool has_grown() const { return has_grown_ || files_.has_view(); }
  Bytes refused_allocation() const { return refused_allocation_; }
  bool refused_task() const { return refused_task_; }

 private:
  struct Undelivered {
    seccomp_data call;
    Answer answer;
  };

  Answer answer_to(const Question& question);
  void answer_in_standstill(const Question& question);
  // These return 0 to let the call go ahead, or its error number. Nothing, if it names a path.
  std::optional<int> decide(const Question& question);
  int decide_clone(std::uint64_t flags);
  int decide_allocation(Bytes size, Bytes largest);
  int decide_unseen_memory(Bytes size);
  int decide_signal(pid_t target) const;

  const Launcher& launcher_;
  ProcessGroup& group_;
  const RunLimits& limits_;
  FileBroker files_;
  std::map<pid_t, Undelivered> undelivered_;
  bool has_grown_ = false;
  Bytes requested_ = 0;
  Bytes unseen_memory_ = 0;
  Bytes refused_allocation_ = 0;
  bool refused_task_ = false;
};

}  // namespace lampjudge::sandbox
