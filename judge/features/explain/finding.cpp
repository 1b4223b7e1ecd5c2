#include "explain/finding.hpp"

#include "base/text.hpp"
#include "explain/crash_report.hpp"
#include "explain/harness.hpp"
#include "toolchain/tool.hpp"

namespace lampjudge {
namespace {

// The sanitizers read their environment through /proc, which the sandbox denies, so their options
// are linked in. At the source's end, they move no line and keep its precompiled header usable.
constexpr std::string_view sanitizer_options = R"(

#ifdef __cplusplus
extern "C" {
#endif
const char* __asan_default_options(void) {
  return "detect_leaks=0:symbolize=0:handle_abort=1:handle_sigill=1:print_legend=0"
         ":max_allocation_size_mb=MEMORY_LIMIT";
}
const char* __ubsan_default_options(void) { return "print_stacktrace=1:symbolize=0"; }
#ifdef __cplusplus
}
#endif
)";

// The addresses in lines such as "    #1 0x4012ab  (...)".
std::vector<std::string> frame_addresses(std::string_view report) {
  constexpr std::size_t most_frames = 40;
  std::vector<std::string> addresses;
  for (const std::string_view line : split_lines(report)) {
    const std::size_t start = line.find(" 0x");
    if (!trimmed(line).starts_with('#') || start == std::string_view::npos) continue;
    const std::string_view digits = line.substr(start + 3, 16);
    addresses.push_back("0x" + std::string(digits.substr(0, digits.find(' '))));
    if (addresses.size() == most_frames) break;
  }
  return addresses;
}

}  // namespace

FaultFinder::FaultFinder(Testset& testset, const Source& source, const Build& build)
    : testset_(testset),
      source_(source),
      build_(build),
      sanitized_language_(*build.language),
      sanitized_([this] { return build_sanitized(); }) {
  sanitized_language_.reserves_addresses = true;
}

void FaultFinder::prepare() { *sanitized_; }

std::optional<Build> FaultFinder::build_sanitized() {
  if (!build_.language->gcc_like) return std::nullopt;
  Source source = source_;
  source.files[source.main] += replaced(sanitizer_options, "MEMORY_LIMIT",
                                        std::to_string(testset_.problem().limits.memory / mib));
  // With fixed addresses, a frame means the same to addr2line.
  const std::vector<std::string> flags{"-O0",
                                       "-g1",
                                       "-no-pie",
                                       "-fsanitize=address,undefined",
                                       "-fno-sanitize-recover=all",
                                       "-D_GLIBCXX_ASSERTIONS"};
  Build build =
      testset_.engine().toolchain.compile(source, {.language = build_.language, .flags = flags});
  if (!build.succeeded) return std::nullopt;
  build.language = &sanitized_language_;
  return build;
}

std::optional<Finding> FaultFinder::find(const Test& test, const TestResult& result,
                                         const std::stop_token& stop) {
  if (test.visibility == Visibility::hidden || !result.evidence) return std::nullopt;
  std::optional<Finding> finding;
  if (const std::optional<Build>& sanitized = *sanitized_) {
    const Limits& limits = testset_.problem().limits;
    // A program that is stuck has gone wrong early, if at all.
    const Duration time = result.verdict == Verdict::TLE ? limits.time / 4 : 2 * limits.time;
    const Run run =
        Runner(testset_.engine(), *sanitized,
               {time, 2 * limits.memory + 256 * mib, limits.output, false, limits.files})
            .run(test.input, stop);
    if (run.verdict != Verdict::RE) return std::nullopt;
    const std::string& report = run.outcome.errors;
    finding = read_sanitizer_report(report, "", source_);
    if (!finding) {
      finding = read_sanitizer_report(report, resolve_frames(report, *sanitized), source_);
    }
  } else if (result.verdict == Verdict::MLE && build_.language->imports_modules) {
    finding = read_traceback(run_out_of_memory(test, stop), source_, build_.source_name);
  } else if (result.verdict == Verdict::RE || result.verdict == Verdict::MLE) {
    finding = read_traceback(result.evidence->errors.head, source_, build_.source_name);
  }
  if (finding) finding->test = test.name;
  return finding;
}

// The sandbox ends Python with no word, so here it is refused the memory instead.
std::string FaultFinder::run_out_of_memory(const Test& test, const std::stop_token& stop) const {
  Limits limits = testset_.problem().limits;
  Source copy = source_;
  run_python_under(copy, replaced(explain_harness().at("memory.py"), "MEMORY_LIMIT",
                                  std::to_string(limits.memory)));
  const Build build = testset_.engine().toolchain.compile(copy, {.language = &sanitized_language_});
  if (!build.succeeded) return "";
  limits.time /= 4;
  const std::string errors =
      Runner(testset_.engine(), build, limits).run(test.input, stop).outcome.errors;
  return trimmed(errors).ends_with("MemoryError") ? errors : "";
}

// One "file:line" for each frame. The program is untrusted, so its reader is confined too.
std::string FaultFinder::resolve_frames(std::string_view report, const Build& sanitized) const {
  const std::optional<Tool> tool = find_tool("addr2line");
  const std::vector<std::string> addresses = frame_addresses(report);
  if (!tool || addresses.empty()) return "";
  Engine& engine = testset_.engine();
  CommandSpec spec{
      .arguments = {tool->path, "-e", engine.toolchain.command(sanitized, 0).arguments[0]},
      .working_folder = sanitized.folder,
      .system_files = true,
      .readable = tool->files};
  spec.readable.push_back(sanitized.folder);
  spec.arguments.insert(spec.arguments.end(), addresses.begin(), addresses.end());
  constexpr auto patience = std::chrono::seconds(5);
  const auto command = engine.sandbox.prepare(spec);
  const Scheduler::Slot slot = engine.scheduler.slot();
  return capture(engine.sandbox, *command, {patience, patience, gib, mib}, {}).output.text();
}

}  // namespace lampjudge
