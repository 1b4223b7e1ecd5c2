// An entry's manifest is written last. It lists the stamp and path of each file that the entry
// holds or depends on, then an empty line, the note, and a closing line.

#include "base/cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

constexpr std::string_view manifest_name = ".manifest";
constexpr std::string_view manifest_end = "\nend of manifest\n";
constexpr Bytes disk_block = 4 * kib;

// Another judge may be running an entry that was used this recently.
constexpr auto in_use_for = std::chrono::minutes(10);
constexpr auto scratch_abandoned_after = std::chrono::hours(24);

Bytes disk_use(const fs::path& folder) {
  Bytes total = disk_block;
  std::error_code gone;
  for (fs::recursive_directory_iterator at(folder, gone), end; at != end; at.increment(gone)) {
    const Bytes size = at->file_size(gone);
    total += disk_block + (gone ? 0 : size / disk_block * disk_block);
  }
  return total;
}

void write_manifest(const CacheDraft& draft) {
  std::string manifest;
  const auto add = [&](const fs::path& path, const std::string& name) {
    manifest += file_stamp(path) + ' ' + name + '\n';
  };
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(draft.folder)) {
    if (file.is_regular_file()) add(file, file.path().lexically_relative(draft.folder));
  }
  for (const fs::path& dependency : draft.dependencies) add(dependency, dependency);
  write_file(draft.folder / manifest_name, manifest + '\n' + draft.note + manifest_end.data());
}

// Makes other threads and judges wait for an entry and not build it too.
class BuildLock {
 public:
  explicit BuildLock(fs::path path) : path_(std::move(path)), file_(open_for_writing(path_)) {
    TEMP_FAILURE_RETRY(flock(file_.get(), LOCK_EX));
  }
  ~BuildLock() { unlink(path_.c_str()); }

 private:
  fs::path path_;
  Descriptor file_;
};

}  // namespace

fs::path Cache::default_folder() {
  const char* caches = std::getenv("XDG_CACHE_HOME");
  if (caches != nullptr && caches[0] == '/') return fs::path(caches) / "lampjudge";
  const char* home = std::getenv("HOME");
  if (home == nullptr || home[0] == '\0') {
    throw Fault(tr("there is no place for the cache. Set HOME or XDG_CACHE_HOME."));
  }
  return fs::absolute(home) / ".cache/lampjudge";
}

Cache::Cache(const fs::path& folder, Bytes capacity)
    : folder_(fs::absolute(folder)), capacity_(capacity) {}

Cache::~Cache() {
  try {
    if (uncounted_ > 0) count_growth(uncounted_);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the next judge trims instead.
  }
}

std::optional<CacheEntry> Cache::find(const std::string& key) const {
  const fs::path entry = folder_ / "entries" / key;
  const Descriptor file(open((entry / manifest_name).c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return std::nullopt;
  const std::string manifest = read_to_end(file.get(), entry.native(), gib);
  if (!manifest.ends_with(manifest_end)) return std::nullopt;

  std::string_view rest(manifest.data(), manifest.size() - manifest_end.size());
  while (!rest.starts_with('\n')) {
    const std::size_t space = rest.find(' ');
    const std::size_t end = rest.find('\n');
    if (end == std::string_view::npos || space > end) return std::nullopt;
    const fs::path path = entry / rest.substr(space + 1, end - space - 1);
    if (file_stamp(path) != rest.substr(0, space)) return std::nullopt;
    rest.remove_prefix(end + 1);
  }
  futimens(file.get(), nullptr);
  return CacheEntry{entry, std::string(rest.substr(1))};
}

CacheEntry Cache::get(const std::string& key, const std::function<void(CacheDraft&)>& make) {
  renew_held(Duration(in_use_for) / 4);
  if (auto entry = find(key)) return *entry;
  const TemporaryFolder work = scratch();
  const BuildLock lock(folder_ / "scratch" / key);
  if (auto entry = find(key)) return *entry;

  CacheDraft draft{.folder = work.path()};
  make(draft);
  write_manifest(draft);
  const fs::path entry = folder_ / "entries" / key;
  uncounted_ += disk_use(draft.folder);
  if (auto theirs = find(key)) return *theirs;
  std::error_code error;
  fs::remove_all(entry, error);
  fs::rename(draft.folder, entry, error);
  if (error && !find(key)) throw Fault("cannot write {}: {}", entry.string(), error.message());
  if (uncounted_ > capacity_ / 16) count_growth(uncounted_.exchange(0));
  return {entry, draft.note};
}

void Cache::hold(const fs::path& entry) {
  const std::scoped_lock lock(held_mutex_);
  held_.insert(entry / manifest_name);
}

// Other judges share the cache, and know an entry's use only by its manifest's time.
void Cache::renew_held(Duration if_older_than) {
  const std::scoped_lock lock(held_mutex_);
  if (Clock::now() - renewed_ < if_older_than) return;
  renewed_ = Clock::now();
  for (const std::string& manifest : held_) utimensat(AT_FDCWD, manifest.c_str(), nullptr, 0);
}

TemporaryFolder Cache::scratch() const {
  std::error_code error;
  // Private, because it holds hidden tests and other people's programs.
  if (fs::create_directories(folder_, error)) fs::permissions(folder_, fs::perms::owner_all);
  for (const char* part : {"entries", "scratch"}) {
    if (!error) fs::create_directory(folder_ / part, error);
  }
  if (error) {
    throw Fault(
        tr("cannot make the cache in {folder}: {cause}. Set XDG_CACHE_HOME to a folder you can "
           "write in.",
           folder_.string(), errno_message(error.value())));
  }
  return TemporaryFolder(folder_ / "scratch");
}

// Walking the whole cache after each build would be slow, so judges keep a shared tally of its
// growth: a file that gets one byte longer for every 64 KiB added.
void Cache::count_growth(Bytes added) {
  constexpr Bytes unit = 64 * kib;
  const fs::path path = folder_ / "growth";
  const Descriptor tally(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
  if (!tally) return;
  write_all(tally.get(), std::string(added / unit + 1, '.'), path.native());
  if (lseek(tally.get(), 0, SEEK_CUR) * unit < capacity_ / 16) return;
  unlink(path.c_str());
  trim();
}

Bytes Cache::trim() {
  renew_held(Duration::zero());
  const auto now = fs::file_time_type::clock::now();
  std::error_code ignored;
  for (const fs::directory_entry& left : fs::directory_iterator(folder_ / "scratch", ignored)) {
    const auto changed = left.last_write_time(ignored);
    if (!ignored && changed < now - scratch_abandoned_after) fs::remove_all(left, ignored);
  }

  struct Stored {
    fs::file_time_type used;
    Bytes size;
    std::string folder;
  };
  std::vector<Stored> entries;
  Bytes total = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / "entries", ignored)) {
    entries.push_back({fs::last_write_time(entry.path() / manifest_name, ignored), disk_use(entry),
                       entry.path()});
    total += entries.back().size;
  }
  std::sort(entries.begin(), entries.end(),
            [](const Stored& a, const Stored& b) { return a.used < b.used; });
  for (const Stored& entry : entries) {
    if (total <= capacity_ || entry.used > now - in_use_for) break;
    fs::remove_all(entry.folder, ignored);
    total -= entry.size;
  }
  return total;
}

}  // namespace lampjudge
