// What a class handed in, as a tree in which zips are folders and no link is followed.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/message.hpp"

namespace lampjudge {

struct InboxEntry {
  std::string name;  // As the instructor would find it: "ann/work.zip/main.cpp".
  fs::path path;
  bool is_folder = false;
  Message defect;  // Why it cannot be read, if it cannot.
  std::vector<InboxEntry> children;

  std::string leaf() const { return fs::path(name).filename(); }
  // The leaf without the ending of a file or a zip.
  std::string stem() const;
};

struct UnusedFile {
  std::string name;
  Message cause;
};

struct InboxOptions {
  std::string encoding;          // As in ZipOptions.
  std::set<fs::path> leave_out;  // Canonical paths: the output folder, the roster.
};

class Inbox {
 public:
  // Unpacks zips in `scratch`. Throws InputError if the whole is unreadable or past a limit. A zip
  // inside it that cannot be unpacked only gets a defect.
  Inbox(const fs::path& folder_or_zip, TemporaryFolder scratch, InboxOptions options);

  const InboxEntry& top() const { return top_; }
  // What operating systems, editors and handouts leave behind. It is not in the tree.
  const std::vector<UnusedFile>& clutter() const { return clutter_; }

 private:
  void list(InboxEntry& folder, int zip_depth);
  InboxEntry receive(const fs::directory_entry& entry, const std::string& name, int zip_depth);
  void unpack(InboxEntry& zip, int zip_depth);

  TemporaryFolder scratch_;
  InboxOptions options_;
  InboxEntry top_;
  std::vector<UnusedFile> clutter_;
  std::set<fs::path> links_;  // Empty files that stand for the links in zips.
  std::size_t entries_ = 0;
  Bytes unpacked_ = 0;
};

}  // namespace lampjudge
