// A problem's statement and editorial, as Markdown with the placeholders filled in.
#pragma once

#include <string>

#include "base/error.hpp"
#include "problem/problem.hpp"

namespace lampjudge {

// Falls back on English. {{sample N}} needs that sample's input and answer to be ready.
// Throws InputError for a missing file or a placeholder that finds nothing.
std::string read_document(const Problem& problem, Document document, Locale locale,
                          const std::optional<std::string>& in_place_of_samples = std::nullopt);

// The parts that a document is made of.
std::string read_typed_document(const fs::path& path);
std::string code_block(const Blob& content);
std::string sample_text(const Test& test, Locale locale);

// The pictures in the problem's folder that a statement shows, as ![...](NAME) or <img src="NAME">.
std::vector<std::string> pictures_in(const std::string& statement, const fs::path& folder);

// "Time limit 1 s, memory limit 256 MiB."
std::string describe_limits(const Limits& limits, Locale locale);

InputError no_such_document(const Problem& problem, Document document);

}  // namespace lampjudge
