// A system call that waits for the launcher's answer, and the thread that made it.
#pragma once

#include <linux/seccomp.h>

#include <cstdint>
#include <optional>
#include <string>

#include "sandbox/launcher.hpp"

namespace lampjudge::sandbox {

struct Answer {
  int error = 0;
  std::int64_t value = 0;
  bool go_ahead = false;         // The kernel makes the call as it was asked.
  bool rests_on_memory = false;  // A signal's handler could change that, so it is never reused.
  Descriptor file;               // The call returns the asker's own descriptor for it.
  bool close_on_exec = false;
};

class Question {
 public:
  // Nothing if the asker has been interrupted or killed, and then nothing is owed.
  static std::optional<Question> receive(const Launcher& launcher);

  pid_t asker() const { return static_cast<pid_t>(notice_.pid); }
  const seccomp_data& call() const { return notice_.data; }

  // These work on the asker's memory, and return an error number or 0.
  int read(std::uint64_t address, void* bytes, std::size_t size) const;
  int read_path(std::uint64_t address, std::string& path) const;
  int write(std::uint64_t address, const void* bytes, std::size_t size) const;

  // False if a signal has taken the asker away. It will then ask again.
  bool reply(const Answer& answer) const;

 private:
  explicit Question(const Launcher& launcher) : launcher_(&launcher) {}
  int copy(long call, std::uint64_t address, const void* bytes, std::size_t size) const;
  int give_file(const Answer& answer, std::uint32_t flags) const;

  const Launcher* launcher_;
  seccomp_notif notice_{};
};

}  // namespace lampjudge::sandbox
