#include "perceptron/reading/slots.hpp"

#include <algorithm>

namespace perceptron::reading {

std::vector<std::uint64_t> Slots::first(std::size_t count) const {
  std::vector<std::uint64_t> slots(std::min(count, size_));
  // With copies of these, the compiler makes a loop for each form.
  const Form form = form_;
  const std::uint8_t* const bytes = bytes_.data();
  for (std::size_t i = 0; i < slots.size(); ++i) slots[i] = form.slotAt(bytes, i);
  return slots;
}

void Slots::Form::widenFor(std::uint64_t slot) {
  if (slot >> 63U != 0) tagBits = 2;
  while (codeOf(slot) == noCode && unit != 0 && unit < 1e9) unit *= 10;
  if (codeOf(slot) > UINT32_MAX) *this = {.width = sizeof(float), .highest = UINT32_MAX, .unit = 0};
  while (codeOf(slot) > highest) {
    highest |= highest << (8 * width);
    width *= 2;
  }
}

void Slots::makeRoomAndAdd(std::uint64_t slot) {
  if (form_.codeOf(slot) > form_.highest) {
    const std::vector<std::uint64_t> before = first(size_);
    size_ = room_ = 0;
    form_.widenFor(slot);
    for (const std::uint64_t earlier : before) add(earlier);
  } else {
    // The first slots settle the width. Until then, room for all would be taken again at each widening.
    room_ = std::max(size_ + (size_ / 4) + 16, 64 * size_ < expected_ ? 0 : expected_);
    // Each slot is read and written as eight bytes.
    bytes_.reserve((form_.width * room_) + sizeof slot);
    bytes_.resize(bytes_.capacity());
  }
  add(slot);
}

}  // namespace perceptron::reading
