#include "diff/warm_runner.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>

#include "base/error.hpp"

namespace lampjudge {
namespace {

enum class ServerSays : char { nothing, ready, succeeded, failed };

// A longer run gains nothing from a warm start.
constexpr Duration longest_warm_run = std::chrono::seconds(1);
constexpr Duration longest_start = std::chrono::seconds(20);

void empty_file(const Descriptor& file) {
  checked(ftruncate(file.get(), 0), "empty a file");
  lseek(file.get(), 0, SEEK_SET);
}

}  // namespace

class WarmRunner::Server {
 public:
  Server(Sandbox& sandbox, const PreparedCommand& command, const RunLimits& limits) {
    int ends[2];
    checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends), "make a socket pair");
    socket_ = Descriptor(ends[0]);
    const Descriptor far_end(ends[1]);
    process_.emplace(sandbox.start(command, limits, {stdin_.get(), output_.get(), far_end.get()}));
  }

  ServerSays ask(const Blob& input, const std::vector<std::string>& arguments, Duration patience,
                 const std::stop_token& stop) {
    empty_file(input_);
    empty_file(output_);
    input.write_to(input_.get(), "an input");
    lseek(stdin_.get(), 0, SEEK_SET);
    std::string request = "run";
    for (const std::string& argument : arguments) request += '\0' + argument;
    send(socket_.get(), request.data(), request.size(), MSG_NOSIGNAL);
    return listen(patience, stop);
  }

  // A stop is heeded only now and then, as most runs end sooner than a new server starts.
  ServerSays listen(Duration patience, const std::stop_token& stop) const {
    const Clock::time_point deadline = Clock::now() + patience;
    for (pollfd source{socket_.get(), POLLIN}; poll(&source, 1, 50) <= 0;) {
      if (stop.stop_requested() || Clock::now() > deadline) return ServerSays::nothing;
    }
    ServerSays said{};
    return read(socket_.get(), &said, 1) == 1 ? said : ServerSays::nothing;
  }

  Blob output(Bytes limit) const {
    lseek(output_.get(), 0, SEEK_SET);
    return Blob(read_to_end(output_.get(), "an output", limit + 1));
  }

 private:
  Descriptor input_ = make_memory_file();
  Descriptor stdin_ = open_file(fmt::format("/proc/self/fd/{}", input_.get()));  // Read-only.
  Descriptor output_ = make_memory_file();
  Descriptor socket_;
  std::optional<Process> process_;
};

WarmRunner::WarmRunner(Engine& engine, Build build, const Limits& limits)
    : engine_(engine), build_(std::move(build)), limits_(limits) {}

WarmRunner::~WarmRunner() = default;

std::shared_ptr<const PreparedCommand> WarmRunner::first_start() {
  if (limits_.files.any()) return nullptr;  // Each run needs a fresh folder.
  const Language& language = *build_.language;
  const auto file = std::ranges::find_if(warm_servers(), [&](const auto& entry) {
    return std::ranges::count(language.extensions, fs::path(entry.first).extension().string()) > 0;
  });
  if (file == warm_servers().end()) return nullptr;
  const Build server = engine_.toolchain.compile(source_of_text(file->first, file->second),
                                                 {&language, Author::instructor});
  if (!server.succeeded) return nullptr;
  CommandSpec spec = engine_.toolchain.command(server, limits_.memory);
  spec.arguments.insert(spec.arguments.end(),
                        {build_.folder, build_.source_name, build_.main_class});
  spec.readable.push_back(build_.folder);
  auto command = engine_.sandbox.prepare(spec);
  const Scheduler::Slot slot = engine_.scheduler.slot();
  std::unique_ptr<Server> first = start(*command);
  if (!first) return nullptr;
  idle_.put_back(std::move(first));
  return command;
}

std::unique_ptr<WarmRunner::Server> WarmRunner::start(const PreparedCommand& command) const {
  // Each run has its own deadline, so the server as a whole needs none.
  auto server = std::make_unique<Server>(
      engine_.sandbox, command,
      RunLimits{.cpu = Duration::max(),
                .wall = Duration::max(),
                .memory = limits_for(*build_.language, limits_).memory,
                .file_size = limits_.output,
                .reserves_addresses = build_.language->reserves_addresses});
  return server->listen(longest_start, {}) == ServerSays::ready ? std::move(server) : nullptr;
}

std::optional<Run> WarmRunner::run(const Blob& input, const std::vector<std::string>& arguments,
                                   const std::stop_token& stop) {
  const std::optional<Run> done = attempt(input, arguments, stop);
  return done && done->verdict == Verdict::AC ? done : std::nullopt;
}

std::optional<Run> WarmRunner::attempt(const Blob& input, const std::vector<std::string>& arguments,
                                       const std::stop_token& stop) {
  if (mishaps_ >= most_mishaps || !is_possible()) return std::nullopt;
  const Scheduler::Slot slot = engine_.scheduler.slot();
  std::unique_ptr<Server> server = idle_.take();
  if (!server) server = start(**command_);

  const Duration patience = std::min(longest_warm_run, limits_for(*build_.language, limits_).time);
  const Clock::time_point began = Clock::now();
  const ServerSays said = server ? server->ask(input, arguments, patience, stop) : ServerSays();
  const auto took = std::chrono::duration_cast<Duration>(Clock::now() - began);
  if (said != ServerSays::succeeded && said != ServerSays::failed) {
    if (!stop.stop_requested()) ++mishaps_;
    return std::nullopt;
  }
  Run run{.outcome = {{.cpu = took, .wall = took}}, .output = server->output(limits_.output)};
  idle_.put_back(std::move(server));
  const bool within_limits = took <= patience && run.output.size() <= limits_.output;
  if (said == ServerSays::failed) run.verdict = Verdict::RE;
  return within_limits ? std::optional(run) : std::nullopt;
}

}  // namespace lampjudge
