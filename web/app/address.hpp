#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "web/app/key.hpp"

namespace perceptron::web {

/// What follows the `#`, as the shell's `URLSearchParams` splits it. A key may repeat.
using Address = std::vector<std::pair<std::string, std::string>>;

/// The first value of a key.
[[nodiscard]] std::optional<std::string> valueOf(const Address& address, std::string_view key);

/// The datasets that an address cannot spell. They travel packed beside it. Any may be null.
struct Attachments {
  DatasetPtr data = nullptr;
  DatasetPtr test = nullptr;
  DatasetPtr unlabelled = nullptr;
};

/// What it leaves out takes its default. Refuses an unknown key, a bad value and a newer version.
[[nodiscard]] Moment fromAddress(const Address& address, const Attachments& attachments = {});

/// Leaves out defaults, and any data but a built-in set or a few drawn points.
[[nodiscard]] Address toAddress(const Moment& moment);

/// The data that `toAddress` leaves out.
[[nodiscard]] Attachments attachmentsOf(const Setup& setup);

/// Sets what the user typed into a field, with the checks of its key.
void assignKey(Display& display, std::string_view name, Values values);

/// The keys that are known to reveal no more than this.
[[nodiscard]] std::vector<std::string> keysRevealing(Reveals most);

}  // namespace perceptron::web
