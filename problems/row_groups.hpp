// The groups of the row puzzles that exhaustive search can start on.
#pragma once

#include <lampjudge/limits.hpp>
#include <lampjudge/validator.hpp>

namespace lamps {

// Whether a search finishes between search_n and small_from_n depends on the machine, so those
// sizes go to the last group, whose large tests no search passes.
inline lj::Placement place_row(long long length) {
  if (length <= limits::search_n) return {"search", length};
  const bool small = length >= limits::small_from_n && length <= limits::small_n;
  return {small ? "small" : "full", length};
}

}  // namespace lamps
