#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <sprite/clip.hpp>
#include <sprite/color.hpp>
#include <sprite/facing.hpp>
#include <sprite/geometry.hpp>

#include "host.hpp"

namespace sprite::js {

/// Unwinds the C++ frames between a JavaScript function that threw and the JavaScript that called us.
struct ScriptThrew {};

using Settings = std::vector<std::pair<std::string, std::string>>;

/// A JavaScript value. Reading one as what it is not throws `Error`, which calls it by its `name`.
class Value {
 public:
  Value() = default;
  Value(bool flag);
  Value(double number);
  template <std::integral Whole>
  Value(Whole number) : Value(static_cast<double>(number)) {}
  Value(std::string_view text);
  Value(const std::string& text) : Value(std::string_view(text)) {}
  Value(const char* text) : Value(std::string_view(text)) {}
  Value(const Rect& rect);

  static Value from(Handle handle, const char* name);
  static Value bytes(std::string_view bytes);
  static Value record(std::initializer_list<std::pair<const char*, Value>> fields = {});
  static Value list();
  template <class Range, class Convert = std::identity>
  static Value list(const Range& items, Convert convert = {}) {
    const Value made = list();
    for (const auto& item : items) made.push(convert(item));
    return made;
  }

  [[nodiscard]] Handle handle() const { return handle_; }
  [[nodiscard]] Type type() const;
  /// Whether it is neither `undefined` nor `null`.
  explicit operator bool() const { return handle_ != 0; }

  /// `key` must be a string literal. A field of nothing is nothing.
  Value operator[](const char* key) const;
  /// Nothing has no items, and what is not a list is its own only one.
  [[nodiscard]] std::vector<Value> items() const;
  Value call(const Value& argument) const;  // NOLINT(modernize-use-nodiscard)

  void set(const char* key, const Value& value) const;
  /// For a name that is not a literal.
  void set_named(std::string_view name, const Value& value) const;
  void push(const Value& value) const;

  template <class T>
  [[nodiscard]] T as() const {
    T out{};
    convert(out);
    return out;
  }
  /// Leaves `out` as it is if this is nothing.
  template <class T>
  void read(T& out) const {
    if (*this) convert(out);
  }
  /// A number from `least` to `most`, or `usual` for nothing.
  [[nodiscard]] double within(double least, double most, double usual) const;
  /// The position in `names` of this text.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;
  /// Throws "'NAME' must be WHAT".
  [[noreturn]] void refuse(std::string_view what) const;

 private:
  void convert(bool& out) const;
  void convert(double& out) const;
  void convert(int& out) const;
  void convert(std::uint32_t& out) const;
  void convert(std::uint64_t& out) const;
  /// Takes bytes too.
  void convert(std::string& out) const;
  void convert(Facing& out) const;
  void convert(Body& out) const;
  void convert(Color& out) const;
  void convert(Point& out) const;
  void convert(Rect& out) const;
  template <class T>
  void convert(std::optional<T>& out) const {
    out = as<T>();
  }
  template <class T>
  void convert(std::vector<T>& out) const {
    out.clear();
    for (const Value& item : items()) out.push_back(item.as<T>());
  }
  /// From a record.
  template <class T>
  void convert(std::vector<std::pair<std::string, T>>& out) const {
    out.clear();
    for (auto& [name, value] : fields()) out.emplace_back(std::move(name), value.template as<T>());
  }
  [[nodiscard]] std::vector<std::pair<std::string, Value>> fields() const;
  [[nodiscard]] double whole(double least, double most) const;

  Handle handle_ = 0;
  const char* name_ = "";
};

/// A record of options, in which one that is never asked for is a mistake.
class Options {
 public:
  explicit Options(const Value& record) : record_(record) {}

  Value operator[](const char* key);
  /// Throws `Error` for such a mistake.
  void finish() const;

 private:
  Value record_;
  std::vector<std::string_view> known_;
};

/// Lets go of the values that are made while it lasts.
class Scope {
 public:
  Scope() = default;
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope() { host_release(mark_); }

 private:
  Handle mark_ = host_mark();
};

/// A folder in memory that holds `files`, and is the current one while this lasts.
class ScratchFolder {
 public:
  explicit ScratchFolder(const Value& files = {}) { host_open_folder(files.handle()); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { host_close_folder(); }
};

}  // namespace sprite::js
