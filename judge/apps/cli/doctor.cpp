#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/session.hpp"
#include "doctor/self_check.hpp"
#include "judging/runner.hpp"
#include "report/figures.hpp"
#include "toolchain/tool.hpp"

namespace lampjudge {
namespace {

struct LanguageHealth {
  bool installed = false;
  bool works = false;
  Message detail;
};

// Builds and runs the starter file, just as a submission would be.
LanguageHealth try_language(Engine& engine, const Language& language) {
  const std::string& name = (language.compile.empty() ? language.run : language.compile)[0];
  const std::optional<Tool> tool = find_tool(name);
  if (!tool) return {.detail = tr("{program} is not on PATH", name)};
  if (language.starter.empty())
    return {true, true, tr("{program} (no starter file to try)", tool->path.string())};
  try {
    const Build build = engine.toolchain.compile(
        source_of_text("starter" + language.extensions[0], language.starter),
        {.language = &language, .author = Author::instructor});
    if (!build.succeeded) return {true, false, build.failure + Message('\n' + build.log)};
    const Run run = Runner(engine, build, {.memory = 64 * mib}).run(Blob("1\n"));
    if (run.verdict != Verdict::AC)
      return {true, false, run.message + Message('\n' + run.outcome.errors)};
    return {true, true, tool->path.string()};
  } catch (const Fault& fault) {
    return {true, false, fault.message};
  }
}

class DoctorCommand : public Command {
 public:
  ExitStatus run(Session& session) override {
    Engine& engine = session.engine();
    Json report{{"format", 1}, {"ok", true}};
    session.progress.show(tr("Trying the sandbox and the compilers"));
    const std::vector<Language>& languages = engine.toolchain.languages().all();
    std::vector<LanguageHealth> health(languages.size());
    engine.scheduler.for_each(
        languages.size(), [&](std::size_t i) { health[i] = try_language(engine, languages[i]); });
    for (std::size_t i = 0; i < languages.size(); ++i) {
      if (health[i].installed && !health[i].works) report["ok"] = false;
      report["languages"].push_back({{"id", languages[i].id},
                                     {"name", languages[i].name},
                                     {"installed", health[i].installed},
                                     {"works", health[i].works},
                                     {"detail", health[i].detail},
                                     {"time_factor", languages[i].time_factor},
                                     {"extra_memory_mib", languages[i].extra_memory / mib}});
    }
    const std::vector<Protection> protections = self_check(engine.sandbox);
    for (const Protection& protection : protections) {
      if (!protection.in_force) report["ok"] = false;
      report["protections"].push_back({{"name", protection.name},
                                       {"in_force", protection.in_force},
                                       {"detail", protection.detail}});
    }
    report["cache"] = {{"folder", engine.cache.folder().string()},
                       {"bytes", engine.cache.trim()},
                       {"capacity_bytes", engine.cache.capacity()}};
    session.progress.clear();
    if (session.json()) {
      session.print(report);
    } else {
      print_languages(session.out, languages, health);
      print_protections(session.out, protections);
      session.out.line({{tr("Cache"), Style::bold}});
      session.out.paragraph(
          "  ",
          tr("{size} of at most {capacity} in {folder}", format_bytes(report["cache"]["bytes"]),
             format_bytes(engine.cache.capacity()), engine.cache.folder().string()));
    }
    return report["ok"] ? exit_done : exit_fault;
  }

 private:
  static void print_item(Terminal& out, const Span& state, const Message& text) {
    const std::string& word = state.text.in(out.locale);
    out.paragraph({"  " + word + std::string(9 - display_width(word), ' '), state.style}, text);
  }

  static void print_languages(Terminal& out, const std::vector<Language>& languages,
                              const std::vector<LanguageHealth>& health) {
    out.line({{tr("Languages"), Style::bold}});
    for (std::size_t i = 0; i < languages.size(); ++i) {
      const Span failed = health[i].installed
                              ? Span(tr("BROKEN"), Style::bad)
                              : Span(Localized{"missing", "未安装"}, Style::warning);
      print_item(out, health[i].works ? Span(tr("ok"), Style::good) : failed,
                 tr("{language}, time x{factor}, memory +{mib} MiB: {detail}", languages[i].name,
                    languages[i].time_factor, languages[i].extra_memory / mib, health[i].detail));
    }
  }

  static void print_protections(Terminal& out, const std::vector<Protection>& protections) {
    out.line({{tr("Protections"), Style::bold}});
    for (const Protection& protection : protections) {
      print_item(
          out, protection.in_force ? Span(tr("ok"), Style::good) : Span(tr("MISSING"), Style::bad),
          tr("{where}: {reason}", protection.name, protection.detail));
    }
  }
};

}  // namespace

std::unique_ptr<Command> make_doctor() { return std::make_unique<DoctorCommand>(); }

}  // namespace lampjudge
