#include "grading/inbox.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "base/archive.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

// A student's zip, in a download, in the zip or folder that was named.
constexpr int deepest_zip = 2;
constexpr Bytes inner_zip_bytes = 128 * mib;
constexpr std::size_t inner_zip_entries = 10'000;

bool is_zip(const fs::path& path) { return lowercase(path.extension().native()) == ".zip"; }

bool is_clutter(const std::string& leaf) {
  const std::string name = lowercase(leaf);
  for (const char* known :
       {"__macosx", "thumbs.db", "desktop.ini", "__pycache__", "cmakefiles", "venv"}) {
    if (name == known) return true;
  }
  return name.starts_with('.') || name.starts_with("cmake-build-") || name.ends_with('~');
}

// Students work in the handout, and some send all of it back.
bool is_handed_out(const fs::path& file) {
  const fs::path name = file.filename();
  std::error_code unreadable;
  return (name == "generator.cpp" || name == "validator.cpp" || name == "checker.cpp") &&
         fs::exists(file.parent_path() / "problem.json", unreadable);
}

Bytes size_of_tree(const fs::path& folder) {
  Bytes total = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) total += entry.file_size();
  }
  return total;
}

}  // namespace

std::string InboxEntry::stem() const {
  return is_folder && !is_zip(name) ? leaf() : fs::path(name).stem().string();
}

Inbox::Inbox(const fs::path& folder_or_zip, TemporaryFolder scratch, InboxOptions options)
    : scratch_(std::move(scratch)), options_(std::move(options)), top_{.path = folder_or_zip} {
  if (fs::is_regular_file(folder_or_zip)) {
    unpack(top_, 0);
  } else if (fs::is_directory(folder_or_zip)) {
    top_.path = fs::canonical(folder_or_zip);
    list(top_, 0);
  } else {
    throw InputError("there is no folder or zip {}.", shown(folder_or_zip));
  }
  if (!top_.defect.empty()) throw InputError("{}: {}.", shown(folder_or_zip), top_.defect);
}

void Inbox::list(InboxEntry& folder, int zip_depth) {
  std::error_code error;
  std::vector<fs::directory_entry> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.path, error)) {
    if (++entries_ > ZipOptions().most_entries) {
      throw InputError("the submissions pass the limit of {} files, at {}.", entries_ - 1,
                       shown(entry));
    }
    if (!options_.leave_out.contains(entry.path())) entries.push_back(entry);
  }
  if (error) folder.defect = tr("it cannot be read: {cause}", errno_message(error.value()));
  folder.is_folder = !error;
  std::sort(entries.begin(), entries.end(), [](const auto& left, const auto& right) {
    return strverscmp(left.path().c_str(), right.path().c_str()) < 0;
  });
  for (const fs::directory_entry& entry : entries) {
    const std::string name = fs::path(folder.name) / entry.path().filename();
    if (is_clutter(entry.path().filename())) {
      clutter_.push_back({name, tr("left by a system or an editor")});
    } else if (std::error_code unreadable; fs::exists(entry.path() / ".written", unreadable)) {
      clutter_.push_back({name, tr("it is the output of an earlier `grade`")});
    } else if (is_handed_out(entry)) {
      clutter_.push_back({name, tr("it is one of the problem's own programs")});
    } else {
      folder.children.push_back(receive(entry, name, zip_depth));
    }
  }
}

InboxEntry Inbox::receive(const fs::directory_entry& entry, const std::string& name,
                          int zip_depth) {
  InboxEntry item{name, entry.path()};
  if (entry.is_symlink() || links_.contains(item.path)) {
    item.defect = tr("it is a link, and links are not followed");
  } else if (entry.is_directory()) {
    list(item, zip_depth);
  } else if (!entry.is_regular_file()) {
    item.defect = tr("it is not an ordinary file");
  } else if (access(item.path.c_str(), R_OK) != 0) {
    item.defect = tr("it cannot be read: {cause}", errno_message());
  } else if (is_zip(name) && zip_depth == deepest_zip) {
    item.defect = tr("it lies too deep in other zips");
  } else if (is_zip(name)) {
    unpack(item, zip_depth + 1);
  }
  return item;
}

void Inbox::unpack(InboxEntry& zip, int zip_depth) {
  const fs::path folder = scratch_.path() / std::to_string(++entries_);
  const fs::path packed = zip.path;
  ZipOptions options{.encoding = options_.encoding};
  const Bytes most_in_all = options.most_bytes;
  if (zip_depth > 0) options = {inner_zip_bytes, inner_zip_entries, options_.encoding};
  fs::create_directory(folder);
  try {
    for (const std::string& link : extract_zip(packed, folder, options)) {
      std::error_code taken;
      fs::create_directories((folder / link).parent_path(), taken);
      if (!taken && !fs::exists(folder / link, taken) && !taken) {
        write_file(*links_.insert(folder / link).first, "");
      } else {
        clutter_.push_back(
            {fs::path(zip.name) / link, tr("it is a link, and links are not followed")});
      }
    }
  } catch (const InputError& error) {
    if (zip_depth == 0) throw;
    std::string reason =
        replaced(replaced(error.what(), shown(packed), "it"), "cannot unpack it: ", "");
    if (reason.ends_with('.')) reason.pop_back();
    zip.defect = tr("cannot unpack it: {reason}", reason);
  }
  unpacked_ += size_of_tree(folder);
  if (unpacked_ > most_in_all) {
    throw InputError("the submissions unpack to more than the limit of {} MiB, at {}.",
                     most_in_all / mib, zip.name);
  }
  if (!zip.defect.empty()) return;
  zip.path = folder;
  list(zip, zip_depth);
}

}  // namespace lampjudge
