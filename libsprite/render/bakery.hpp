#pragma once

#include <array>
#include <condition_variable>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

#include <sprite/error.hpp>

#include "core/workers.hpp"
#include "render/frame_cache.hpp"

namespace sprite::detail {

/// How one bake went.
struct Baked {
  FrameKey key;
  Origin origin;
  Frame frame{};
  std::optional<Error> error{};
  double seconds = 0;
};

/// Bakes on the calling thread. Failure is in the result.
Baked bake_now(const KeyView& key, const Origin& origin);

/// Frames waiting to be baked, by workers or by the owner in its spare time. A key is in it at most once.
/// Only the owner's thread calls these.
class Bakery {
 public:
  enum class Urgency : std::uint8_t {
    absent,    ///< A character is missing from the screen.
    stand_in,  ///< One shows the wrong frame.
    prewarm,
  };

  Bakery() = default;
  Bakery(const Bakery&) = delete;
  Bakery& operator=(const Bakery&) = delete;
  ~Bakery();

  /// Waits for the bakes that have begun if the number changes.
  void set_workers(int threads);
  /// Null if there are none.
  [[nodiscard]] Workers* workers() const { return workers_.get(); }

  void request(const KeyView& key, const Origin& origin, Urgency urgency);
  /// Drops what was requested for draws before the last call and not since: those draws have moved on.
  void age();
  /// Drops the work on one character, or on all. What is being baked is thrown away when done.
  void cancel(const Character* character);

  /// Bakes the most urgent waiting frame here. Returns false if none waits.
  bool bake_next();
  /// Withdraws `key` if it waits, or waits for it if it is being baked.
  void settle(const KeyView& key);
  /// Waits for the bakes that have begun.
  void wait();
  std::vector<Baked> take_finished();
  /// Waiting, being baked, or finished and not yet taken.
  [[nodiscard]] std::size_t pending() const;

 private:
  enum class Stage : std::uint8_t { waiting, baking, finished, cancelled };
  using Queue = std::list<const FrameKey*>;

  struct Job {
    Origin origin;
    Urgency urgency;
    Stage stage = Stage::waiting;
    bool fresh = true;  ///< Requested since the last `age`.
    bool keep = false;  ///< Wanted for prewarming, whatever its urgency now.
    Queue::iterator place{};
  };
  using Jobs = std::unordered_map<FrameKey, Job, KeyHash>;

  Queue& queue_of(const Job& job) { return queues_[static_cast<std::size_t>(job.urgency)]; }
  // These two need the lock.
  void withdraw(Jobs::iterator job);
  void wake_workers();

  mutable std::mutex mutex_;
  std::condition_variable progress_;
  Jobs jobs_;
  std::array<Queue, 3> queues_;
  std::vector<Baked> finished_;
  std::uint64_t finished_pixels_ = 0;
  int baking_ = 0;
  int posted_ = 0;  ///< Calls given to the workers that have not returned.
  std::unique_ptr<Workers> workers_;
};

}  // namespace sprite::detail
