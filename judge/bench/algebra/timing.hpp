// Processor time, which other work on the machine disturbs less than it does the wall clock.
#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>

namespace bench {

using Milliseconds = std::chrono::duration<double, std::milli>;

// The best of at least three runs, and of as many as fit in a third of a second.
template <class Work>
Milliseconds best_time(Work work) {
  Milliseconds best = Milliseconds::max();
  Milliseconds total{};
  for (int run = 0; run < 3 || total < Milliseconds(333); ++run) {
    const std::clock_t start = std::clock();
    work();
    const std::chrono::duration<double> taken(static_cast<double>(std::clock() - start) /
                                              CLOCKS_PER_SEC);
    best = std::min<Milliseconds>(best, taken);
    total += taken;
  }
  return best;
}

}  // namespace bench
