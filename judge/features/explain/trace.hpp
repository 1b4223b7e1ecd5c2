// Runs a watched copy of a program, and reads the notes in its output.
//
// A note is \1, the watch's number, \2, a value or nothing, and \3. A watch makes 1,000 at most.
// A value that cannot be shown is a ?.
#pragma once

#include "explain/probes.hpp"
#include "explain/watches.hpp"

namespace lampjudge {

struct Trace {
  static constexpr std::size_t most_notes = 1000;

  // That of a watch that `ends` holds what the statement printed, and there is none if it did not.
  struct Event {
    const Watch* watch = nullptr;
    std::string value;
    std::string code;    // The watch's text, with the values of its operands in their places.
    std::size_t at = 0;  // How much had been printed before.

    bool is(Watch::Kind kind) const { return watch->kind == kind; }
    bool is_true() const { return value == "1" || value == "true" || value == "True"; }
  };

  Verdict verdict = Verdict::AC;  // Of the run, whatever it printed.
  std::string output;
  std::vector<Event> events;
  std::string unread;  // The start of what it left of the input.
  std::set<const Outline::Statement*> reached;
  std::vector<const Watch*>
      unfinished;  // The statements that it was in at the end, outermost first.
};

// Its traces point into it, and into the outline.
class Tracer {
 public:
  Tracer(const Prober& prober, const Source& source, const Outline& outline);

  const std::vector<Watch>& watches() const { return watches_; }
  // `time` is for a fresh run in C or C++. A warm run gets that of a probe.
  std::optional<Trace> run(const Test& test, Start start, Duration time = {}) const;

 private:
  const Outline& outline_;
  std::vector<Watch> watches_;
  std::optional<Prober> copy_;
};

}  // namespace lampjudge
