// Where a program that comes with a problem lies, and how it is spoken to.
#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"
#include "problem/replacement.hpp"

namespace lampjudge {

struct ProgramFile {
  fs::path path;  // The main file.
  fs::path root;  // The folder that its own headers may come from.
  // Empty if the extension tells. "script" is a folder with a `build` or `run` script.
  std::string language;
  // Of a program that is a folder: all its files, and the others to compile, relative to the root.
  std::vector<std::string> files;
  std::vector<std::string> more_units;
  // A checker or generator that is started for each test, having no lampjudge header to serve it.
  bool one_shot = false;
  bool sees_library = false;  // The folders of -I are open to it.
  // If there is a base, `path` only names the program, whose text is the base's with these changes.
  fs::path base;
  std::vector<Replacement> replacements;
  std::vector<std::string> arguments;  // Of a generator, for every input.

  // The folder or file that it is known by.
  const fs::path& whole() const { return files.empty() ? path : root; }
};

}  // namespace lampjudge
