#include "toolchain/command_line.hpp"

#include <set>

#include "base/error.hpp"
#include "base/text.hpp"

namespace lampjudge {

Tool require_tool(const std::string& name, const Language& language) {
  if (auto tool = find_tool(name)) return *tool;
  const std::string package = name.starts_with("java") ? "default-jdk-headless"
                              : name == "go"           ? "golang-go"
                                                       : name;
  throw Fault(
      tr("{language} needs {tool}, which is not on PATH. Install it (sudo apt-get install "
         "{package}) and try again.",
         language.name, name, package));
}

std::string as_argument(const std::string& name) {
  return name.starts_with('-') || name.starts_with('@') ? "./" + name : name;
}

CommandSpec make_command(const std::vector<std::string>& words, const Placeholders& values,
                         const Language& language, const fs::path& folder) {
  CommandSpec spec{.working_folder = folder, .readable = {folder}};
  for (std::string word : words) {
    if (const auto whole = values.find(word); whole != values.end()) {
      spec.arguments.insert(spec.arguments.end(), whole->second.begin(), whole->second.end());
      continue;
    }
    for (const auto& [placeholder, value] : values) {
      if (value.size() == 1) word = replaced(word, placeholder, value[0]);
    }
    spec.arguments.push_back(replaced(word, "{folder}", folder.native()));
  }
  spec.environment = language.environment;
  if (words[0].starts_with("{folder}")) return spec;
  const Tool tool = require_tool(words[0], language);
  spec.arguments[0] = tool.path;
  spec.system_files = true;
  spec.readable.insert(spec.readable.end(), tool.files.begin(), tool.files.end());
  spec.environment.insert(spec.environment.end(),
                          {"PATH=" + tool.path.parent_path().string() + ":/usr/bin:/bin",
                           "LANG=C.UTF-8", "PYTHONHASHSEED=0"});
  return spec;
}

std::vector<std::string> linker_flags(const Tool& compiler) {
  // A compiler from elsewhere may pass options that only its own linker knows.
  if (!is_inside(compiler.path, "/usr") || !fs::exists("/usr/bin/ld.gold")) return {};
#ifdef __x86_64__
  return {"-fuse-ld=gold", "-fno-use-linker-plugin"};
#else
  return {};  // On aarch64, a static program that gold has linked aborts at any throw.
#endif
}

std::vector<fs::path> prerequisites(std::string_view rule) {
  std::set<std::string> names;
  const std::string words = replaced(replaced(rule, "\\ ", "\t"), "\n", " ");
  for (const std::string_view word : split(words, ' ')) {
    if (word.empty() || word == "\\" || word.ends_with(':')) continue;
    names.insert(replaced(replaced(replaced(word, "\t", " "), "\\#", "#"), "$$", "$"));
  }
  return {names.begin(), names.end()};
}

}  // namespace lampjudge
