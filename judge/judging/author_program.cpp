#include "judging/author_program.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

std::string limits_header(const Problem& problem) {
  std::string header = "#pragma once\nnamespace limits {\n";
  for (const auto& [name, value] : problem.constants) {
    header += fmt::format("inline constexpr long long {} = {};\n", name, value);
  }
  return header + "}\n";
}

}  // namespace

Source author_source(const ProgramFile& file, const Problem& problem) {
  Source source = read_source(file.path, file.root);
  const auto wants_headers = [](const auto& part) {
    return part.second.find("lampjudge/") != std::string::npos;
  };
  if (std::any_of(source.files.begin(), source.files.end(), wants_headers)) {
    source.files.insert(author_headers().begin(), author_headers().end());
    source.files["lampjudge/limits.hpp"] = limits_header(problem);
  }
  return source;
}

Build build_author_program(Engine& engine, const ProgramFile& file, const Problem& problem) {
  Build build =
      engine.toolchain.compile(author_source(file, problem), {.author = Author::instructor});
  if (!build.succeeded) {
    throw DataFault("{}: {}.\n{}", shown(file.path), build.failure, trimmed(build.log));
  }
  return build;
}

}  // namespace lampjudge
