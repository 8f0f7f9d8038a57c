#pragma once

#include <tuple>

/// Lists the fields of a struct that stands inside a message to or from the shell; see web/app/message.hpp.
#define FIELDS(...)                             \
  auto tied() { return std::tie(__VA_ARGS__); } \
  static constexpr const char* fieldNames = #__VA_ARGS__
