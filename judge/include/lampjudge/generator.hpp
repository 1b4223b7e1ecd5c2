// What a problem's generator.cpp includes:
//
//   void generate(const lj::Recipe& recipe, lj::Random& random, lj::Writer& out) { ... }
//   int main(int argc, char** argv) { return lj::run_generator(argc, argv, generate); }
//
// By hand it runs as: generator SEED SIZE [ARGUMENT...]
#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <type_traits>
#include <vector>

#include <lampjudge/decimal_text.hpp>
#include <lampjudge/random.hpp>
#include <lampjudge/resident.hpp>

namespace lj {

// With no arguments, a generator should be able to reach every valid input of this size.
struct Recipe {
  long long size = 1;
  std::vector<std::string> arguments;

  bool has(std::string_view argument) const {
    return std::find(arguments.begin(), arguments.end(), argument) != arguments.end();
  }
};

class Writer {
 public:
  // Writes numbers, characters, strings and containers of them on one line, separated by spaces.
  template <class... Values>
  void line(const Values&... values) {
    (put(values), ...);
    text_ += '\n';
  }

  const std::string& text() const { return text_; }

 private:
  template <class Value>
  void put(const Value& value) {
    if constexpr (std::is_convertible_v<Value, std::string_view> || std::is_same_v<Value, char>) {
      if (!text_.empty() && text_.back() != '\n') text_ += ' ';
      text_ += value;
    } else if constexpr (std::is_floating_point_v<Value>) {
      put(decimal_text(value));
    } else if constexpr (std::is_arithmetic_v<Value>) {
      put(std::to_string(value));
    } else {
      for (const auto& element : value) put(element);
    }
  }

  std::string text_;
};

using Generate = void (*)(const Recipe&, Random&, Writer&);

namespace detail {

// Request: "seed", "record" or "replay"; the seed or the draws; the size; the arguments.
// Reply: "ok"; the input; the draws made, except after "seed".
inline Frame answer_generate(const Frame& request, Generate generate) {
  const bool replay = request.at(0) == "replay";
  Draws draws(replay ? request.at(1).size() / sizeof(std::uint64_t) : 0);
  if (!draws.empty()) std::memcpy(draws.data(), request[1].data(), draws.size() * sizeof draws[0]);
  Random random = replay ? Random(std::move(draws)) : Random(std::stoull(request.at(1)));
  const long long size = std::stoll(request.at(2));
  Writer out;
  generate({size, {request.begin() + 3, request.end()}}, random, out);
  Frame reply{"ok", out.text(), ""};
  if (request[0] != "seed" && !random.draws().empty()) {
    reply[2].assign(reinterpret_cast<const char*>(random.draws().data()),
                    random.draws().size() * sizeof(std::uint64_t));
  }
  return reply;
}

}  // namespace detail

inline int run_generator(int argc, char** argv, Generate generate) {
  const auto handle = [&](const detail::Frame& request) {
    return detail::answer_generate(request, generate);
  };
  if (detail::is_resident(argc, argv)) return detail::answer_requests(handle);
  detail::Frame request(argv, argv + argc);
  request[0] = "seed";
  if (argc < 3 || (request[1] + request[2]).find_first_not_of("0123456789") != std::string::npos) {
    std::fputs("usage: generator SEED SIZE [ARGUMENT...]\n", stderr);
    return 2;
  }
  try {
    std::fputs(handle(request)[1].c_str(), stdout);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

}  // namespace lj
