#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "web/app/key.hpp"

namespace perceptron::web {

/// A view's own choice. Its feature declares it, and the display holds it as a number under its address key.
template <class Value>
struct Option {
  std::string_view key;
  /// What an address calls the values 0, 1, …
  std::span<const std::string_view> names = {};
  /// The value that goes without saying. Without one, the view decides until the user has chosen.
  std::optional<Value> usual = Value{};

  [[nodiscard]] std::optional<Value> in(const Display& display) const {
    const auto found = display.options.find(key);
    return found != display.options.end() ? static_cast<Value>(found->second) : usual;
  }

  void set(Display& display, std::optional<Value> value) const {
    display.options.erase(key);
    if (value && value != usual) display.options[key] = static_cast<std::uint32_t>(*value);
  }

  void setByName(Display& display, const Given& given) const {
    set(display, static_cast<Value>(given.indexAmong(names)));
  }
};

/// The key of an option whose values have names.
template <const auto& Named>
inline constexpr Key keyOf{Named.key,
                           [](const Given& given, Moment& moment) { Named.setByName(moment.display, given); },
                           [](const Moment& moment) {
                             const auto found = moment.display.options.find(Named.key);
                             if (found == moment.display.options.end()) return Values{};
                             return Values{std::string(Named.names[found->second])};
                           },
                           Reveals::nothing};

}  // namespace perceptron::web
