#include "toolchain/compiler_archive.hpp"

#include <functional>

#include "base/hash.hpp"
#include "toolchain/source_layout.hpp"

namespace lampjudge {
namespace {

constexpr const char* archive_file = "compiler.jsa";

// It holds what compiling the starter file loads, and so nothing of any student's.
void archive_compiler(const Compiler& compiler, CacheDraft& draft, const std::stop_token& stop) {
  const Language& language = compiler.language;
  const Source starter =
      lay_out(source_of_text("starter" + language.extensions[0], language.starter), language)
          .source;
  write_files(draft.folder, starter.files);
  // A JDK that is too old for it leaves the entry without an archive, and is not asked again.
  compiler.run({.units = {starter.main},
                .options = {"-J-XX:+IgnoreUnrecognizedVMOptions",
                            std::string("-J-XX:ArchiveClassesAtExit=") + archive_file},
                .author = Author::instructor,
                .stop = stop},
               draft);
}

}  // namespace

std::vector<MissedEntry> use_compiler_archive(const Compiler& compiler, const Cache& cache,
                                              CompilerRun& run) {
  // Flags do not change the classes that javac is made of.
  Compiler plain = compiler;
  plain.language.flags.clear();
  const std::string key = hash_of_parts({"archive", plain.key()});
  const std::optional<CacheEntry> entry = cache.find(key);
  if (!entry) return {{key, std::bind_front(archive_compiler, plain)}};
  if (const fs::path archive = entry->folder / archive_file; fs::exists(archive)) {
    run.readable.push_back(archive);
    run.options.push_back("-J-XX:SharedArchiveFile=" + archive.string());
  }
  return {};
}

}  // namespace lampjudge
