#include <array>
#include <ranges>

#include "tests/fuzz/reading_checks.hpp"

namespace perceptron::fuzz {

/// Form feeds part the parts. Each starts with a byte for its name, and one for its form and its role.
void parts(std::string_view input) {
  constexpr std::array names{"X.csv", "y.csv", "cats", "dogs", "X_test", "y_test", "train0", "train1"};
  constexpr std::array<std::size_t, 4> numberSizes{0, 1, 4, 8};
  if (hasSlowIndex(input)) return;
  std::vector<reading::FilePart> all;
  decltype(reading::Options::parts) roles;
  for (const auto range : input | std::views::split('\f') | std::views::take(6)) {
    const std::string_view piece(range);
    if (piece.size() < 2) continue;
    const unsigned name = static_cast<unsigned char>(piece[0]);
    const unsigned form = static_cast<unsigned char>(piece[1]);
    if (form >= 32) roles.emplace_back(all.size(), static_cast<reading::PartRole>((form / 32) - 1));
    all.push_back({.name = names.at(name % names.size()),
                   .content = piece.substr(2),
                   .numberSize = numberSizes.at(form % 4),
                   .columns = 1 + (form / 4 % 8),
                   .tabbed = (name & 8U) != 0,
                   .literal = (name & 32U) != 0,
                   .packed = (name & 16U) != 0,
                   .sheet = (name & 64U) != 0});
  }
  const reading::Reading found = reading::examine(all);
  checkOutcome(found);
  checkOutcome(reading::examine(all, {.parts = roles}));
  checkOutcome(reading::examine(all, {.parts = roles, .turn = true}));
  if (found.data) checkOutcome(reading::examine(all, {.like = reading::planOf(*found.data), .labelsOptional = true}));
}

}  // namespace perceptron::fuzz
