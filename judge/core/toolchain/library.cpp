#include "toolchain/library.hpp"

#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <set>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "toolchain/own_files.hpp"

namespace lampjudge {
namespace {

// Boost has a third as many.
constexpr std::size_t most_library_entries = 50'000;

bool is_library_file(const fs::path& file, const Library& library) {
  std::error_code missing;
  const fs::path real = fs::canonical(file, missing);
  const auto holds_it = [&](const fs::path& folder) {
    return is_inside(real, folder) && is_plain_name(real.lexically_relative(folder));
  };
  if (missing || !can_be_included(file) || real.extension() != file.extension() ||
      !fs::is_regular_file(real) || std::ranges::none_of(library.folders, holds_it)) {
    return false;
  }
  if (is_header(file)) return true;
  if (fs::file_size(real) > mib || access(real.c_str(), R_OK) != 0) return false;
  const std::string text = read_source_text(real);
  return file.has_extension() ? !has_entry_point(file, text) : text.find('\0') == std::string::npos;
}

void add_library_files(Library& library, const fs::path& folder,
                       const std::set<fs::path>& withheld) {
  if (std::ranges::any_of(withheld, [&](auto& path) { return is_inside(folder, path); })) return;
  std::size_t seen = 0;
  const auto options = fs::directory_options::skip_permission_denied;
  for (fs::recursive_directory_iterator at(folder, options), end; at != end; ++at) {
    if (++seen > most_library_entries) {
      throw InputError(
          tr("-I {folder} holds more than {count} files. Name the library's own folder.",
             shown(folder), most_library_entries));
    }
    std::error_code missing;
    if (!is_plain_name(at->path().lexically_relative(folder)) ||
        withheld.contains(at->is_symlink() ? fs::canonical(*at, missing) : at->path())) {
      at.disable_recursion_pending();
    } else if (is_library_file(*at, library)) {
      library.files.push_back(*at);
    }
  }
}

bool is_macro(const std::string& text) {
  const std::string name = text.substr(0, text.find_first_of("=("));
  return !name.empty() && tokens_in(name) == std::vector{name} &&
         (name[0] == '_' || std::isalpha(name[0] & 0xFF) != 0) && text.find('\n') == text.npos;
}

}  // namespace

Library Library::seen_from(const fs::path& origin) const {
  Library seen = *this;
  if (folders.empty() || !fs::is_regular_file(origin)) return seen;
  seen.options.insert(seen.options.end(), {"-iquote", origin.parent_path()});
  seen.files.push_back(origin);  // A folder can be passed only on the way to a readable file.
  return seen;
}

void Library::drop_macros() {
  std::erase_if(options, [](const std::string& option) { return option.starts_with("-D"); });
}

Library read_library(const std::vector<std::string>& folders,
                     const std::vector<std::string>& macros,
                     const std::vector<fs::path>& withheld) {
  Library library;
  for (const std::string& macro : macros) {
    if (!is_macro(macro)) {
      throw InputError(tr("-D needs NAME or NAME=VALUE, not \"{found}\".", macro));
    }
    library.options.push_back("-D" + macro);
  }
  for (const std::string& folder : folders) {
    if (!fs::is_directory(folder)) {
      throw InputError(tr("-I needs a folder, and \"{found}\" is not one.", folder));
    }
    library.folders.push_back(fs::canonical(folder));
    library.options.push_back("-I" + library.folders.back().string());
  }
  if (folders.empty()) return library;
  std::set<fs::path> real_withheld;
  for (const fs::path& path : withheld) {
    if (!path.empty()) real_withheld.insert(real_path(path));
  }
  for (const fs::path& folder : library.folders) add_library_files(library, folder, real_withheld);
  std::ranges::sort(library.files);
  std::string stamps;
  for (const fs::path& file : library.files)
    stamps += file.string() + ' ' + file_stamp(file) + '\n';
  library.stamp = hash_of_parts({stamps});
  return library;
}

std::optional<fs::path> name_withheld_header(std::string& log, const fs::path& origin,
                                             const Library& library) {
  // "a.cpp:1:10: fatal error: tree.hpp: No such file or directory"
  constexpr std::string_view before = "fatal error: ";
  constexpr std::string_view after = ": No such file or directory";
  const std::size_t end = log.find(after);
  const std::size_t start = log.rfind(before, end);
  if (end == std::string::npos || start == std::string::npos) return std::nullopt;
  const std::size_t line = log.rfind('\n', start) + 1;
  const fs::path includer = origin.parent_path() / log.substr(line, log.find(':', line) - line);
  const std::string name = log.substr(start + before.size(), end - start - before.size());

  std::vector<fs::path> places{includer.parent_path(), origin.parent_path()};
  places.insert(places.end(), library.folders.begin(), library.folders.end());
  for (const char* variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}) {
    const char* list = std::getenv(variable);
    for (const auto folder : split(list != nullptr ? list : "", ':')) {
      if (!folder.empty()) places.emplace_back(folder);
    }
  }
  for (const fs::path& place : places) {
    std::error_code missing;
    if (!fs::is_regular_file(place / name, missing)) continue;
    log.replace(end, after.size(), ": Withheld by the sandbox");
    return real_path(place / name);
  }
  return std::nullopt;
}

}  // namespace lampjudge
