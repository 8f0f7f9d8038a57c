#pragma once

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace perceptron::reading {

/// A list of slots, each the bits of a finite double or the number of a text. They are packed into as few bytes as the
/// widest needs, so that a table takes about as much memory as the matrix that it becomes.
class Slots {
 public:
  /// From here on, the bits of a double are a NaN, and so are free to number the texts.
  static constexpr std::uint64_t firstText = 0xFFFF'0000'0000'0000;

  void expect(std::size_t count) { expected_ = count; }
  [[gnu::always_inline]] void add(std::uint64_t slot) {
    const std::uint64_t code = form_.codeOf(slot);
    if (code > form_.highest || size_ == room_) {
      makeRoomAndAdd(slot);
    } else {
      std::memcpy(&bytes_[form_.width * size_++], &code, sizeof code);
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard, gnu::always_inline]] std::uint64_t operator[](std::size_t i) const {
    return form_.slotAt(bytes_.data(), i);
  }
  /// At most so many: an index of a sparse table has none of its own.
  [[nodiscard]] std::vector<std::uint64_t> first(std::size_t count) const;

 private:
  /// A code is a number's size times `unit`, or a text's number. Once there is a negative number or a text, two bits
  /// follow it that say so. Where four bytes are too few for that, `unit` is 0, and a code is a float's bits or the
  /// slot.
  struct Form {
    static constexpr std::uint32_t textTag = 2;
    static constexpr std::uint64_t noCode = UINT64_MAX;

    unsigned width = 1;
    unsigned tagBits = 0;
    std::uint64_t highest = UINT8_MAX;
    double unit = 1;

    [[nodiscard, gnu::always_inline]] std::uint64_t codeOf(std::uint64_t slot) const {
      if (unit == 0) return width == sizeof slot ? slot : floatOf(slot);
      const std::uint64_t sign = slot >> 63U;
      if (sign > tagBits) return noCode;
      if (slot >= firstText) return ((slot - firstText) << tagBits) | textTag;
      // Adding 2⁵² rounds to a whole number, and leaves it in the lowest bits.
      const double size = std::abs(std::bit_cast<double>(slot));
      const double shifted = (size * unit) + 0x1p52;
      if ((shifted - 0x1p52) / unit != size) return noCode;
      return ((std::bit_cast<std::uint64_t>(shifted) - std::bit_cast<std::uint64_t>(0x1p52)) << tagBits) | sign;
    }
    [[nodiscard, gnu::always_inline]] std::uint64_t slotAt(const std::uint8_t* bytes, std::size_t index) const {
      std::uint64_t code = 0;
      std::memcpy(&code, bytes + (width * index), sizeof code);
      if (unit == 0)
        return width == sizeof code ? code : slotOf(std::bit_cast<float>(static_cast<std::uint32_t>(code)));
      const auto count = static_cast<std::int64_t>((code & highest) >> tagBits);
      if (tagBits == 0) return slotOf(static_cast<double>(count) / unit);
      if ((code & textTag) != 0) return firstText + count;
      return slotOf(static_cast<double>(count) / unit) | (code << 63U);
    }
    [[nodiscard]] static std::uint64_t slotOf(double number) { return std::bit_cast<std::uint64_t>(number); }
    [[nodiscard]] static std::uint64_t floatOf(std::uint64_t slot) {
      const auto number = static_cast<float>(std::bit_cast<double>(slot));
      return slot < firstText && slotOf(number) == slot ? std::bit_cast<std::uint32_t>(number) : noCode;
    }
    void widenFor(std::uint64_t slot);
  };

  [[gnu::cold]] void makeRoomAndAdd(std::uint64_t slot);

  std::vector<std::uint8_t> bytes_;
  std::size_t size_ = 0;
  std::size_t room_ = 0;
  std::size_t expected_ = 0;
  Form form_;
};

}  // namespace perceptron::reading
