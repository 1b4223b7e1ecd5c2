// A header's cache entry holds its text, what gcc made of it, and a file that restores the state
// in which the text leaves the compiler.
// The note is the size of the system's headers in it, and is empty if the header is of no use.

#include "toolchain/precompiled_headers.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "toolchain/command_line.hpp"

namespace lampjudge {
namespace {

constexpr const char* header_file = "lampjudge-preamble.hpp";
constexpr const char* state_file = "lampjudge-preamble.state";

// <cstdio> comes to less than half of this, and takes no time. <vector> comes to twice as much.
constexpr Bytes worth_precompiling = 512 * kib;

Bytes size_of_all(const std::vector<fs::path>& files) {
  Bytes total = 0;
  for (const fs::path& file : files) {
    std::error_code missing;
    const Bytes size = fs::file_size(file, missing);
    if (!missing && file.extension() != ".gch") total += size;
  }
  return total;
}

// The compiler without the end of its command, which names the language and the output.
Compiler up_to_flags(Compiler compiler) {
  std::vector<std::string>& words = compiler.language.compile;
  words.erase(std::ranges::find(words, "{flags}"), words.end());
  words.insert(words.end(), {"{flags}", "-x", "c++-header", "{source}"});
  return compiler;
}

// g++ 12 preprocesses a whole source before it obeys `#pragma GCC target`, so the source never sees
// the pragma's macros, such as __AVX2__. A precompiled header would hold them. This asks for the
// macros as they stand without and with it, and writes the directives that undo the difference.
std::string mend_macros(const Compiler& compiler, CompilerRun run, CacheDraft& draft) {
  const auto macros = [&](const std::string& unit, std::vector<std::string> options) {
    options.insert(options.end(), {"-E", "-dM", "-o", state_file});
    run.units = {unit};
    run.options = std::move(options);
    compiler.run(run, draft);
    const std::string text = read_file(draft.folder / state_file);
    std::set<std::string> definitions;
    for (const std::string_view line : split_lines(text)) {
      if (line.starts_with("#define ")) definitions.emplace(line);
    }
    return definitions;
  };
  const std::set<std::string> plain = macros(header_file, {});
  const std::set<std::string> held =
      macros("/dev/null", {"-fpch-preprocess", "-include", header_file});
  std::string text;
  for (const std::string& line : held) {
    if (!plain.contains(line)) text += "#undef " + tokens_in(line).at(2) + '\n';
  }
  for (const std::string& line : plain) {
    if (!held.contains(line)) text += line + '\n';
  }
  return text;
}

// Whether it read a file of the library that a precompiled header would not do justice to.
bool reads_unfit_library_file(const Compiler& compiler, const CacheDraft& draft) {
  const auto is_unfit = [&](const fs::path& file) {
    const auto holds_it = [&](const fs::path& folder) {
      return is_inside(real_path(file), folder);
    };
    if (std::ranges::none_of(compiler.library.folders, holds_it)) return false;
    return holds_any(
        replaced(read_source_text(file), "pragma once", ""),
        {"pragma", "_Pragma", "__INCLUDE_LEVEL__", "__BASE_FILE__", "__TIME", "__DATE__"});
  };
  return std::ranges::any_of(draft.dependencies, is_unfit);
}

void precompile(const Compiler& compiler, const std::string& header, CacheDraft& draft,
                const std::stop_token& stop) {
  // gcc forgets the options that pragmas set, and may crash for it, but keeps its stack of them.
  const bool sets_options = header.find("pragma") != std::string::npos;
  write_file(draft.folder / header_file,
             header + (sets_options ? "#pragma GCC push_options\n" : ""));
  const CompilerRun run{
      .units = {header_file}, .options = {"-c"}, .author = Author::instructor, .stop = stop};
  compiler.build(run, draft);
  // Its warnings belong in each build's log.
  if (!draft.note.empty() || reads_unfit_library_file(compiler, draft)) {
    fs::remove(draft.folder / fmt::format("{}.gch", header_file));
    draft.note.clear();
    return;
  }
  write_file(draft.folder / state_file,
             mend_macros(compiler, run, draft) +
                 (sets_options ? "#pragma GCC reset_options\n#pragma GCC pop_options\n" : ""));
  draft.note = std::to_string(size_of_all(draft.dependencies));
}

}  // namespace

PrecompiledHeaders::PrecompiledHeaders(const Compiler& compiler, const Source& source,
                                       const Cache& cache)
    : compiler_(compiler), source_(source), preamble_(source) {
  if (!compiler.language.precompile || !source.more_units.empty()) return;
  const std::string compiler_key = compiler.key();
  for (std::size_t index = preamble_.headers().size(); index-- > 0 && !cached_;) {
    const std::string& header = preamble_.headers()[index];
    const std::string key = hash_of_parts({"preamble", compiler_key, header});
    const auto make = [compiler, header](CacheDraft& draft, const std::stop_token& stop) {
      precompile(up_to_flags(compiler), header, draft, stop);
    };
    if (const auto entry = cache.find(key); !entry) {
      longer_.insert(longer_.begin(), {key, make});
    } else if (!entry->note.empty()) {
      cached_ = entry;
      cached_header_ = index;
    }
  }
}

bool PrecompiledHeaders::try_build(CompilerRun run, CacheDraft& draft) const {
  if (!cached_) return false;
  run.readable.push_back(cached_->folder);
  run.options.insert(run.options.end(), {"-fpch-deps", "-include", cached_->folder / header_file,
                                         "-include", cached_->folder / state_file});
  // The rest keeps its name and its lines, so __FILE__, __LINE__ and the warnings are its own.
  write_file(draft.folder / source_.main, preamble_.rest(cached_header_));
  std::optional<CompilerFailed> failed;
  try {
    compiler_.build(run, draft);
  } catch (const CompilerFailed& failure) {
    failed = failure;
  }
  write_file(draft.folder / source_.main, source_.text());
  draft.note = with_own_includes(draft.note);
  // A fix that adds an #include is placed by the lines that were taken out.
  if (holds_any(draft.note, {"lampjudge-preamble.", "+++ |+"})) return false;
  if (!failed) return true;
  if (!is_fault_of_source(*failed)) return false;
  throw CompilerFailed{failed->failure, draft.note};
}

// "In file included from" should name the source's own #include line.
std::string PrecompiledHeaders::with_own_includes(std::string log) const {
  const std::size_t lines = std::ranges::count(preamble_.headers()[cached_header_], '\n');
  for (std::size_t line = 1; line <= lines; ++line) {
    log = replaced(
        log, fmt::format(" from {}:{}:\n", header_file, line),
        fmt::format(" from {}:{}:\n", as_argument(source_.main), preamble_.source_line(line)));
  }
  return log;
}

// Not a limit passed, a crash, or an error that the header's making could have brought about.
bool PrecompiledHeaders::is_fault_of_source(const CompilerFailed& failed) const {
  const auto says = [&](std::string_view text) { return holds_any(failed.log, {text}); };
  // The compiler may give up within a source that includes itself, before the line that tells so.
  const bool gave_up_inside = says("compilation terminated") && says("included from");
  return failed.failure.code == "compile_error" && says(source_.main + ':') && says(": error: ") &&
         !gave_up_inside && !holds_any(preamble_.headers()[cached_header_], {"target"});
}

std::vector<MissedEntry> PrecompiledHeaders::missed(const CacheDraft& built) const {
  if (longer_.empty()) return {};
  const Bytes precompiled = cached_ ? whole_number<Bytes>(cached_->note).value_or(0) : 0;
  if (size_of_all(built.dependencies) < precompiled + worth_precompiling) return {};
  return longer_;
}

}  // namespace lampjudge
