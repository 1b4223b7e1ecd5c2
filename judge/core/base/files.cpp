#include "base/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "base/error.hpp"

namespace lampjudge {
namespace {

void make_parents(const fs::path& path) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error)
    throw Fault(tr("cannot make {folder}: {reason}", shown(path.parent_path()),
                   errno_message(error.value())));
}

// Writes beside `path`, so that the last step is one atomic call within a file system.
int publish(const fs::path& path, std::string_view bytes,
            int (*put_in_place)(const char*, const char*)) {
  make_parents(path);
  const TemporaryFolder draft(fs::absolute(path).parent_path());
  const fs::path file = draft.path() / "draft";
  const Descriptor opened = open_for_writing(file);
  // A file that its owner has made private stays so.
  struct stat replaced{};
  if (stat(path.c_str(), &replaced) == 0) fchmod(opened.get(), replaced.st_mode & ACCESSPERMS);
  write_all(opened.get(), bytes, path.native());
  checked(fsync(opened.get()), "write " + shown(path));
  return put_in_place(file.c_str(), path.c_str()) == 0 ? 0 : errno;
}

// Some file systems lack hard links, and others the flag.
int rename_if_absent(const char* from, const char* to) {
  const int result = renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE);
  return result < 0 && errno == EINVAL ? link(from, to) : result;
}

}  // namespace

Descriptor open_file(const fs::path& path) {
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw InputError(tr("cannot read {file}: {cause}", shown(path), errno_message()));
  return file;
}

std::string read_to_end(int descriptor, std::string_view what, Bytes limit) {
  std::string bytes;
  char chunk[64 * kib];
  while (const ssize_t got = TEMP_FAILURE_RETRY(read(descriptor, chunk, sizeof chunk))) {
    if (got < 0) throw InputError(tr("cannot read {file}: {cause}", what, errno_message()));
    bytes.append(chunk, got);
    if (bytes.size() > limit) {
      throw InputError(tr("{file} is larger than the limit of {kib} KiB", what, limit / kib));
    }
  }
  return bytes;
}

std::string read_file(const fs::path& path, Bytes limit) {
  return read_to_end(open_file(path).get(), path.native(), limit);
}

Descriptor open_for_writing(const fs::path& path) {
  make_parents(path);
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file) throw Fault(tr("cannot write {file}: {cause}", shown(path), errno_message()));
  return file;
}

void write_file(const fs::path& path, std::string_view bytes) {
  write_all(open_for_writing(path).get(), bytes, path.native());
}

void write_files(const fs::path& folder, const Files& files) {
  for (const auto& [name, bytes] : files) write_file(folder / name, bytes);
}

void replace_file(const fs::path& path, std::string_view bytes) {
  if (const int error = publish(path, bytes, rename)) {
    throw Fault(tr("cannot write {file}: {cause}", shown(path), errno_message(error)));
  }
}

bool create_file(const fs::path& path, std::string_view bytes) {
  const int error = publish(path, bytes, rename_if_absent);
  if (error != 0 && error != EEXIST) {
    throw Fault(tr("cannot write {file}: {cause}", shown(path), errno_message(error)));
  }
  return error == 0;
}

std::vector<fs::directory_entry> list_folder(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (!entry.path().filename().native().starts_with('.')) entries.push_back(entry);
  }
  if (error && error != std::errc::no_such_file_or_directory &&
      error != std::errc::not_a_directory) {
    throw InputError(
        tr("cannot read {file}: {cause}", shown(folder), errno_message(error.value())));
  }
  std::sort(entries.begin(), entries.end(), [](const auto& a, const auto& b) {
    return strverscmp(a.path().c_str(), b.path().c_str()) < 0;
  });
  return entries;
}

std::string file_stamp(const fs::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return "missing";
  return fmt::format("{}/{}.{}/{}.{}", status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

fs::path real_path(const fs::path& path) {
  const fs::path real = fs::weakly_canonical(fs::absolute(path));
  return real.has_filename() ? real : real.parent_path();
}

bool is_writable(const fs::path& folder) {
  std::error_code unreadable;
  fs::path nearest = fs::absolute(folder);
  while (!fs::exists(nearest, unreadable)) nearest = nearest.parent_path();
  return fs::is_directory(nearest) && access(nearest.c_str(), W_OK | X_OK) == 0;
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  const fs::path relative = path.lexically_normal().lexically_relative(folder.lexically_normal());
  return !relative.empty() && *relative.begin() != "..";
}

std::string shown(const fs::path& path) {
  std::error_code error;
  const fs::path here = fs::current_path(error);
  return !error && here != "/" && is_inside(path, here) ? path.lexically_relative(here) : path;
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::string name = parent / ".lampjudge-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw Fault("cannot write in {}: {}", shown(parent), errno_message());
  }
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  if (!path_.empty()) fs::remove_all(path_, ignored);
}

}  // namespace lampjudge
