#include "value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include <sprite/error.hpp>

namespace sprite::js {
namespace {

Handle make_value(Type type, double number = 0) { return host_make(static_cast<int>(type), number); }

Handle make_copy(Type type, std::string_view bytes) {
  return host_make_copy(static_cast<int>(type), bytes.data(), bytes.size());
}

std::string with_commas(std::span<const std::string_view> names) {
  std::string text;
  for (const std::string_view name : names) text.append(text.empty() ? "" : ", ").append(name);
  return text;
}

}  // namespace

Value::Value(bool flag) : handle_(make_value(Type::flag, flag ? 1 : 0)) {}
Value::Value(double number) : handle_(make_value(Type::number, number)) {}
Value::Value(std::string_view text) : handle_(make_copy(Type::text, text)) {}
Value::Value(const Rect& rect)
    : Value(record({{"x", rect.x}, {"y", rect.y}, {"width", rect.width}, {"height", rect.height}})) {}

Value Value::from(Handle handle, const char* name) {
  Value value;
  value.handle_ = handle;
  value.name_ = name;
  return value;
}

Value Value::bytes(std::string_view bytes) { return from(make_copy(Type::bytes, bytes), ""); }
Value Value::list() { return from(make_value(Type::list), ""); }

Value Value::record(std::initializer_list<std::pair<const char*, Value>> fields) {
  const Value made = from(make_value(Type::record), "");
  for (const auto& [key, value] : fields) made.set(key, value);
  return made;
}

Type Value::type() const { return static_cast<Type>(host_type(handle_)); }

Value Value::operator[](const char* key) const {
  if (!*this) return from(0, key);
  if (type() != Type::record) refuse("an object");
  return from(host_field(handle_, key), key);
}

std::vector<Value> Value::items() const {
  if (!*this) return {};
  if (type() != Type::list) return {*this};
  std::vector<Value> all(host_size(handle_));
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = from(host_item(handle_, i), name_);
  return all;
}

std::vector<std::pair<std::string, Value>> Value::fields() const {
  if (type() != Type::record) refuse("an object");
  const std::vector<Value> keys = from(host_keys(handle_), name_).items();
  const std::vector<Value> values = from(host_values(handle_), name_).items();
  std::vector<std::pair<std::string, Value>> all;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (values[i]) all.emplace_back(keys[i].as<std::string>(), values[i]);
  }
  return all;
}

Value Value::call(const Value& argument) const {
  if (type() != Type::function) refuse("a function");
  const Handle result = host_call(handle_, argument.handle_);
  if (result < 0) throw ScriptThrew{};
  return from(result, name_);
}

void Value::set(const char* key, const Value& value) const { host_set(handle_, key, value.handle_); }
void Value::push(const Value& value) const { host_push(handle_, value.handle_); }

void Value::set_named(std::string_view name, const Value& value) const {
  host_set_named(handle_, Value(name).handle_, value.handle_);
}

double Value::within(double least, double most, double usual) const {
  const double number = *this ? as<double>() : usual;
  const bool fits = number >= least && number <= most;
  if (!fits) refuse(fmt::format("from {} to {}, not {}", least, most, number));
  return number;
}

std::size_t Value::choice(std::span<const std::string_view> names) const {
  const auto found = type() == Type::text ? std::ranges::find(names, as<std::string>()) : names.end();
  if (found == names.end()) refuse("one of " + with_commas(names));
  return static_cast<std::size_t>(found - names.begin());
}

void Value::refuse(std::string_view what) const { throw Error(fmt::format("'{}' must be {}", name_, what)); }

double Value::whole(double least, double most) const {
  const double number = as<double>();
  if (number != std::floor(number)) refuse(fmt::format("a whole number, not {}", number));
  return within(least, most, 0);
}

void Value::convert(bool& out) const {
  if (type() != Type::flag) refuse("true or false");
  out = host_number(handle_) != 0;
}

void Value::convert(double& out) const {
  if (type() != Type::number) refuse("a number");
  out = host_number(handle_);
}

void Value::convert(int& out) const {
  out = static_cast<int>(whole(std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

void Value::convert(std::uint32_t& out) const { out = static_cast<std::uint32_t>(whole(0, 0x1p32 - 1)); }
void Value::convert(std::uint64_t& out) const { out = static_cast<std::uint64_t>(whole(0, 0x1p53)); }

void Value::convert(std::string& out) const {
  if (const Type is = type(); is != Type::text && is != Type::bytes) refuse("a string");
  out.resize(host_size(handle_));
  host_copy(handle_, out.data());
}

void Value::convert(Facing& out) const { out = facing_named(as<std::string>()); }
void Value::convert(Body& out) const { out = body_named(as<std::string>()); }
void Value::convert(Color& out) const { out = color(as<std::string>()); }
void Value::convert(Point& out) const { out = {(*this)["x"].as<double>(), (*this)["y"].as<double>()}; }

void Value::convert(Rect& out) const {
  const auto corner = as<Point>();
  out = {corner.x, corner.y, (*this)["width"].as<double>(), (*this)["height"].as<double>()};
}

Value Options::operator[](const char* key) {
  known_.emplace_back(key);
  return record_[key];
}

void Options::finish() const {
  if (!record_) return;
  for (const std::string& key : Value::from(host_keys(record_.handle()), "").as<std::vector<std::string>>()) {
    if (std::ranges::count(known_, key) == 0)
      throw Error(fmt::format("unknown option '{}'; choose from {}", key, with_commas(known_)));
  }
}

}  // namespace sprite::js
