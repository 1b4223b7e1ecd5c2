#include "explain/trace.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "explain/diagnostics.hpp"
#include "explain/harness.hpp"

namespace lampjudge {
namespace {

// After the #include lines at the top, so that those can still be precompiled.
std::string with_notes_header(const std::string& text) {
  std::size_t at = 0;
  int depth = 0;
  for (const std::string_view line : split_lines(text)) {
    const std::vector<std::string> tokens = tokens_in(line.substr(0, 40));
    if (tokens.size() < 2 || tokens[0] == "using") continue;
    if (tokens[0] != "#") break;
    depth += tokens[1].starts_with("if") ? 1 : tokens[1] == "endif" ? -1 : 0;
    if (tokens[1] == "include" && depth == 0) at = line.data() - text.data() + line.size() + 1;
  }
  const std::string top = text.substr(0, at);
  return fmt::format("{}#include \"lampjudge_trace.h\"\n#line {}\n{}", top,
                     std::ranges::count(top, '\n') + 1, text.substr(at));
}

Source with_notes(Source source, Syntax syntax, const std::string& watched) {
  std::string& text = source.files[source.main] = watched;
  if (syntax == Syntax::python) {
    run_python_under(source, explain_harness().at("trace.py"));
  } else if (syntax == Syntax::java) {
    text += replaced(explain_harness().at("Notes.java"), "Notes", "LampjudgeNotes");
  } else {
    text = with_notes_header(text);
    source.files["lampjudge_trace.h"] = explain_harness().at("trace.h");
  }
  return source;
}

class NoteReader {
  using Kind = Watch::Kind;

 public:
  NoteReader(const Outline& outline, const std::vector<Watch>& watches)
      : outline_(outline), watches_(watches) {}

  Trace read(const std::string& noted) {
    // The program may print these bytes too, and what is no note stays its own output.
    std::string_view rest = noted;
    for (std::size_t at = 0; (at = rest.find('\1', at)) != Outline::none;) {
      const std::string_view start = rest.substr(++at, 8);
      const std::size_t digits = start.find('\2');
      const auto number = whole_number<std::size_t>(start.substr(0, digits));
      if (digits == Outline::none || !number || *number >= watches_.size()) continue;
      take_output(rest.substr(0, at - 1));
      rest.remove_prefix(at + digits + 1);
      const std::size_t end = rest.find('\3');
      if (end != Outline::none && ++counts_[*number] <= Trace::most_notes)
        take_note(*number, rest.substr(0, end));
      rest = end != Outline::none ? rest.substr(end + 1) : "";
      at = 0;
    }
    take_output(rest);
    for (const auto& [end, printed] : open_) trace_.unfinished.push_back(end);
    return std::move(trace_);
  }

 private:
  // It is that of the innermost statement that has started and not ended.
  void take_output(std::string_view text) {
    if (text.empty()) return;
    if (!open_.empty()) {
      auto& [end, printed] = open_.back();
      std::vector<Trace::Event>& events = trace_.events;
      if (!printed || events.back().watch != end)
        events.push_back({end, "", "", trace_.output.size()});
      events.back().value += text;
      printed = true;
    }
    trace_.output += text;
  }

  void take_note(std::size_t number, std::string_view value) {
    const Watch& watch = watches_[number];
    trace_.reached.insert(watch.statement);
    if (watch.kind == Kind::starts && number + 1 < watches_.size() &&
        (watches_[number + 1].kind == Kind::ends || watches_[number + 1].kind == Kind::returns)) {
      open_.emplace_back(&watches_[number + 1], false);
      ++times_open_[&watches_[number + 1]];
    }
    // An exception may have left others open.
    for (bool is_open = times_open_[&watch] > 0; is_open; open_.pop_back()) {
      --times_open_[open_.back().first];
      is_open = open_.back().first != &watch;
    }
    const std::string shown =
        value == "?" ? "" : replaced(printable(value.substr(0, 400)), "\n", "\\n");
    if (watch.kind == Kind::unread) {
      trace_.unread = trimmed(value);
    } else if (watch.kind == Kind::operand) {
      operands_[number].push_back(shown);
    } else if (watch.kind != Kind::ends) {
      trace_.events.push_back(
          {&watch, shown, with_operands(watch).substr(0, 400), trace_.output.size()});
    }
  }

  // An operand may have been passed over. After a recursion, any may be that of another call.
  std::string with_operands(const Watch& watch) {
    std::string code;
    std::size_t at = watch.range.begin;
    std::size_t end = watch.range.end;
    const bool is_mixed = std::ranges::any_of(
        watch.operands, [&](std::size_t number) { return operands_[number].size() > 1; });
    for (const std::size_t number : watch.operands) {
      const std::vector<std::string> values = std::exchange(operands_[number], {});
      if (is_mixed) continue;
      end = values.empty() ? std::min(end, watches_[number].range.begin) : watch.range.end;
      if (values.empty() || values[0].empty()) continue;
      code += outline_.between(at, watches_[number].range.begin) + clipped(values[0], 40);
      at = watches_[number].range.end;
    }
    code += outline_.between(at, end);
    if (end == watch.range.end) return code;
    code.erase(code.find_last_not_of("(!") + 1);
    const auto open = std::ranges::count(code, '(') - std::ranges::count(code, ')');
    return code + "..." + std::string(std::max<std::ptrdiff_t>(open, 0), ')');
  }

  const Outline& outline_;
  const std::vector<Watch>& watches_;
  Trace trace_;
  std::vector<std::pair<const Watch*, bool>> open_;  // Each one's end, and whether it has printed.
  std::map<const Watch*, int> times_open_;
  std::map<std::size_t, std::size_t> counts_;
  std::map<std::size_t, std::vector<std::string>> operands_;
};

}  // namespace

Tracer::Tracer(const Prober& prober, const Source& source, const Outline& outline)
    : outline_(outline) {
  Testset& testset = prober.testset();
  std::set<int> left_alone;
  constexpr int most_builds = 3;
  for (int i = 0; i < most_builds && !prober.stop().stop_requested(); ++i) {
    WatchedCopy copy = watched_copy(outline, left_alone);
    watches_ = std::move(copy.watches);
    const Build build = testset.engine().toolchain.compile(
        with_notes(source, outline.syntax, copy.text), {.language = &prober.side().language()});
    if (build.succeeded) {
      copy_.emplace(testset, build, prober.stop());
      return;
    }
    const std::size_t before = left_alone.size();
    for (const Diagnostic& error : diagnostics_in(build.log)) {
      if (error.is_error && !error.file.ends_with(".h")) left_alone.insert(error.line);
    }
    if (left_alone.size() == before) return;
  }
}

std::optional<Trace> Tracer::run(const Test& test, Start start, Duration time) const {
  if (!copy_) return std::nullopt;
  Limits limits = copy_->testset().problem().limits;
  limits.time = time + 3 * copy_->side().language().start_time;
  limits.output = 4 * mib;
  const Run run = start == Start::warm
                      ? copy_->run(test.input, start)
                      : Runner(copy_->testset().engine(), copy_->side().runner.build(), limits)
                            .run(test.input, copy_->stop());
  if (run.outcome.cancelled) return std::nullopt;
  Trace trace = NoteReader(outline_, watches_).read(run.output.text());
  trace.verdict = run.verdict;
  return trace;
}

}  // namespace lampjudge
