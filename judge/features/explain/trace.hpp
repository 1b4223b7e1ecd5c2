// Watches a program read, print, and set the variables that it prints.
#pragma once

#include <map>

#include "explain/outline.hpp"
#include "explain/probes.hpp"

namespace lampjudge {

// A statement that is watched.
struct Watch {
  enum class Kind { prints, sets, reads };

  Kind kind = Kind::sets;
  int line = 0;
  std::vector<std::string> names;  // Of the variables whose values are noted after it.
  // For one that sets: which of them. For one that prints: those that it mentions itself.
  std::vector<std::string> own;
  std::vector<std::string> bare;  // For one that prints: those that it prints as they are.
  bool takes_input = false;       // For one that sets.
  int condition_line = 0;         // For one that prints: of the innermost `if` round it, if any.
};

struct Trace {
  struct Event {
    const Watch* watch = nullptr;  // One that reads gives an event only if the read fails.
    std::map<std::string, std::string> values;
    std::size_t begin = 0;  // These two bound the output that it made.
    std::size_t end = 0;
  };

  std::string output;
  std::vector<Event> events;
};

class Tracer {
 public:
  // Builds a copy that puts notes in its output.
  Tracer(const Prober& prober, const Source& source, const Outline& outline);

  // Nothing unless the copy ends normally and soon. It points into the tracer.
  std::optional<Trace> run(const Test& test) const;

 private:
  const Prober& prober_;
  std::vector<Watch> watches_;
  Build build_;
};

}  // namespace lampjudge
