// What someone adds to their own C and C++ builds with -I and -D.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace lampjudge {

struct Library {
  std::vector<fs::path> folders;
  std::vector<fs::path> files;  // All that the compiler may read of the folders.
  std::vector<std::string> options;
  std::string stamp;  // Changes when one of the files does, or comes or goes.

  // The same for a source that was read from `origin`, whose "../lib/tree.hpp" starts from there.
  Library seen_from(const fs::path& origin) const;
  void drop_macros();
};

// It holds the files that a source could include from its own folder, but nothing in or below the
// `withheld` paths. A macro is NAME or NAME=VALUE. Throws InputError.
Library read_library(const std::vector<std::string>& folders,
                     const std::vector<std::string>& macros, const std::vector<fs::path>& withheld);

// If the compiler's log calls a header missing that is only out of its reach, this mends the log
// and gives the header's path. It tells which files exist, so it is for their owner only.
std::optional<fs::path> name_withheld_header(std::string& log, const fs::path& origin,
                                             const Library& library);

}  // namespace lampjudge
