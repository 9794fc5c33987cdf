#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <mutex>
#include <string>

namespace sprite::detail {

/// Gives the bytes of a file that is waiting to be written. Throws `Error`.
using BytesSource = std::function<std::string()>;

/// Holds an export's files until all are made: the first in memory, and the rest in one nameless file in the
/// output folder. Safe on any thread.
class Spool {
 public:
  static constexpr std::size_t usual_memory = std::size_t{16} << 20;

  explicit Spool(std::filesystem::path folder, std::size_t memory = usual_memory);
  Spool(const Spool&) = delete;
  Spool& operator=(const Spool&) = delete;
  ~Spool();

  /// The result works while the spool lives. Throws `Error` if the disk is full.
  BytesSource keep(std::string bytes);

 private:
  void open();
  std::string read(std::streamoff start, std::size_t size);

  std::mutex mutex_;
  std::filesystem::path folder_;
  std::size_t memory_left_;
  std::fstream file_;
  std::filesystem::path name_;  ///< Set only on a system that cannot remove an open file.
};

}  // namespace sprite::detail
