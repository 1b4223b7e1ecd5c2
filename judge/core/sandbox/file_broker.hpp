// Answers every call that names a path. Landlock alone would let a command measure any file, and
// tell one that is missing from one that is forbidden.
//
// The broker copies the path once, looks it up in the command's view, and makes the call itself.
// So it does not matter what the command writes over the path meanwhile. A command that has never
// had a second task cannot do even that, and so makes its commonest calls itself, which is quicker.
#pragma once

#include <optional>

#include "sandbox/file_view.hpp"
#include "sandbox/process_group.hpp"
#include "sandbox/question.hpp"

namespace lampjudge::sandbox {

class FileBroker {
 public:
  // `grants` is a file of packed grants.
  FileBroker(const LauncherKey& key, const ProcessGroup& group, const Descriptor& grants)
      : key_(key), group_(group), grants_(grants) {}

  // Only the asker itself can make execve and chdir, so these are checked and told to go ahead.
  // The caller must see to it that nothing changes the path until the kernel has read it.
  Answer answer(const Question& question);

  // Most compiled programs ask only about their own streams and executable, which needs no view.
  bool has_view() const { return view_.has_value(); }

 private:
  struct Name {
    int folder;  // A descriptor of the asker's, or AT_FDCWD.
    std::uint64_t address;
  };

  FileView& view();
  std::string own_path(const Question& question, const std::string& link) const;
  Place locate(const Question& question, Name name, bool follow, bool may_be_empty = false);
  Place follow_own_link(const Question& question, const std::string& link);

  Answer open_file(const Question& question, Name name, int flags, mode_t mode);
  Answer describe(const Question& question, Name name, std::uint64_t result, int flags);
  Answer test_access(const Question& question, Name name, int mode);
  Answer read_link(const Question& question, Name name, std::uint64_t result, int size);
  Answer arrange(const Question& question, long call, Name name, std::uint64_t option);
  Answer move(const Question& question, Name from, Name to);
  Answer enter(const Question& question, Name name);
  Answer execute(const Question& question, Name name);

  const LauncherKey& key_;
  const ProcessGroup& group_;
  const Descriptor& grants_;
  std::optional<FileView> view_;
  Descriptor stream_;  // The stream that a place's path stands for, which the asker cannot swap.
};

}  // namespace lampjudge::sandbox
