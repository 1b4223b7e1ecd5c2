// A program's text, held in memory. The compiler sees a copy of it and none of the user's files,
// and the cache key is made from the very bytes that are compiled.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace lampjudge {

struct Source {
  std::string main;  // The name in `files` of the file to compile.
  Files files;
  std::vector<std::string> more_units;  // Further files to compile, for a program that is a folder.
  fs::path origin;  // Where `main` was read, if the person at this machine named it.

  const std::string& text() const { return files.at(main); }
  Bytes size() const;
  std::string hash() const;
};

// Reading stops here. Such a source is past every limit, and compiling it says so.
inline constexpr Bytes largest_source = 4 * mib;

// No more of the file than it takes to pass `largest_source`. Throws InputError.
std::string read_source_text(const fs::path& path);

bool is_header(const fs::path& path);

// `name` may come from anyone: only a harmless last part of it is kept.
Source source_of_text(std::string_view name, std::string text);

// A problem's program, with each file inside `root` that it could include on any system. By default
// that is the file's own folder. For a submission, use Toolchain::read. Throws InputError.
Source read_source(const fs::path& path, const fs::path& root = {});

// The headers in judge/include, by the names that problem programs include them under.
const Files& author_headers();

// How long the comment or literal at the start of C-like text is, or 0.
std::size_t comment_or_literal_length(std::string_view text);
// The same for Python.
std::size_t python_comment_or_literal_length(std::string_view text);

// C-like text with its comments, and the insides of its literals, turned into spaces.
std::string blank_comments_and_literals(std::string_view text);

// Words, and other signs one by one. A word may also hold `_` and the `word_signs`.
std::vector<std::string> tokens_in(std::string_view code, std::string_view word_signs = "");

}  // namespace lampjudge
