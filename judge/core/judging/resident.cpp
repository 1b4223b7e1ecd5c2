#include "judging/resident.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <cstring>
#include <future>
#include <sstream>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "judging/author_program.hpp"
#include "judging/runner.hpp"

namespace lampjudge {
namespace {

// Each request has its own deadline, so the process as a whole needs none.
constexpr RunLimits resident_limits{
    .cpu = Duration::max(), .wall = Duration::max(), .memory = 2 * gib, .file_size = gib};

constexpr Bytes channel_buffer = 64 * kib;
constexpr Bytes most_fields = 64;
constexpr Bytes largest_reply = gib;

void append_number(std::string& bytes, Bytes number) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

}  // namespace

// The judge's end of a socket that carries frames to and from a resident program.
class FrameChannel {
 public:
  enum class Failure { closed, timed_out, garbled };

  // `patience` is the time allowed for each exchange.
  explicit FrameChannel(Duration patience) : patience_(patience), buffer_(channel_buffer, '\0') {
    int ends[2];
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), "make a socket pair");
    socket_ = Descriptor(ends[0]);
    far_end_ = Descriptor(ends[1]);
    // With timeouts on the socket, a small exchange takes two system calls and no poll.
    const timeval timeout{.tv_sec = std::chrono::ceil<std::chrono::seconds>(patience).count()};
    for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO}) {
      checked(setsockopt(ends[0], SOL_SOCKET, option, &timeout, sizeof timeout), "set a timeout");
    }
  }

  // The program's stdin and stdout.
  Descriptor take_far_end() { return std::move(far_end_); }

  // Sends a frame and returns the reply, which has at least one field. Throws Failure.
  std::vector<Blob> exchange(const std::vector<Blob>& request) {
    deadline_ = Clock::now() + patience_;
    std::string pending;
    append_number(pending, request.size());
    for (const Blob& field : request) append_number(pending, field.size());
    for (const Blob& field : request) {
      Blob::Chunks chunks(field);
      for (auto chunk = chunks.next(); !chunk.empty(); chunk = chunks.next()) {
        pending += chunk;
        if (pending.size() < channel_buffer) continue;
        send(pending);
        pending.clear();
      }
    }
    send(pending);

    const Bytes count = receive_number();
    if (count == 0 || count > most_fields) throw Failure::garbled;
    std::vector<Bytes> lengths(count);
    Bytes room = largest_reply;
    for (Bytes& length : lengths) {
      length = receive_number();
      if (length > room) throw Failure::garbled;
      room -= length;
    }
    return mapped(lengths, [&](Bytes length) { return receive_field(length); });
  }

 private:
  Bytes transferred(ssize_t result) const {
    if (Clock::now() > deadline_ || (result < 0 && errno == EAGAIN)) throw Failure::timed_out;
    if (result <= 0) throw Failure::closed;
    return result;
  }

  void send(std::string_view bytes) {
    while (!bytes.empty()) {
      bytes.remove_prefix(transferred(
          TEMP_FAILURE_RETRY(::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL))));
    }
  }

  std::string_view receive_some(Bytes most) {
    if (unread_.empty()) {
      unread_ = {
          buffer_.data(),
          transferred(TEMP_FAILURE_RETRY(read(socket_.get(), buffer_.data(), buffer_.size())))};
    }
    const std::string_view bytes = unread_.substr(0, most);
    unread_.remove_prefix(bytes.size());
    return bytes;
  }

  std::string receive(Bytes count) {
    std::string bytes;
    while (bytes.size() < count) bytes += receive_some(count - bytes.size());
    return bytes;
  }

  Blob receive_field(Bytes length) {
    if (length <= mib) return Blob(receive(length));
    Descriptor file = make_memory_file();
    while (length > 0) {
      const std::string_view bytes = receive_some(length);
      write_all(file.get(), bytes, "a program's reply");
      length -= bytes.size();
    }
    return Blob::of_descriptor(std::move(file));
  }

  Bytes receive_number() {
    Bytes number = 0;
    std::memcpy(&number, receive(sizeof number).data(), sizeof number);
    return number;
  }

  Duration patience_;
  Clock::time_point deadline_;
  Descriptor socket_;
  Descriptor far_end_;
  std::string buffer_;
  std::string_view unread_;
};

