#include "toolchain/toolchain.hpp"

#include <fcntl.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "toolchain/command_line.hpp"
#include "toolchain/compiler_archive.hpp"
#include "toolchain/included_parts.hpp"
#include "toolchain/precompiled_headers.hpp"
#include "toolchain/source_layout.hpp"

namespace lampjudge {
namespace {

// Marks a build that runs without the system's libraries, and so is not shown them.
constexpr std::string_view static_mark = ".static";

std::optional<Message> reason_to_refuse(const Source& source, Author author) {
  const Bytes limit = author == Author::student ? Toolchain::student_source_limit : largest_source;
  if (source.size() > limit) {
    return tr("the source is larger than the limit of {kib} KiB", limit / kib)
        .coded("source_too_large");
  }
  if (source.text().starts_with("\xFF\xFE") || source.text().starts_with("\xFE\xFF")) {
    return tr("the source is saved as UTF-16. Save it as UTF-8").coded("source_utf16");
  }
  return std::nullopt;
}

// The same flags, unless the link failed through no fault of the program's.
std::vector<std::string> flags_for_second_try(std::vector<std::string> flags,
                                              std::string_view log) {
  // gold refuses libstdc++'s tracing notes if --gc-sections drops the code that they are about.
  if (holds_any(log, {"defined in a discarded section"})) std::erase(flags, "-fuse-ld=gold");
#ifdef __x86_64__
  // Global arrays past 2 GiB link only in the medium code model, whose code is a little slower. It
  // is the memory limit that should judge them.
  if (holds_any(log, {"relocation overflow", "relocation truncated to fit"})) {
    std::erase(flags, "-static");  // That C library is built for the small model.
    flags.emplace_back("-mcmodel=medium");
  }
#endif
  return flags;
}

// Only a silent pass stands: errors and warnings are for the real command to word.
bool passes_quick_check(const Compiler& compiler, const CompilerRun& run, CacheDraft& draft) {
  if (compiler.language.quick_check.empty()) return false;
  Compiler quick = compiler;
  quick.language.compile = compiler.language.quick_check;
  try {
    quick.run(run, draft);
  } catch (const CompilerFailed&) {
    return false;
  }
  return draft.note.empty();
}

// GNU ld marks its output with chmod, which the sandbox denies.
void make_runnable(const Language& language, const fs::path& folder) {
  if (!language.run[0].starts_with("{folder}/")) return;
  std::error_code missing;
  fs::permissions(replaced(language.run[0], "{folder}", folder.native()), fs::perms::owner_exec,
                  fs::perm_options::add, missing);
}

// A header beside the source may be in the library too. `#pragma once` knows the copy for the same
// file only if their times agree.
void date_like_originals(const Source& source, const fs::path& folder) {
  for (const auto& file : source.files) {
    std::error_code missing;
    const auto time = fs::last_write_time(source.origin.parent_path() / file.first, missing);
    if (!missing) fs::last_write_time(folder / file.first, time);
  }
}

// From Go 1.20, a first build compiles the standard library too, which takes longer than a student
// is given. So each build starts from its own copy of the cache that the starter file leaves.
void copy_compiler_cache(const Compiler& compiler, Cache& cache, const fs::path& folder) {
  const auto make = [&](CacheDraft& draft) {
    const std::string name = "starter" + compiler.language.extensions[0];
    write_file(draft.folder / name, compiler.language.starter);
    fs::create_directory(draft.folder / compiler_cache_folder);
    compiler.run({.units = {name}, .author = Author::instructor}, draft);
  };
  const CacheEntry entry = cache.get(hash_of_parts({"compiler cache", compiler.key()}), make);
  fs::copy(entry.folder / compiler_cache_folder, folder / compiler_cache_folder,
           fs::copy_options::recursive);
}

}  // namespace

Toolchain::Toolchain(Languages languages, Sandbox& sandbox, Cache& cache, Scheduler& scheduler)
    : languages_(std::move(languages)), sandbox_(sandbox), cache_(cache), scheduler_(scheduler) {}

Compiler Toolchain::compiler_for(Language language, const Source& source) const {
  if (!language.gcc_like || language.compile.empty()) {
    return {sandbox_, scheduler_, std::move(language)};
  }
  for (std::string& flag : linker_flags(require_tool(language.compile[0], language)))
    language.flags.insert(language.flags.begin(), std::move(flag));
  return {sandbox_, scheduler_, std::move(language),
          source.origin.empty() ? Library() : library.seen_from(source.origin)};
}

Source Toolchain::read(const OwnFiles& files, const Language& language, bool is_users_own) {
  Source source = possible_parts(files, language);
  if (is_users_own) {
    source.origin = real_path(fs::absolute(files.main).parent_path()) / files.main.filename();
  }
  if (!language.gcc_like || language.compile.empty() || !language.is_installed()) return source;
  const Compiler compiler = compiler_for(language, source);
  return included_parts(std::move(source), files, compiler, cache_);
}

Build Toolchain::compile(const Source& source, const CompileOptions& options) {
  const Language& language =
      options.language != nullptr ? *options.language : languages_.of_file(source.main);
  if (const auto reason = reason_to_refuse(source, options.author)) {
    return {.failure = *reason, .language = &language, .source_name = source.main};
  }
  Language as_asked = language;
  as_asked.flags = options.flags.value_or(language.flags);
  // Problem programs include <lampjudge/...> and <testlib.h> from among their own files.
  if (language.gcc_like &&
      (source.files.contains("lampjudge/limits.hpp") || source.files.contains("testlib.h"))) {
    as_asked.flags.emplace_back("-I.");
    as_asked.precompile = false;
  }
  Compiler compiler = compiler_for(std::move(as_asked), source);
  // A macro that is meant for a solution must not change what a checker accepts.
  if (options.author == Author::instructor) compiler.library.drop_macros();
  Build result = build(compiler, source, options.author);
  result.language = &language;
  if (result.succeeded) return result;
  rule_out_machine({sandbox_, scheduler_, compiler.language}, result);
  if (!language.gcc_like || source.origin.empty()) return result;
  if (const auto header = name_withheld_header(result.log, source.origin, library)) {
    result.failure = tr("the sandbox withholds {file} from the compiler. If it is part of your "
                        "library, name the library's folder with -I DIR. Tests, other programs, "
                        "dot files and links that lead elsewhere stay withheld",
                        shown(*header))
                         .coded("header_withheld");
  }
  return result;
}

Build Toolchain::build(const Compiler& compiler, const Source& written, Author author) {
  const LaidOutSource laid_out = lay_out(written, compiler.language);
  const Source& source = laid_out.source;
  Build result{.source_name = source.main, .main_class = laid_out.main_class};
  const auto make = [&](CacheDraft& draft) {
    write_files(draft.folder, source.files);
    if (!compiler.library.folders.empty()) date_like_originals(source, draft.folder);
    if (compiler.language.compiler_cache) copy_compiler_cache(compiler, cache_, draft.folder);
    if (!compiler.language.compile.empty()) compile_into(draft, compiler, source, author);
    if (compiler.language.compiler_cache) fs::remove_all(draft.folder / compiler_cache_folder);
    make_runnable(compiler.language, draft.folder);
    // The header may leave the cache first. The system's files behind it are what matters.
    std::erase_if(draft.dependencies, [&](auto& path) { return is_inside(path, cache_.folder()); });
  };
  try {
    // Not the key of 0.1.0, whose builds could differ from the plain command's.
    const CacheEntry entry =
        cache_.get(hash_of_parts({"build", compiler.key(), source.hash()}), make);
    result.succeeded = true;
    result.folder = entry.folder;
    result.log = entry.note;
  } catch (const CompilerFailed& failed) {
    result.failure = failed.failure;
    result.log = failed.log;
  }
  return result;
}

void Toolchain::compile_into(CacheDraft& draft, const Compiler& compiler, const Source& source,
                             Author author) {
  CompilerRun run{.units = source.more_units, .author = author};
  run.units.insert(run.units.begin(), source.main);
  if (passes_quick_check(compiler, run, draft)) return;
  std::vector<MissedEntry> missed;
  if (compiler.language.archive_compiler) missed = use_compiler_archive(compiler, cache_, run);
  const PrecompiledHeaders headers(compiler, source, cache_);
  std::vector<std::string> flags = compiler.language.flags;
  try {
    if (!headers.try_build(run, draft)) compiler.build(run, draft);
  } catch (const CompilerFailed& failed) {
    Compiler other = compiler;
    flags = other.language.flags = flags_for_second_try(flags, failed.log);
    if (!compiler.language.gcc_like || flags == compiler.language.flags) throw;
    other.build(run, draft);
  }
  if (std::ranges::count(flags, "-static") > 0) write_file(draft.folder / static_mark, "");
  if (flags != compiler.language.flags) return;
  if (missed.empty()) missed = headers.missed(draft);
  if (author == Author::student) filler_.note_build(compiler.key(), missed);
}

// A student is blamed only if the disk has room and the compiler can build the starter file.
void Toolchain::rule_out_machine(const Compiler& compiler, const Build& failed) {
  const TemporaryFolder probe = cache_.scratch();
  if (const int error =
          posix_fallocate(open_for_writing(probe.path() / "room").get(), 0, 16 * mib)) {
    throw Fault(tr("cannot compile in {folder}: {reason}. Free some space and try again.",
                   cache_.folder().string(), errno_message(error)));
  }
  const Language& language = compiler.language;
  // Other compilers name the source even when their own library or linker is missing.
  const bool names_source = failed.log.find(failed.source_name + ':') != std::string::npos;
  if (language.starter.empty() || (language.gcc_like && names_source)) return;
  const Source starter = source_of_text("starter" + language.extensions[0], language.starter);
  const Build known_good = build(compiler, starter, Author::instructor);
  if (!known_good.succeeded) {
    throw Fault(tr(
        "{compiler} cannot build even the starter file, so its installation needs repair:\n{log}",
        language.compile[0], trimmed(known_good.log)));
  }
}

CommandSpec Toolchain::command(const Build& build, Bytes memory_limit) const {
  const Bytes memory_mib = std::max<Bytes>(memory_limit / mib, 8);
  CommandSpec spec =
      make_command(build.language->run,
                   {{"{source}", {build.source_name}},
                    {"{class}", {build.main_class}},
                    {"{memory_mib}", {std::to_string(memory_mib)}},
                    {"{stack_mib}", {std::to_string(std::min<Bytes>(memory_mib, 1024))}}},
                   *build.language, build.folder);
  if (!fs::exists(build.folder / static_mark)) spec.system_files = true;
  return spec;
}

}  // namespace lampjudge
