#include "toolchain/preamble.hpp"

#include <set>

#include "base/text.hpp"
#include "toolchain/source.hpp"

namespace lampjudge {
namespace {

// The C++ headers that cost time to parse. They may be included in any order.
constexpr std::string_view slow_headers =
    " algorithm array bit bitset chrono cmath complex deque fstream functional iomanip iostream "
    "iterator list map memory numeric optional queue random ranges regex set span sstream stack "
    "string string_view tuple unordered_map unordered_set utility valarray vector ";

// Standard headers too, but not worth a precompiled header of their own.
constexpr std::string_view quick_headers =
    " assert.h cassert cctype cfloat charconv cinttypes climits cstddef cstdint cstdio cstdlib "
    "cstring ctime ctype.h limits limits.h math.h stdint.h stdio.h stdlib.h string.h time.h ";

}  // namespace

std::string preamble_of(std::string_view source) {
  if (source.starts_with("\uFEFF")) source.remove_prefix(3);
  const std::string code = blank_comments_and_literals(source);
  std::set<std::string> headers;
  std::size_t offset = 0;
  for (const std::string_view line : split_lines(code)) {
    // A backslash could join the next line to a comment, and a lone CR could end one.
    if (trimmed(source.substr(offset, line.size())).find_first_of("\\\r") != line.npos) break;
    offset += line.size() + 1;
    const std::string directive = replaced(replaced(trimmed(line), " ", ""), "\t", "");
    if (directive.empty()) continue;
    if (!directive.starts_with("#include<") || !directive.ends_with('>')) break;
    const std::string header = directive.substr(9, directive.size() - 10);
    if (header == "bits/stdc++.h") return std::string(whole_library_preamble);
    if (slow_headers.find(' ' + header + ' ') != std::string_view::npos) {
      headers.insert(header);
    } else if (quick_headers.find(' ' + header + ' ') == std::string_view::npos) {
      break;
    }
  }
  std::string preamble;
  for (const std::string& header : headers) preamble += "#include <" + header + ">\n";
  return preamble;
}

}  // namespace lampjudge
