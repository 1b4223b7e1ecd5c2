#include "sandbox/file_broker.hpp"

#include <fcntl.h>
#include <seccomp.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cerrno>

namespace lampjudge::sandbox {
namespace {

Answer result_of(long result) { return {.error = result < 0 ? errno : 0}; }

Answer as_asked() { return {.go_ahead = true, .rests_on_memory = true}; }

std::string link_of_descriptor(int number) {
  return number == AT_FDCWD ? "cwd" : "fd/" + std::to_string(number);
}

// Why a command may not make or remove this path.
int refusal_at(const Place& place) {
  return place.path.empty() && place.error != 0 ? place.error : EACCES;
}

}  // namespace

Answer FileBroker::answer(const Question& question) {
  const auto& arguments = question.call().args;
  const auto number = [&](int index) { return static_cast<int>(arguments[index]); };
  const Name plain{AT_FDCWD, arguments[0]};
  const Name at{number(0), arguments[1]};
  switch (question.call().nr) {
    case SCMP_SYS(open):
      return open_file(question, plain, number(1), number(2));
    case SCMP_SYS(creat):
      return open_file(question, plain, O_CREAT | O_WRONLY | O_TRUNC, number(1));
    case SCMP_SYS(openat):
      return open_file(question, at, number(2), number(3));
    case SCMP_SYS(stat):
      return describe(question, plain, arguments[1], 0);
    case SCMP_SYS(lstat):
      return describe(question, plain, arguments[1], AT_SYMLINK_NOFOLLOW);
    case SCMP_SYS(newfstatat):
      return describe(question, at, arguments[2], number(3));
    case SCMP_SYS(access):
      return test_access(question, plain, number(1));
    case SCMP_SYS(faccessat):
      return test_access(question, at, number(2));
    case SCMP_SYS(readlink):
      return read_link(question, plain, arguments[1], number(2));
    case SCMP_SYS(readlinkat):
      return read_link(question, at, arguments[2], number(3));
    case SCMP_SYS(mkdir):
      return arrange(question, SYS_mkdirat, plain, arguments[1]);
    case SCMP_SYS(mkdirat):
      return arrange(question, SYS_mkdirat, at, arguments[2]);
    case SCMP_SYS(rmdir):
      return arrange(question, SYS_unlinkat, plain, AT_REMOVEDIR);
    case SCMP_SYS(unlink):
      return arrange(question, SYS_unlinkat, plain, 0);
    case SCMP_SYS(unlinkat):
      return arrange(question, SYS_unlinkat, at, arguments[2]);
    case SCMP_SYS(rename):
      return move(question, plain, {AT_FDCWD, arguments[1]});
    case SCMP_SYS(renameat):
      return move(question, at, {number(2), arguments[3]});
    case SCMP_SYS(chdir):
      return enter(question, plain);
    case SCMP_SYS(execve):
      return execute(question, plain);
    default:
      return {.error = EPERM};
  }
}

FileView& FileBroker::view() {
  if (view_) return *view_;
  // Other launchers read the same open file, so its position is of no use.
  std::string text(std::max<off_t>(lseek(grants_.get(), 0, SEEK_END), 0), '\0');
  if (pread(grants_.get(), text.data(), text.size(), 0) < 0) text.clear();
  return view_.emplace(key_, unpack_grants(text));
}

std::string FileBroker::own_path(const Question& question, const std::string& link) const {
  return "/proc/" + std::to_string(question.asker()) + '/' + link;
}

// A place with an own link is left only if `follow` is false or the path is empty.
Place FileBroker::locate(const Question& question, Name name, bool follow, bool may_be_empty) {
  std::string path;
  if (name.address != 0 || !may_be_empty) {
    if (const int error = question.read_path(name.address, path)) return {.error = error};
  }
  if (path.empty() && !may_be_empty) return {.error = ENOENT};
  if (path.empty() && name.folder != AT_FDCWD) return {.own_link = link_of_descriptor(name.folder)};
  if (!path.starts_with('/')) {
    const std::string folder = key_.read_link(own_path(question, link_of_descriptor(name.folder)));
    if (!folder.starts_with('/')) return {.error = folder.empty() ? EBADF : ENOTDIR};
    path.insert(0, folder + '/');
  }
  Place place{.own_link = own_link_of(path)};
  if (place.own_link.empty()) place = view().find(std::move(path), follow);
  return follow && !place.own_link.empty() ? follow_own_link(question, place.own_link) : place;
}

Place FileBroker::follow_own_link(const Question& question, const std::string& link) {
  stream_ = key_.open(own_path(question, link), O_PATH);
  Place place{.path = "/proc/self/" + link_of_descriptor(stream_.get()), .access = Access::write};
  const std::string target = key_.read_link(place.path);
  if (target.starts_with("pipe:") || target.starts_with("/memfd:")) {
    key_.call(SYS_fstat, stream_.get(), &place.status);
    return place;
  }
  return target.starts_with('/') ? view().find(target, true) : Place{.error = ENOENT};
}

Answer FileBroker::open_file(const Question& question, Name name, int flags, mode_t mode) {
  const bool reads = (flags & (O_ACCMODE | O_TRUNC | O_CREAT | O_PATH)) == 0;
  // The kernel cannot hand over an O_PATH descriptor. One for reading does all that it does.
  if (flags & O_PATH) flags &= O_CLOEXEC | O_DIRECTORY | O_NOFOLLOW;
  const bool must_be_new = (flags & O_CREAT) && (flags & O_EXCL);
  const Place place = locate(question, name, !(flags & O_NOFOLLOW) && !must_be_new);
  if (place.error == ENOENT && (flags & O_CREAT)) {
    if (!view().may_arrange(place)) return {.error = refusal_at(place)};
  } else if (place.error != 0) {
    return {.error = place.error};
  }
  const bool changes = flags & (O_ACCMODE | O_TRUNC);
  if (place.access < (changes ? Access::write : Access::read)) return {.error = EACCES};
  if (!group_.has_cloned() && reads && place.access == Access::read) return as_asked();
  // Opening a named pipe must not make the launcher wait.
  Descriptor file = key_.open(place.path, flags | O_NOCTTY | O_NONBLOCK, mode & ACCESSPERMS);
  if (!file) return {.error = errno};
  fcntl(file.get(), F_SETFL, flags & (O_APPEND | O_NONBLOCK));
  return {.file = std::move(file), .close_on_exec = (flags & O_CLOEXEC) != 0};
}

Answer FileBroker::describe(const Question& question, Name name, std::uint64_t result, int flags) {
  Place place = locate(question, name, !(flags & AT_SYMLINK_NOFOLLOW), flags & AT_EMPTY_PATH);
  if (place.error != 0) return {.error = place.error};
  if (!group_.has_cloned() && flags == AT_EMPTY_PATH && !place.own_link.empty()) return as_asked();
  if (!place.own_link.empty() &&
      key_.call(SYS_newfstatat, AT_FDCWD, own_path(question, place.own_link).c_str(),
                &place.status) < 0) {
    return {.error = EBADF};
  }
  return {.error = question.write(result, &place.status, sizeof place.status)};
}

Answer FileBroker::test_access(const Question& question, Name name, int mode) {
  const Place place = locate(question, name, true);
  if (place.error != 0) return {.error = place.error};
  if (((mode & W_OK) && place.access < Access::write) ||
      ((mode & R_OK) && place.access < Access::read)) {
    return {.error = EACCES};
  }
  if (mode == F_OK) return {};
  return result_of(key_.call(SYS_faccessat, AT_FDCWD, place.path.c_str(), mode));
}

Answer FileBroker::read_link(const Question& question, Name name, std::uint64_t result, int size) {
  Place place = locate(question, name, false);
  if (place.error != 0) return {.error = place.error};
  if (size <= 0 || (place.own_link.empty() && !S_ISLNK(place.status.st_mode))) {
    return {.error = EINVAL};
  }
  // A stream's name could tell which test this is.
  if (place.own_link.starts_with("fd/")) {
    place = follow_own_link(question, place.own_link);
    if (place.error != 0 || place.path.starts_with("/proc/")) return {.error = ENOENT};
  } else {
    place.path =
        key_.read_link(place.own_link.empty() ? place.path : own_path(question, place.own_link));
  }
  const int length = std::min<int>(size, std::ssize(place.path));
  return {.error = question.write(result, place.path.data(), length), .value = length};
}

Answer FileBroker::arrange(const Question& question, long call, Name name, std::uint64_t option) {
  const Place place = locate(question, name, false);
  // mkdir -p makes each folder from the root down.
  if (call == SYS_mkdirat && place.error == 0) return {.error = EEXIST};
  if (!view().may_arrange(place)) return {.error = refusal_at(place)};
  return result_of(key_.call(call, AT_FDCWD, place.path.c_str(), option));
}

Answer FileBroker::move(const Question& question, Name from, Name to) {
  const Place source = locate(question, from, false);
  if (!view().may_arrange(source)) return {.error = refusal_at(source)};
  const Place target = locate(question, to, false);
  if (!view().may_arrange(target)) return {.error = refusal_at(target)};
  return result_of(
      key_.call(SYS_renameat, AT_FDCWD, source.path.c_str(), AT_FDCWD, target.path.c_str()));
}

Answer FileBroker::enter(const Question& question, Name name) {
  const Place place = locate(question, name, true);
  return {.error = place.error, .go_ahead = place.error == 0};
}

Answer FileBroker::execute(const Question& question, Name name) {
  const Place place = locate(question, name, true);
  if (place.error != 0) return {.error = place.error};
  if (place.access < Access::read || !S_ISREG(place.status.st_mode)) return {.error = EACCES};
  const int error =
      view().check_interpreters(place.path, key_.read_link(own_path(question, "cwd")));
  return {.error = error, .go_ahead = error == 0};
}

}  // namespace lampjudge::sandbox
