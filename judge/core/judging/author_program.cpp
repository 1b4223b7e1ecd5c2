#include "judging/author_program.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "judging/format.hpp"

namespace lampjudge {
namespace {

// The part of judge/include that is in the program's language, with the problem's limits.
Files author_library(const Problem& problem, bool in_python) {
  Files files = author_headers();
  std::erase_if(files, [&](const auto& file) { return file.first.ends_with(".py") != in_python; });
  std::string limits;
  for (const auto& [name, value] : problem.constants) {
    limits += in_python ? fmt::format("{} = {}\n", name, value)
                        : fmt::format("inline constexpr long long {} = {};\n", name, value);
  }
  if (in_python) {
    files["lampjudge/limits.py"] = limits;
  } else {
    files["lampjudge/limits.hpp"] = "#pragma once\nnamespace limits {\n" + limits + "}\n";
  }
  return files;
}

Source read_file_source(const ProgramFile& file) {
  if (file.base.empty()) return read_source(file.path, file.root);
  Source source = read_source(file.base, file.root);
  source.files[source.main] = with_replacements(source.text(), file.replacements);
  return source;
}

Source read_folder_source(const ProgramFile& file) {
  Source source{.main = file.path.lexically_relative(file.root), .more_units = file.more_units};
  Bytes size = 0;
  for (const std::string& name : file.files) {
    size += (source.files[name] = read_file(file.root / name, largest_source)).size();
    if (size > largest_source) {
      throw InputError(tr("{file} is larger than the limit of {mib} MiB.", shown(file.root),
                          largest_source / mib));
    }
  }
  return source;
}

// Headers in quotes have been found already.
void add_testlib(Source& source, const ProgramFile& file) {
  if (source.text().find("<testlib.h>") == std::string::npos) return;
  for (const fs::path& folder : {file.root, file.path.parent_path()}) {
    const fs::path header = folder / "testlib.h";
    if (fs::exists(header)) source.files["testlib.h"] = read_file(header, largest_source);
  }
}

const Language* language_of(const Engine& engine, const ProgramFile& file) {
  const Languages& languages = engine.toolchain.languages();
  if (file.language.empty()) return languages.find_for_file(file.path);
  for (const Language& language : languages.all()) {
    if (language.id == file.language) return &language;
  }
  return nullptr;
}

}  // namespace

Source author_source(const ProgramFile& file, const Problem& problem) {
  Source source = file.files.empty() ? read_file_source(file) : read_folder_source(file);
  add_testlib(source, file);
  if (file.sees_library) source.origin = real_path(file.root) / file.path.filename();
  if (problem.format) {
    problem.format->fill_in(source);
    if (file.one_shot) return source;
  }
  const bool in_python = source.main.ends_with(".py");
  const auto wants_library = [&](const auto& part) {
    return part.second.find(in_python ? " lampjudge" : "lampjudge/") != std::string::npos;
  };
  if (std::any_of(source.files.begin(), source.files.end(), wants_library)) {
    // Python looks beside the program, and the compiler at the top of its folder.
    const fs::path folder = in_python ? fs::path(source.main).parent_path() : "";
    for (const auto& [name, text] : author_library(problem, in_python)) {
      source.files[folder / name] = text;
    }
  }
  return source;
}

bool is_supplied_by_judge(const fs::path& file) {
  return file.parent_path().filename() == "lampjudge" &&
         (file.stem() == "limits" || author_headers().contains("lampjudge" / file.filename()));
}

std::string common_language(const fs::path& file) {
  const Language* language = built_in_language(file);
  return language != nullptr ? language->id : "";
}

bool can_run(const Engine& engine, const ProgramFile& file) {
  const Language* language = language_of(engine, file);
  return language != nullptr && language->is_installed();
}

Build compile_author_program(Engine& engine, const ProgramFile& file, const Problem& problem) {
  const Language* language = language_of(engine, file);
  if (language == nullptr) {
    throw InputError(tr("{file} is in a language that lampjudge does not support.",
                        problem.shown_file(file.path)));
  }
  return engine.toolchain.compile(author_source(file, problem), {language, Author::instructor});
}

Build build_author_program(Engine& engine, const ProgramFile& file, const Problem& problem) {
  Build build = compile_author_program(engine, file, problem);
  if (build.log.find("testlib.h: No such file") != std::string::npos) {
    throw DataFault(tr(
        "{file} needs testlib.h, which lampjudge does not ship. Put a copy beside it{alternative}.",
        problem.shown_file(file.path),
        file.sees_library ? tr(", or give submit or diff its folder with -I") : ""));
  }
  if (!build.succeeded) {
    throw DataFault(tr("{file}: {reason}.\n{log}", problem.shown_file(file.path), build.failure,
                       trimmed(build.log)));
  }
  engine.cache.hold(build.folder);
  return build;
}

}  // namespace lampjudge
