#include "toolchain/cache_filler.hpp"

#include "base/hash.hpp"
#include "toolchain/compiler.hpp"

namespace lampjudge {
namespace {

// By then the misses have cost about as much time as the entry will.
constexpr int misses_worth_an_entry = 3;
constexpr std::size_t most_counted_entries = 10'000;

}  // namespace

void CacheFiller::note_build(const std::string& compiler_key,
                             const std::vector<MissedEntry>& missed) {
  const std::scoped_lock lock(mutex_);
  const auto [only, is_first] = only_build_.try_emplace(compiler_key);
  if (is_first && !missed.empty()) only->second = missed.back();
  // A copy that is built to explain a failure misses nothing else, and so is no second source.
  if (only->second && !missed.empty() && missed.back().key != only->second->key)
    only->second.reset();

  if (misses_.size() > most_counted_entries) misses_.clear();
  const MissedEntry* best = nullptr;
  for (const MissedEntry& entry : missed) {
    if (++misses_[entry.key] == misses_worth_an_entry) best = &entry;
  }
  if (best == nullptr) return;
  // These misses will not recur, so they do not count for the lesser entries.
  for (const MissedEntry* lesser = missed.data(); lesser != best; ++lesser) {
    int& misses = misses_[lesser->key];
    if (misses == misses_worth_an_entry) misses = 0;
  }
  queue_.push_back(*best);
  if (!worker_.joinable())
    worker_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
  queued_.notify_one();
}

void CacheFiller::finish(const std::function<void(const Message&)>& on_slow_step) {
  std::unique_lock lock(mutex_);
  const auto builds = std::exchange(only_build_, {});
  lock.unlock();
  std::vector<MissedEntry> wanted;
  for (const auto& build : builds) {
    if (!build.second) continue;
    const std::string mark = hash_of_parts({"missed", build.second->key});
    if (cache_.find(mark)) wanted.push_back(*build.second);
    fill({mark, [](CacheDraft&, const std::stop_token&) {}}, {});
  }
  if (!wanted.empty() && on_slow_step) on_slow_step(tr("Preparing to compile faster next time"));
  scheduler_.for_each(wanted.size(), [&](std::size_t index) { fill(wanted[index], {}); });
}

// Builds do without the entry, and they report what is wrong with the machine.
void CacheFiller::fill(const MissedEntry& entry, const std::stop_token& stop) {
  try {
    cache_.get(entry.key, [&](CacheDraft& draft) { entry.make(draft, stop); });
  } catch (const CompilerFailed&) {  // NOLINT(bugprone-empty-catch)
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
  }
}

void CacheFiller::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (queued_.wait(lock, stop, [&] { return !queue_.empty(); }) && !stop.stop_requested()) {
    const MissedEntry entry = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    fill(entry, stop);
    lock.lock();
    misses_.erase(entry.key);  // It may leave the cache, and be missed again.
  }
}

}  // namespace lampjudge
