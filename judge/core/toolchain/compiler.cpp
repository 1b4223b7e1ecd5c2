#include "toolchain/compiler.hpp"

#include <fcntl.h>

#include <algorithm>
#include <iterator>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "toolchain/command_line.hpp"

namespace lampjudge {
namespace {

using namespace std::chrono_literals;

RunLimits compile_limits(Author author, const Language& language) {
  const bool student = author == Author::student;
  return {.cpu = student ? 10s : 60s,
          .wall = student ? 15s : 120s,
          .memory = student ? gib : 2 * gib,
          .file_size = student ? 128 * mib : 512 * mib,
          .reserves_addresses = language.reserves_addresses};
}

Message describe_failure(const Outcome& outcome, const RunLimits& limits) {
  // gcc removes the oversized file when its assembler or linker is stopped, and only tells of it.
  const bool tells_of_size = outcome.errors.find("File size limit exceeded") != std::string::npos;
  switch (tells_of_size ? Exceeded::file_size : outcome.exceeded) {
    case Exceeded::wall:
      return tr("compiling passed the wall-clock limit of {seconds} s", to_seconds(limits.wall))
          .coded("compile_wall_limit");
    case Exceeded::cpu:
      return tr("compiling passed the time limit of {seconds} s", to_seconds(limits.cpu))
          .coded("compile_cpu_limit");
    case Exceeded::memory:
      return tr("compiling passed the memory limit of {mib} MiB", limits.memory / mib)
          .coded("compile_memory_limit");
    case Exceeded::file_size:
      return tr("compiling passed the output limit of {mib} MiB", limits.file_size / mib)
          .coded("compile_output_limit");
    case Exceeded::tasks:
      return tr("compiling passed the limit of {tasks} threads and processes", limits.tasks)
          .coded("compile_task_limit");
    default:
      return tr("it does not compile").coded("compile_error");
  }
}

}  // namespace

std::string Compiler::key() const {
  const Tool tool = language.compile.empty() ? Tool() : require_tool(language.compile[0], language);
  return hash_of_parts({tool.identity, join(language.compile, "\n"), join(language.flags, "\n"),
                        join(language.environment, "\n"), join(library.options, "\n"),
                        library.stamp});
}

void Compiler::run(const CompilerRun& run, CacheDraft& draft) const {
  Placeholders values{{"{source}", {as_argument(run.units.at(0))}}, {"{flags}", language.flags}};
  for (const std::string& unit : run.units) values["{sources}"].push_back(as_argument(unit));
  CommandSpec spec = make_command(language.compile, values, language, draft.folder);
  spec.arguments.insert(spec.arguments.end(), run.options.begin(), run.options.end());
  spec.readable.insert(spec.readable.end(), run.readable.begin(), run.readable.end());
  spec.arguments.insert(spec.arguments.end(), library.options.begin(), library.options.end());
  // An editor may be replacing one just now.
  std::ranges::copy_if(library.files, std::back_inserter(spec.readable),
                       [](const fs::path& file) { return fs::exists(file); });
  spec.scratch = draft.folder;
  spec.environment.push_back("TMPDIR=" + draft.folder.string());
  if (language.compiler_cache) {
    spec.environment.push_back("XDG_CACHE_HOME=" + (draft.folder / compiler_cache_folder).string());
  }
  if (language.gcc_like) {
    // Page faults are a fifth of a short compilation, and a heap of huge pages has fewer.
    spec.environment.emplace_back(
        "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=4194304:"
        "glibc.malloc.mmap_threshold=33554432");
  }
  const RunLimits limits = compile_limits(run.author, language);
  const Descriptor nothing(checked(open("/dev/null", O_RDWR | O_CLOEXEC), "open /dev/null"));
  const auto command = sandbox.prepare(spec);
  const Scheduler::Slot slot = scheduler.slot();
  const Outcome outcome =
      sandbox.start(*command, limits, {nothing.get(), nothing.get()}).wait(run.stop);
  draft.note = replaced(outcome.errors, draft.folder.native() + '/', "");
  if (!outcome.succeeded()) throw CompilerFailed{describe_failure(outcome, limits), draft.note};
}

void Compiler::build(CompilerRun run, CacheDraft& draft) const {
  if (language.gcc_like) run.options.insert(run.options.end(), {"-MD", "-MF", rule_file});
  this->run(run, draft);
  if (!fs::exists(draft.folder / rule_file)) return;
  draft.dependencies = prerequisites(read_file(draft.folder / rule_file));
  std::erase_if(draft.dependencies, [](const fs::path& file) { return file.is_relative(); });
}

}  // namespace lampjudge
