// Starting a program costs more than a small test does, so the judge starts a generator, validator
// or checker once, with --resident, and exchanges frames with it on stdin and stdout.
//
// A frame is a list of byte strings: their count, each one's length, then their bytes. Numbers are
// 64-bit, in the machine's byte order. A reply starts with "ok", "rejected" or "fault".
#pragma once

#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace lj::detail {

using Frame = std::vector<std::string>;

// The exit statuses of the ICPC problem package format.
inline constexpr int exit_accepted = 42;
inline constexpr int exit_rejected = 43;

inline bool is_resident(int argc, char** argv) {
  return argc == 2 && std::string_view(argv[1]) == "--resident";
}

inline std::string read_all(std::FILE* file) {
  if (file == nullptr) throw std::runtime_error("cannot open a file named on the command line");
  std::string text;
  char chunk[1 << 16];
  while (const std::size_t got = std::fread(chunk, 1, sizeof chunk, file)) text.append(chunk, got);
  std::fclose(file);
  return text;
}

inline bool read_frame(Frame& frame) {
  std::uint64_t count = 0;
  if (std::fread(&count, sizeof count, 1, stdin) != 1) return false;
  std::vector<std::uint64_t> lengths(count);
  if (std::fread(lengths.data(), sizeof count, count, stdin) != count) return false;
  frame.clear();
  for (const std::uint64_t length : lengths) {
    if (std::fread(frame.emplace_back(length, '\0').data(), 1, length, stdin) != length) {
      return false;
    }
  }
  return true;
}

inline void write_frame(const Frame& frame, std::FILE* to) {
  std::vector<std::uint64_t> header{frame.size()};
  for (const std::string& field : frame) header.push_back(field.size());
  std::fwrite(header.data(), sizeof header[0], header.size(), to);
  for (const std::string& field : frame) std::fwrite(field.data(), 1, field.size(), to);
  std::fflush(to);
}

template <class Handler>
int answer_requests(Handler handle) {
  // An author's debug printing goes to stderr, where it cannot corrupt a frame.
  std::FILE* replies = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  for (Frame request; read_frame(request);) {
    try {
      write_frame(handle(request), replies);
    } catch (const std::exception& error) {
      write_frame({"fault", error.what()}, replies);
    }
  }
  return std::fclose(replies);
}

}  // namespace lj::detail
