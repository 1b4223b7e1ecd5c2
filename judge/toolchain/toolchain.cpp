#include "toolchain/toolchain.hpp"

#include <fcntl.h>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "toolchain/command_line.hpp"
#include "toolchain/preamble.hpp"
#include "toolchain/source_layout.hpp"

namespace lampjudge {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view rule_file = ".dependencies";

// Ends a cache entry's making without storing it: the compiler may succeed next time.
struct CompilerFailed {
  std::string failure;
  std::string log;
};

RunLimits compile_limits(Author author, const Language& language) {
  const bool student = author == Author::student;
  return {.cpu = student ? 10s : 60s,
          .wall = student ? 30s : 120s,
          .memory = student ? gib : 2 * gib,
          .file_size = student ? 128 * mib : 512 * mib,
          .reserves_addresses = language.reserves_addresses};
}

std::string describe_failure(const Outcome& outcome, const RunLimits& limits) {
  switch (outcome.exceeded) {
    case Exceeded::cpu:
    case Exceeded::wall:
      return fmt::format("compiling passed the time limit of {} s", to_seconds(limits.cpu));
    case Exceeded::memory:
      return fmt::format("compiling passed the memory limit of {} MiB", limits.memory / mib);
    case Exceeded::file_size:
      return fmt::format("compiling passed the output limit of {} MiB", limits.file_size / mib);
    default:
      return "it does not compile";
  }
}

// A name such as "-o.cpp" or "@list.cpp" must not be taken for an option.
std::string as_argument(const std::string& name) {
  return name.starts_with('-') || name.starts_with('@') ? "./" + name : name;
}

}  // namespace

struct Toolchain::Job {
  LaidOutSource laid_out;
  const Language& language;
  Author author;
  std::vector<std::string> flags;
  std::string compiler_key;  // Of all but the source.

  // Runs the compiler in the draft's folder, or throws CompilerFailed.
  void run(Toolchain& toolchain, const std::vector<std::string>& words, const Placeholders& values,
           const std::optional<fs::path>& header, Author limits_of, CacheDraft& draft) const {
    CommandSpec spec = make_command(words, values, language, draft.folder);
    spec.scratch = draft.folder;
    spec.environment.push_back("TMPDIR=" + draft.folder.string());
    if (header) spec.readable.push_back(header->parent_path());
    if (language.gcc_like) {
      spec.arguments.insert(spec.arguments.end(), {"-MD", "-MF", std::string(rule_file)});
    }
    const RunLimits limits = compile_limits(limits_of, language);
    const Descriptor nothing(checked(open("/dev/null", O_RDWR | O_CLOEXEC), "open /dev/null"));
    const auto command = toolchain.sandbox_.prepare(spec);
    const Scheduler::Slot slot = toolchain.scheduler_.slot();
    const Outcome outcome =
        toolchain.sandbox_.start(*command, limits, {nothing.get(), nothing.get()}).wait();
    if (!outcome.succeeded())
      throw CompilerFailed{describe_failure(outcome, limits), outcome.errors};
    draft.note = outcome.errors;
    if (fs::exists(draft.folder / rule_file)) {
      draft.dependencies = system_dependencies(read_file(draft.folder / rule_file));
    }
  }
};

Toolchain::Toolchain(Languages languages, Sandbox& sandbox, Cache& cache, Scheduler& scheduler)
    : languages_(std::move(languages)), sandbox_(sandbox), cache_(cache), scheduler_(scheduler) {}

Build Toolchain::compile(const Source& source, const CompileOptions& options) {
  const Language& language =
      options.language != nullptr ? *options.language : languages_.of_file(source.main);
  const Bytes limit = options.author == Author::student ? student_source_limit : largest_source;
  if (source.size() > limit) {
    return {.failure = fmt::format("the source is larger than the limit of {} KiB", limit / kib),
            .language = &language};
  }

  Job job{lay_out(source, language), language, options.author,
          options.flags.value_or(language.flags)};
  if (language.gcc_like) {
    for (std::string& flag : linker_flags()) job.flags.insert(job.flags.begin(), std::move(flag));
    // Problem programs include <lampjudge/...> from among their own files.
    if (source.files.contains("lampjudge/limits.hpp")) job.flags.emplace_back("-I.");
  }
  job.compiler_key = hash_of_parts(
      {language.compile.empty() ? "" : require_tool(language.compile[0], language).identity,
       join(language.compile, "\n"), join(job.flags, "\n"), join(language.environment, "\n")});

  Build result = build(job);
  if (!result.succeeded) rule_out_machine(job, result);
  return result;
}