namespace {

// Undoes lj::detail::packed. The program may come from anywhere, so the bytes may be anything.
Message unpack(std::istream& bytes, int depth = 0) {
  std::string code;
  bool translatable = false;
  std::size_t count = 0;
  std::size_t length = 0;
  std::size_t chinese_length = 0;
  bytes >> code >> translatable >> count >> length >> chinese_length;
  if (std::max(length, chinese_length) > kib || count > 16 || depth > 8)
    bytes.setstate(std::ios::failbit);
  std::string text(bytes ? length : 0, ' ');
  std::string chinese(bytes ? chinese_length : 0, ' ');
  bytes.ignore().read(text.data(), std::ssize(text)).read(chinese.data(), std::ssize(chinese));
  std::vector<Message> values;
  while (bytes && values.size() < count) values.push_back(unpack(bytes, depth + 1));
  Message message =
      (translatable && chinese.empty() ? translate(text) : Message(Localized{text, chinese}))
          .filled(values);
  if (message.in(Locale::zh).size() + message.en.size() > 4 * kib)
    bytes.setstate(std::ios::failbit);
  return code == "-" ? message : message.coded(code);
}

}  // namespace

Message Reply::reason() const {
  std::istringstream bytes(fields.size() > 1 ? fields.back().head(4 * kib) : "");
  const Message message = unpack(bytes);
  return bytes ? message : Message((*this)[0].head(kib));
}

struct Resident::Instance {
  Instance(Sandbox& sandbox, const PreparedCommand& command, Duration patience)
      : channel(patience), process(start(sandbox, command, channel.take_far_end())) {}

  // Why no reply came.
  std::string post_mortem(FrameChannel::Failure failure, Duration patience) {
    // A program that has closed its end is about to exit, and its status says the most.
    const bool ended = failure == FrameChannel::Failure::closed;
    const Outcome outcome = ended ? wait_for(patience) : process.cancel();
    std::string cause = "does not use the judge's header: see docs/writing-problems.md";
    if (failure == FrameChannel::Failure::timed_out) {
      cause = fmt::format("gave no reply within {} s", to_seconds(patience));
    } else if (!outcome.cancelled) {
      cause = describe_end(outcome, resident_limits) + " before it replied";
    }
    const std::string_view errors = trimmed(outcome.errors);
    return cause +
           (errors.empty() ? "." : ". It printed:\n" + std::string(errors.substr(0, 2 * kib)));
  }

  FrameChannel channel;
  Process process;

 private:
  static Process start(Sandbox& sandbox, const PreparedCommand& command, const Descriptor& end) {
    return sandbox.start(command, resident_limits, {end.get(), end.get()});
  }

  Outcome wait_for(Duration patience) {
    std::stop_source give_up;
    auto ended = std::async(std::launch::async, [&] { return process.wait(give_up.get_token()); });
    ended.wait_for(patience);
    give_up.request_stop();
    return ended.get();
  }
};

Resident::Resident(Engine& engine, const ProgramFile& file, const Problem& problem)
    : engine_(engine),
      name_(shown(file.path)),
      patience_(std::max<Duration>(std::chrono::seconds(10), 5 * problem.limits.time)) {
  CommandSpec spec =
      engine.toolchain.command(build_author_program(engine, file, problem), resident_limits.memory);
  spec.arguments.emplace_back("--resident");
  command_ = engine.sandbox.prepare(spec);
}

Resident::~Resident() = default;

Reply Resident::ask(const std::vector<Blob>& request) {
  std::unique_ptr<Instance> instance = idle_.take();
  if (!instance) instance = std::make_unique<Instance>(engine_.sandbox, *command_, patience_);

  std::vector<Blob> fields;
  try {
    fields = instance->channel.exchange(request);
  } catch (const FrameChannel::Failure failure) {
    throw DataFault("{} {}", name_, instance->post_mortem(failure, patience_));
  }
  const std::string status = fields[0].head(16);
  fields.erase(fields.begin());
  Reply reply{status == "ok", std::move(fields)};
  if (!reply.ok && status != "rejected") {
    throw DataFault(tr("{program} reports a fault: {reason}", name_, reply[0].head(2 * kib)));
  }
  idle_.put_back(std::move(instance));
  return reply;
}

}  // namespace lampjudge
