#include "kit_tests/program.hpp"

#include <unistd.h>

#include <cstdint>

#include "base/blob.hpp"
#include "base/error.hpp"

namespace lampjudge::kit_tests {
namespace {

constexpr RunLimits generous_limits{.cpu = std::chrono::seconds(120),
                                    .wall = std::chrono::seconds(240),
                                    .memory = 512 * mib,
                                    .file_size = 128 * mib};

// The frames are coded here afresh, so that a change to their format is noticed.
void append_number(std::string& bytes, std::uint64_t number) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

std::string_view take_bytes(std::string_view& bytes, std::size_t count) {
  const std::string_view taken = bytes.substr(0, count);
  bytes = bytes.substr(count);
  return taken;
}

std::uint64_t take_number(std::string_view& bytes) {
  std::uint64_t number = 0;
  take_bytes(bytes, sizeof number).copy(reinterpret_cast<char*>(&number), sizeof number);
  return number;
}

}  // namespace

Program::Program(const std::string& problem, const std::string& name)
    : path_(fs::path(KIT_PROGRAMS) / (problem + '.' + name)) {}

std::shared_ptr<const PreparedCommand> Program::prepare(std::vector<std::string> arguments,
                                                        const std::optional<fs::path>& scratch) {
  arguments.insert(arguments.begin(), path_);
  return sandbox_.prepare(
      {.arguments = arguments, .system_files = true, .readable = {path_}, .scratch = scratch});
}

Program::Result Program::execute(const PreparedCommand& command, const std::string& input) {
  const Descriptor source = Blob(input).sealed_copy();
  const Descriptor output = make_memory_file();
  const Outcome outcome =
      sandbox_.start(command, generous_limits, {source.get(), output.get()}).wait();
  if (outcome.signal != 0 || outcome.exceeded != Exceeded::nothing) {
    throw Fault("{} crashed or exceeded a limit on: {:.200}\n{}", shown(path_), input,
                outcome.errors);
  }
  lseek(output.get(), 0, SEEK_SET);
  return {outcome.exit_status, read_to_end(output.get(), "the output", generous_limits.file_size),
          outcome.errors};
}

Program::Result Program::run(const std::vector<std::string>& arguments, const std::string& input,
                             const std::optional<fs::path>& scratch) {
  return execute(*prepare(arguments, scratch), input);
}

std::vector<std::string> Program::solve(const std::vector<std::string>& inputs) {
  const auto command = prepare({});
  std::vector<std::string> outputs;
  for (const std::string& input : inputs) {
    Result result = execute(*command, input);
    if (result.exit_status != 0) throw Fault("{} failed on: {:.200}", shown(path_), input);
    outputs.push_back(std::move(result.output));
  }
  return outputs;
}

std::vector<Frame> Program::ask(const std::vector<Frame>& requests) {
  std::string sent;
  for (const Frame& request : requests) {
    append_number(sent, request.size());
    for (const std::string& field : request) append_number(sent, field.size());
    for (const std::string& field : request) sent += field;
  }
  const std::string received = run({"--resident"}, sent).output;
  std::vector<Frame> replies;
  for (std::string_view rest = received; !rest.empty();) {
    Frame& reply = replies.emplace_back(take_number(rest));
    for (std::string& field : reply) field.resize(take_number(rest));
    for (std::string& field : reply) field = take_bytes(rest, field.size());
  }
  if (replies.size() != requests.size()) throw Fault("{} left requests unanswered", shown(path_));
  return replies;
}

}  // namespace lampjudge::kit_tests