Build Toolchain::build(const Job& job) {
  const Source& source = job.laid_out.source;
  Build result{
      .language = &job.language, .source_name = source.main, .main_class = job.laid_out.main_class};
  const auto make = [&](CacheDraft& draft) {
    write_files(draft.folder, source.files);
    if (job.language.compile.empty()) return;
    Placeholders values{{"{source}", {as_argument(source.main)}},
                        {"{sources}", {as_argument(source.main)}},
                        {"{flags}", job.flags}};
    for (const std::string& unit : source.more_units)
      values["{sources}"].push_back(as_argument(unit));
    const std::optional<fs::path> header = precompiled_header(job);
    if (header) values["{flags}"].insert(values["{flags}"].end(), {"-include", header->string()});
    job.run(*this, job.language.compile, values, header, job.author, draft);
    // The header may leave the cache first. The system's files behind it are what matters.
    std::erase_if(draft.dependencies, [&](auto& path) { return is_inside(path, cache_.folder()); });
  };
  try {
    const CacheEntry entry = cache_.get(hash_of_parts({job.compiler_key, source.hash()}), make);
    result.succeeded = true;
    result.folder = entry.folder;
    result.log = entry.note;
  } catch (const CompilerFailed& failed) {
    result.failure = failed.failure;
    result.log = failed.log;
  }
  return result;
}

std::optional<fs::path> Toolchain::precompiled_header(const Job& job) {
  const Source& source = job.laid_out.source;
  if (!job.language.precompile || !source.more_units.empty()) return std::nullopt;
  const std::string preamble = preamble_of(source.text());
  if (preamble.empty()) return std::nullopt;
  const std::string key = hash_of_parts({"header", job.compiler_key, preamble});
  if (const auto entry = cache_.find(key)) return entry->folder / "preamble.hpp";
  if (job.author != Author::student) return std::nullopt;

  // A header costs several compilations, so a list earns one only when it comes a second time.
  bool first_sight = false;
  cache_.get(hash_of_parts({"seen", key}), [&](CacheDraft&) { first_sight = true; });
  if (first_sight && preamble != whole_library_preamble) return std::nullopt;

  const auto make = [&](CacheDraft& draft) {
    if (on_slow_step) on_slow_step("Precompiling the standard headers, once");
    write_file(draft.folder / "preamble.hpp", preamble);
    std::vector<std::string> words = job.language.compile;
    words.erase(std::find(words.begin(), words.end(), "{flags}"), words.end());
    words.insert(words.end(), {"{flags}", "-fpch-deps", "-c", "-x", "c++-header", "preamble.hpp"});
    job.run(*this, words, {{"{flags}", job.flags}}, std::nullopt, Author::instructor, draft);
  };
  try {
    return cache_.get(key, make).folder / "preamble.hpp";
  } catch (const CompilerFailed&) {
    return std::nullopt;
  }
}

// A student is blamed only if the disk has room and the compiler can build the starter file.
void Toolchain::rule_out_machine(const Job& job, const Build& failed) {
  const TemporaryFolder probe = cache_.scratch();
  if (const int error =
          posix_fallocate(open_for_writing(probe.path() / "room").get(), 0, 16 * mib)) {
    throw Fault("cannot compile in {}: {}. Free some space and try again.",
                cache_.folder().string(), errno_text(error));
  }
  const Language& language = job.language;
  if (language.starter.empty() || failed.log.find(failed.source_name + ':') != std::string::npos) {
    return;
  }
  const Source starter = source_of_text("starter" + language.extensions[0], language.starter);
  const Build known_good = build(
      {lay_out(starter, language), language, Author::instructor, job.flags, job.compiler_key});
  if (!known_good.succeeded) {
    throw Fault("{} cannot build even the starter file, so its installation needs repair:\n{}",
                language.compile[0], trimmed(known_good.log));
  }
}

CommandSpec Toolchain::command(const Build& build, Bytes memory_limit) const {
  const Bytes memory_mib = std::max<Bytes>(memory_limit / mib, 8);
  return make_command(build.language->run,
                      {{"{source}", {build.source_name}},
                       {"{class}", {build.main_class}},
                       {"{memory_mib}", {std::to_string(memory_mib)}},
                       {"{stack_mib}", {std::to_string(std::min<Bytes>(memory_mib, 1024))}}},
                      *build.language, build.folder);
}

}  // namespace lampjudge
