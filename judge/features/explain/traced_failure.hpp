// What a program did on a test that it failed, beside what it does on other tests.
#pragma once

#include <memory>
#include <span>

#include "explain/dependence.hpp"
#include "explain/small_case.hpp"
#include "explain/trace.hpp"

namespace lampjudge {

// Where the output parts from the answer. A word is empty if that text has ended.
struct Parting {
  std::size_t at = 0;     // In the output: the first character that differs.
  std::size_t begin = 0;  // Of its word.
  std::string found;
  std::string expected;
};

enum class Suspicion {
  none,  // The failed run does not get there.
  some,
  high,  // No passed run does.
};

// Its members point into each other, so it stays where it is made.
struct TracedFailure {
  using Event = Trace::Event;

  // Null unless a watched copy gets the same verdict. `seen` tells which tests it passes.
  static std::unique_ptr<TracedFailure> of(const Prober& prober, const Source& source,
                                           const FailedCase& failed, const Observation& seen);

  // Up to and with the printing of the first wrong value.
  std::span<const Event> events() const {
    return {trace.events.data(),
            wrong_print ? wrong_print + 1 : trace.events.data() + trace.events.size()};
  }
  // The output is right as far as it goes.
  bool stops_early() const { return parting && parting->found.empty(); }
  std::size_t tests() const { return 1 + passed.size() + also_failed.size(); }
  Suspicion suspicion_at(std::size_t at) const;
  // Both are false unless enough tests were traced for that to mean something.
  bool never_runs(const Outline::Statement* statement) const;
  bool runs_only_in_failures(const Outline::Statement* statement) const;

  FailedCase failed;
  Outline outline;
  Tracer tracer;
  Dependence dependence{outline, tracer.watches()};
  Trace trace;
  bool prints_the_same = true;  // One that uses garbage may not.
  std::optional<Parting> parting;
  const Event* wrong_print = nullptr;
  std::vector<Trace> passed;
  std::vector<Trace> also_failed;

  TracedFailure(const Prober& prober, const Source& source, FailedCase test, Outline program)
      : failed(std::move(test)), outline(std::move(program)), tracer(prober, source, outline) {}
};

}  // namespace lampjudge
