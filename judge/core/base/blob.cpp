#include "base/blob.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.hpp"

namespace lampjudge {
namespace {

constexpr Bytes chunk_size = 64 * kib;

struct stat status_of(const Descriptor& file) {
  struct stat status{};
  checked(fstat(file.get(), &status), "measure a file");
  return status;
}

}  // namespace

// One of the three is in use. A path is opened anew by each reader, since ten thousand tests
// cannot each hold a descriptor.
struct Blob::Storage {
  std::string bytes;
  Descriptor file;
  std::string path;
};

Blob::Blob(std::string bytes) : size_(bytes.size()) {
  storage_ = std::make_shared<Storage>(Storage{.bytes = std::move(bytes)});
}

Blob Blob::of_file(const fs::path& path) {
  // O_NONBLOCK keeps a named pipe from hanging the judge.
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!file) throw InputError(tr("cannot read {file}: {cause}", shown(path), errno_message()));
  const struct stat status = status_of(file);
  if (!S_ISREG(status.st_mode)) throw InputError(tr("{file} is not an ordinary file", shown(path)));
  Blob blob;
  blob.size_ = status.st_size;
  if (blob.size_ <= kib) return of_descriptor(std::move(file));
  blob.storage_ = std::make_shared<Storage>(Storage{.path = path});
  return blob;
}

Blob Blob::of_descriptor(Descriptor file) {
  Blob blob;
  blob.size_ = status_of(file).st_size;
  blob.storage_ = std::make_shared<Storage>(Storage{.file = std::move(file)});
  return blob.size_ <= chunk_size ? Blob(blob.text()) : blob;
}

std::string Blob::head(Bytes count) const {
  count = std::min(count, size_);
  std::string bytes;
  bytes.reserve(count);
  for (Chunks chunks(*this); bytes.size() < count;) {
    bytes += chunks.next().substr(0, count - bytes.size());
  }
  return bytes;
}

void Blob::write_to(int descriptor, std::string_view what) const {
  Chunks chunks(*this);
  for (auto chunk = chunks.next(); !chunk.empty(); chunk = chunks.next()) {
    write_all(descriptor, chunk, what);
  }
}

void Blob::save(const fs::path& path) const {
  write_to(open_for_writing(path).get(), path.native());
}

Descriptor Blob::sealed_copy() const {
  Descriptor copy = make_memory_file();
  write_to(copy.get(), "a program's input");
  checked(fcntl(copy.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL),
          "seal a program's input");
  checked(lseek(copy.get(), 0, SEEK_SET), "rewind a program's input");
  return copy;
}

bool Blob::operator==(const Blob& other) const {
  if (size_ != other.size_) return false;
  Chunks ours(*this);
  Chunks theirs(other);
  for (auto chunk = ours.next(); !chunk.empty(); chunk = ours.next()) {
    if (chunk != theirs.next()) return false;
  }
  return true;
}

Blob::Chunks::Chunks(const Blob& blob) : blob_(&blob) {
  if (blob.size_ == 0 || blob.storage_->path.empty()) return;
  opened_ = Descriptor(open(blob.storage_->path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!opened_)
    throw Fault(tr("cannot read {file}: {cause}", blob.storage_->path, errno_message()));
}

std::string_view Blob::Chunks::next() {
  const Bytes length = std::min(chunk_size, blob_->size_ - offset_);
  if (length == 0) return {};
  const Bytes start = std::exchange(offset_, offset_ + length);
  const Storage& storage = *blob_->storage_;
  const Descriptor& file = opened_ ? opened_ : storage.file;
  if (!file) return std::string_view(storage.bytes).substr(start, length);
  buffer_.resize(length);
  if (pread(file.get(), buffer_.data(), length, start) != std::ssize(buffer_)) {
    throw Fault(tr("{file} changed while it was in use. Try again.",
                   storage.path.empty() ? tr("a file") : Message(storage.path)));
  }
  return buffer_;
}

}  // namespace lampjudge
