// For a fault that small inputs do not show, such as a count that is kept in a short.
#pragma once

#include "diff/search.hpp"

namespace lampjudge {

// Climbs from options.max_size to the problem's largest size, and then halves the gap between a
// size that agrees and one that does not. `lead` may be a visible test that is known to fail. The
// result's test has its recipe.
std::optional<CaseDiff> least_large_failure(Testset& testset, const Sides& sides,
                                            const SearchOptions& options, const Test* lead);

// Goes on with a search that ended in agreement, if the sides differ on a visible test or one
// `is_rejected` on some other.
// It makes the testset ready if it must.
void search_on_if_tests_fail(Testset& testset, const Sides& sides, const SearchOptions& options,
                             Search& search, bool is_rejected = false);

}  // namespace lampjudge
