#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "web/app/key.hpp"

namespace perceptron::web {

/// What follows the `#`. A key may repeat.
using Address = std::vector<std::pair<std::string, std::string>>;

/// Splits an example's or a lesson's address as the browser splits the address bar's. A whole link will do: the marks
/// that guard it in transit are left out.
[[nodiscard]] Address parseAddress(std::string_view link);

/// A key of `changes` takes the place of all its values in `address`.
[[nodiscard]] Address withChanges(Address address, const Address& changes);

/// The first value of a key.
[[nodiscard]] std::optional<std::string> valueOf(const Address& address, std::string_view key);

/// The datasets that an address cannot spell. They travel packed beside it. Any may be null.
struct Attachments {
  DatasetPtr data = nullptr;
  DatasetPtr test = nullptr;
  DatasetPtr unlabelled = nullptr;
};

/// What it leaves out takes its default. Refuses an unknown key, a bad value and a newer version.
/// An exercise gets its title and caption in `language`.
[[nodiscard]] Moment fromAddress(const Address& given, const Attachments& attachments = {},
                                 const Language& language = {});

/// Leaves out defaults, and any data but a built-in set or a few drawn points.
[[nodiscard]] Address toAddress(const Moment& moment);

/// The data that `toAddress` leaves out.
[[nodiscard]] Attachments attachmentsOf(const Setup& setup);

/// Sets what the user typed into a field, with the checks of its key.
void assignKey(Display& display, std::string_view name, Values values);

/// The keys that are known to reveal no more than this.
[[nodiscard]] std::vector<std::string> keysRevealing(Reveals most);

}  // namespace perceptron::web
