#include "render/bakery.hpp"

#include <chrono>
#include <utility>

namespace sprite::detail {
namespace {

/// Workers pause while this much waits to be taken into the cache, which keeps memory bounded.
constexpr std::uint64_t most_finished_pixels = 8'000'000;

}  // namespace

Baked bake_now(const KeyView& key, const Origin& origin) {
  const auto start = std::chrono::steady_clock::now();
  Baked baked{FrameKey(key), origin};
  try {
    baked.frame = bake_for_cache(key);
  } catch (const std::exception& error) {
    baked.error = Error(error.what());
  }
  baked.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return baked;
}

Bakery::~Bakery() { set_workers(0); }

void Bakery::set_workers(int threads) {
  threads = usable_threads(threads);
  if (threads == (workers_ ? workers_->threads() : 0)) return;
  // A running bake asks for the next while it holds the lock, so the workers are taken away under it.
  std::unique_ptr<Workers> retiring;
  {
    const std::scoped_lock lock(mutex_);
    retiring = std::move(workers_);
  }
  retiring.reset();
  const std::scoped_lock lock(mutex_);
  posted_ = 0;
  if (threads > 0) workers_ = std::make_unique<Workers>(threads);
  wake_workers();
}

void Bakery::wake_workers() {
  if (!workers_ || finished_pixels_ > most_finished_pixels) return;
  const std::size_t waiting = queues_[0].size() + queues_[1].size() + queues_[2].size();
  // One bake to a call, so that a crowd can have the thread in between.
  for (std::size_t i = 0; i < waiting && posted_ < workers_->threads(); ++i, ++posted_) {
    workers_->post([this] {
      bake_next();
      const std::scoped_lock lock(mutex_);
      --posted_;
      wake_workers();
    });
  }
}

void Bakery::request(const KeyView& key, const Origin& origin, Urgency urgency) {
  const std::scoped_lock lock(mutex_);
  const auto [entry, is_new] = jobs_.try_emplace(FrameKey(key), Job{origin, urgency});
  Job& job = entry->second;
  job.fresh = true;
  job.keep = job.keep || urgency == Urgency::prewarm;
  if (job.stage == Stage::cancelled) job.stage = Stage::baking;
  if (!is_new && (job.stage != Stage::waiting || job.urgency <= urgency)) return;
  if (!is_new) queue_of(job).erase(job.place);
  job.urgency = urgency;
  job.place = queue_of(job).insert(queue_of(job).end(), &entry->first);
  wake_workers();
}

void Bakery::withdraw(Jobs::iterator job) {
  queue_of(job->second).erase(job->second.place);
  jobs_.erase(job);
}

void Bakery::age() {
  const std::scoped_lock lock(mutex_);
  for (const Urgency urgency : {Urgency::absent, Urgency::stand_in}) {
    const Queue& queue = queues_[static_cast<std::size_t>(urgency)];
    for (auto next = queue.begin(); next != queue.end();) {
      const auto job = jobs_.find(**next++);
      if (!std::exchange(job->second.fresh, false) && !job->second.keep) withdraw(job);
    }
  }
}

void Bakery::cancel(const Character* character) {
  const auto unwanted = [&](const FrameKey& key) {
    return character == nullptr || key.look.character() == *character;
  };
  const std::scoped_lock lock(mutex_);
  for (auto next = jobs_.begin(); next != jobs_.end();) {
    const auto job = next++;
    if (!unwanted(job->first)) continue;
    if (job->second.stage == Stage::waiting) {
      withdraw(job);
    } else if (job->second.stage == Stage::finished) {
      jobs_.erase(job);
    } else {
      job->second.stage = Stage::cancelled;
    }
  }
  std::erase_if(finished_, [&](const Baked& baked) { return unwanted(baked.key); });
  finished_pixels_ = 0;
  for (const Baked& baked : finished_) finished_pixels_ += baked.frame.pixel_count();
}

bool Bakery::bake_next() {
  std::unique_lock lock(mutex_);
  const auto queue = std::ranges::find_if(queues_, [](const Queue& waiting) { return !waiting.empty(); });
  if (queue == queues_.end()) return false;
  // Nobody else erases a job that is being baked, and elements of the map never move.
  auto& [key, job] = *jobs_.find(*queue->front());
  queue->pop_front();
  job.stage = Stage::baking;
  ++baking_;
  lock.unlock();
  Baked baked = bake_now(key, job.origin);
  lock.lock();
  --baking_;
  if (job.stage == Stage::cancelled) {
    jobs_.erase(baked.key);
  } else {
    job.stage = Stage::finished;
    finished_pixels_ += baked.frame.pixel_count();
    finished_.push_back(std::move(baked));
  }
  progress_.notify_all();
  return true;
}

void Bakery::settle(const KeyView& key) {
  std::unique_lock lock(mutex_);
  if (jobs_.empty()) return;
  const auto job = jobs_.find(FrameKey(key));
  if (job == jobs_.end()) return;
  Stage& stage = job->second.stage;
  if (stage == Stage::waiting) return withdraw(job);
  if (stage == Stage::cancelled) stage = Stage::baking;
  progress_.wait(lock, [&] { return stage == Stage::finished; });
}

void Bakery::wait() {
  std::unique_lock lock(mutex_);
  progress_.wait(lock, [&] { return baking_ == 0; });
}

std::vector<Baked> Bakery::take_finished() {
  const std::scoped_lock lock(mutex_);
  for (const Baked& baked : finished_) jobs_.erase(baked.key);
  finished_pixels_ = 0;
  wake_workers();
  return std::exchange(finished_, {});
}

std::size_t Bakery::pending() const {
  const std::scoped_lock lock(mutex_);
  return jobs_.size();
}

}  // namespace sprite::detail
