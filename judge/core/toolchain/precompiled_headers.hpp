// Builds a C++ source with its first lines precompiled, where that changes nothing but the time.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "toolchain/cache_filler.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/preamble.hpp"

namespace lampjudge {

// The headers that suit one source. The compiler and the source must outlive it.
class PrecompiledHeaders {
 public:
  PrecompiledHeaders(const Compiler& compiler, const Source& source, const Cache& cache);

  // Builds with the longest header that the cache holds. Throws CompilerFailed if the source is at
  // fault. False if there is no header, or if only the plain command can tell what to report.
  bool try_build(CompilerRun run, CacheDraft& draft) const;

  // The longer headers, if they would have saved this build much.
  std::vector<MissedEntry> missed(const CacheDraft& built) const;

 private:
  std::string with_own_includes(std::string log) const;
  bool is_fault_of_source(const CompilerFailed& failed) const;

  const Compiler& compiler_;
  const Source& source_;
  Preamble preamble_;
  std::optional<CacheEntry> cached_;
  std::size_t cached_header_ = 0;
  std::vector<MissedEntry> longer_;
};

}  // namespace lampjudge
