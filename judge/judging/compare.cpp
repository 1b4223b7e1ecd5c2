#include "judging/compare.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "judging/tokens.hpp"

namespace lampjudge {
namespace {

std::string quoted_token(const Tokens& tokens, std::size_t shift) {
  constexpr std::size_t longest = 24;
  return fmt::format("\"{}{}{}\"", shift > 0 ? "..." : "", tokens.token().substr(shift, longest),
                     tokens.token().size() > shift + longest || tokens.continues() ? "..." : "");
}

Check describe_difference(const Tokens& found, const Tokens& expected, bool found_any) {
  const std::string& ours = found.token();
  const std::string& theirs = expected.token();
  const std::size_t common =
      std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end()).first - ours.begin();
  const std::size_t shift = common > 16 ? common - 8 : 0;
  Check check{.verdict = Verdict::WA};
  if (ours.empty()) {
    check.message =
        fmt::format("the output {}, but {} should be {}", found_any ? "ends early" : "is empty",
                    expected.position(), quoted_token(expected, 0));
  } else if (theirs.empty()) {
    check.message = fmt::format("{}: expected nothing more, but found {}", found.position(),
                                quoted_token(found, 0));
  } else {
    check.message = fmt::format("{}: expected {}, but found {}", found.position(),
                                quoted_token(expected, shift), quoted_token(found, shift));
  }
  check.difference = {expected.context(shift), found.context(shift)};
  return check;
}

}  // namespace

Check compare_tokens(const Blob& output, const Blob& answer) {
  if (output == answer) return {};
  Tokens found(output);
  Tokens expected(answer);
  for (bool found_any = false;; found_any = true) {
    found.advance();
    expected.advance();
    if (found.token() != expected.token() || found.continues() != expected.continues()) {
      return describe_difference(found, expected, found_any);
    }
    if (found.token().empty()) return {};
  }
}

}  // namespace lampjudge
