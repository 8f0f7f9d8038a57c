// How a message between the app and the shell is declared:
//
//     struct Download {
//       std::string name;
//       Bytes bytes;
//       TO_SHELL(Download, name);
//     };
//
// One from the shell that has `using Reply = ...;` is a question, and its handler returns the answer.
// tools/bundle/messages.ts reads these declarations, checks each list of fields, and writes the shell's types.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <tuple>
#include <vector>

#include "perceptron/text/fields.hpp"
#include "perceptron/text/json.hpp"

#define TO_SHELL(Name, ...)                     \
  static constexpr const char* toShell = #Name; \
  FIELDS(__VA_ARGS__)

#define FROM_SHELL(Name, ...)                     \
  static constexpr const char* fromShell = #Name; \
  FIELDS(__VA_ARGS__)

namespace perceptron::web {

/// A message's field `bytes` travels beside its JSON, and so is not in its list of fields.
using Bytes = std::vector<std::uint8_t>;

namespace wire {

template <class T>
concept Plain = std::is_arithmetic_v<T> || std::is_enum_v<T> || std::same_as<T, std::string> || std::same_as<T, Json>;

/// Cuts the first name from a list of fields, and gives the object's value under it.
inline Json& nextField(Json& object, std::string_view& names) {
  const std::string name(names.substr(0, names.find(',')));
  names.remove_prefix(std::min(name.size() + 2, names.size()));
  return object[name];
}

template <class T>
Json encode(T& value) {
  Json json;
  if constexpr (Plain<T>) {
    json = std::move(value);
  } else if constexpr (requires { T::fieldNames; }) {
    json = Json::object();
    std::string_view names = T::fieldNames;
    std::apply([&](auto&... field) { ((nextField(json, names) = encode(field)), ...); }, value.tied());
  } else if constexpr (std::same_as<T, Text>) {
    json = toJson(value);
  } else if constexpr (requires { value.has_value(); }) {
    if (value) json = encode(*value);
  } else if constexpr (requires { typename T::mapped_type; }) {
    json = Json::object();
    for (auto& [key, each] : value) json[key] = encode(each);
  } else if constexpr (requires { value.second; }) {
    json = Json::array({encode(value.first), encode(value.second)});
  } else {
    json = Json::array();
    for (auto& each : value) json.push_back(encode(each));
  }
  return json;
}

template <class T>
void decode(Json& json, T& value) {
  if constexpr (std::same_as<T, Json>) {
    value = std::move(json);
  } else if constexpr (Plain<T>) {
    json.get_to(value);
  } else if constexpr (requires { T::fieldNames; }) {
    std::string_view names = T::fieldNames;
    std::apply([&](auto&... field) { (decode(nextField(json, names), field), ...); }, value.tied());
  } else if constexpr (std::same_as<T, Text>) {
    value = textFromJson(json);
  } else if constexpr (requires { value.has_value(); }) {
    if (!json.is_null()) decode(json, value.emplace());
  } else if constexpr (requires { typename T::mapped_type; }) {
    for (auto& [key, each] : json.get_ref<Json::object_t&>()) decode(each, value[key]);
  } else if constexpr (requires { value.second; }) {
    decode(json.at(0), value.first);
    decode(json.at(1), value.second);
  } else {
    for (Json& each : json) decode(each, value.emplace_back());
  }
}

}  // namespace wire

}  // namespace perceptron::web
