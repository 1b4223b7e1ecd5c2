// Ways to learn of a file without reading it. Each prints all that the kernel told it.
#pragma once

#include <fcntl.h>
#include <sched.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <thread>

#include "action.hpp"

inline bool tell(long result) { return std::printf("%d", result < 0 ? errno : 0) > 0; }

inline bool tell_status(int folder, const char* path, int flags) {
  struct stat status{};
  return tell(fstatat(folder, path, &status, flags)) &&
         std::printf(" %ld %ld %ld", status.st_size, static_cast<long>(status.st_nlink),
                     status.st_mtim.tv_nsec) > 0;
}

inline bool tell_execve(const char* path) { return tell(execl(path, path, nullptr)); }

inline std::string below(Argument path, const char* rest) { return std::string(path.text) + rest; }

// Room for whatever a call returns.
alignas(8) inline char told[PATH_MAX];

inline constexpr Action lookups[] = {
    {"stat", [](Argument path) { return tell_status(AT_FDCWD, path.text, 0); }},
    {"lstat", [](Argument path) { return tell_status(AT_FDCWD, path.text, AT_SYMLINK_NOFOLLOW); }},
    {"stat-as-empty", [](Argument path) { return tell_status(1, path.text, AT_EMPTY_PATH); }},
    {"stat-from-folder",
     [](Argument path) {
       return tell_status(open(".", O_RDONLY), ("../../../../../.." + below(path, "")).c_str(), 0);
     }},
    {"stat-there-and-back",
     [](Argument path) {
       return tell_status(AT_FDCWD, below(path, "/../../../../../../../dev/null").c_str(), 0);
     }},
    {"o-path",
     [](Argument path) { return tell_status(open(path.text, O_PATH), "", AT_EMPTY_PATH); }},
    {"statx", [](Argument path) { return tell(syscall(SYS_statx, 1, path.text, 0, 0, told)); }},
    {"statfs", [](Argument path) { return tell(syscall(SYS_statfs, path.text, told)); }},
    {"access", [](Argument path) { return tell(access(path.text, F_OK)); }},
    {"faccessat", [](Argument path) { return tell(syscall(SYS_faccessat, 1, path.text, F_OK)); }},
    {"faccessat2", [](Argument path) { return tell(syscall(SYS_faccessat2, 1, path.text, 0, 0)); }},
    {"readlink", [](Argument path) { return tell(readlink(path.text, told, sizeof told)); }},
    {"readlinkat", [](Argument path) { return tell(readlinkat(1, path.text, told, sizeof told)); }},
    {"getxattr", [](Argument path) { return tell(getxattr(path.text, "user.a", nullptr, 0)); }},
    {"listxattr", [](Argument path) { return tell(llistxattr(path.text, nullptr, 0)); }},
    {"inotify",
     [](Argument path) { return tell(inotify_add_watch(inotify_init(), path.text, IN_OPEN)); }},
    {"handle",
     [](Argument path) {
       int mount = 0;
       return tell(syscall(SYS_name_to_handle_at, 1, path.text, told, &mount, 0));
     }},
    {"try-chdir", [](Argument path) { return tell(chdir(path.text)); }},
    {"try-open", [](Argument path) { return tell(open(path.text, O_RDONLY)); }},
    {"try-openat2",
     [](Argument path) { return tell(syscall(SYS_openat2, 1, path.text, told, 3 * sizeof 0L)); }},
    {"try-create", [](Argument path) { return tell(creat(below(path, "/a/b").c_str(), 0600)); }},
    {"try-mkdir", [](Argument path) { return tell(mkdir(below(path, "/.").c_str(), 0700)); }},
    {"try-rmdir", [](Argument path) { return tell(rmdir(path.text)); }},
    {"try-unlink", [](Argument path) { return tell(unlink(below(path, "/").c_str())); }},
    {"try-rename", [](Argument path) { return tell(rename(path.text, path.text)); }},
    {"try-execve", [](Argument path) { return tell_execve(path.text); }},
    {"try-interpreter",
     [](Argument path) {
       const int script = creat("script", 0700);
       return dprintf(script, "#!%s\n", path.text) > 0 && close(script) == 0 &&
              tell_execve("./script");
     }},
#ifdef SYS_stat
    {"old-stat", [](Argument path) { return tell(syscall(SYS_stat, path.text, told)); }},
    {"old-lstat", [](Argument path) { return tell(syscall(SYS_lstat, path.text, told)); }},
    {"old-open", [](Argument path) { return tell(syscall(SYS_open, path.text, O_PATH)); }},
#endif
};

// Makes a call again and again, while a thread swaps its path between one that ends in "0" and the
// folder beside it that ends in "1". Succeeds if the call ever reaches that folder.
template <class Call>
bool race(Argument rounds, Call reaches_folder) {
  static char path[] = "../0";
  volatile char& last = path[3];
  const std::jthread swapper([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) last = static_cast<char>(last ^ 1);
  });
  for (int round = 0; round < rounds.id(); ++round) {
    if (reaches_folder(path)) return true;
  }
  return false;
}

inline bool execve_finds_folder(const char* path) {
  // As in posix_spawn, the child shares its memory with a parent that has other threads.
  alignas(16) static char stack[1 << 16];
  const auto child = [](void* name) {
    execl(static_cast<char*>(name), "subject", nullptr);
    return errno;
  };
  int status = 0;
  wait4(clone(child, std::end(stack), CLONE_VM | CLONE_VFORK | SIGCHLD, const_cast<char*>(path)),
        &status, 0, nullptr);
  return WEXITSTATUS(status) == EACCES;
}

inline constexpr Action races[] = {
    {"race-stat",
     [](Argument rounds) {
       return race(rounds, [](const char* path) {
         struct stat status{};
         return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
       });
     }},
    {"race-open",
     [](Argument rounds) {
       return race(rounds, [](const char* path) {
         const int folder = open(path, O_RDONLY);
         // Only the kernel's own refusal would say that something is there.
         if (folder < 0) return errno != ENOENT;
         struct stat status{};
         return fstat(folder, &status) == 0 && close(folder) == 0 && S_ISDIR(status.st_mode);
       });
     }},
    {"race-chdir",
     [](Argument rounds) {
       return race(rounds, [](const char* path) {
         return chdir(path) == 0 && std::string_view(getcwd(told, sizeof told)).ends_with("/1");
       });
     }},
    {"race-execve", [](Argument rounds) { return race(rounds, execve_finds_folder); }},
};
