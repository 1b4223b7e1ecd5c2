// A fixed list of small inputs, and how a program behaves on them.
#pragma once

#include "diff/side.hpp"

namespace lampjudge {

struct Probe {
  long long size = 0;  // The generator's. 0 for one of the problem's own tests.
  Test test;
};

inline bool is_small_probe(long long size) { return size >= 1 && size <= 12; }

struct Response {
  long long size = 0;  // As in Probe.
  Verdict verdict = Verdict::AC;
  std::string output;  // A hash of its tokens.
  std::string reason;  // Its code.

  bool operator==(const Response&) const = default;
};

// One response for each probe, in order. It ends early if the program is slow.
using Behaviour = std::vector<Response>;

struct Observation {
  std::vector<Probe> probes;
  Behaviour behaviour;
};

// Generated inputs by ascending size, then the small visible tests. The testset must be ready.
std::vector<Probe> make_probes(Testset& testset);

// The small visible tests alone.
std::vector<Probe> visible_probes(const Problem& problem);
bool fits_a_probe(const Test& test);

enum class Start { warm, fresh };

// Runs one program on small inputs, with little time for each.
class Prober {
 public:
  // If `stop` is requested, no result means anything.
  Prober(Testset& testset, const Build& build, std::stop_token stop = {});

  Testset& testset() const { return testset_; }
  const Side& side() const { return side_; }
  const std::stop_token& stop() const { return stop_; }
  // `time` is for C and C++. Other languages get more, and their time to start.
  Runner runner_within(Duration time) const;

  Run run(const Blob& input, Start start) const;
  // Its first wrong answer and its first crash are confirmed in a fresh process.
  Behaviour observe(const std::vector<Probe>& probes) const;

 private:
  Run run(const Blob& input, Start start, const std::stop_token& stop) const;
  Response response_to(const Probe& probe, const Run& run) const;
  Behaviour observe(const std::vector<Probe>& probes, Start start) const;

  Testset& testset_;
  Side side_;
  Runner brief_;
  std::stop_token stop_;
};

}  // namespace lampjudge
