#pragma once

#include <functional>
#include <string>
#include <utility>

#include "perceptron/numerics/deadline.hpp"

namespace perceptron {

/// A file that is written a little at a time. It holds its own copy of what it writes about.
class Export {
 public:
  /// Appends a little more to the text, or returns false if nothing is left.
  using Writer = std::function<bool(std::string& text, Deadline deadline)>;

  Export(std::string start, Writer writer) : text_(std::move(start)), writer_(std::move(writer)) {}

  /// Makes some progress even if the deadline has passed, and returns whether the file is complete.
  bool write(Deadline deadline) {
    while (writer_(text_, deadline)) {
      if (deadline.passed()) return false;
    }
    return true;
  }

  /// The text that has been written since the last call, in whole lines.
  [[nodiscard]] std::string take() { return std::exchange(text_, {}); }

  /// All that has not been taken yet, to the end.
  [[nodiscard]] std::string finish() {
    write(Deadline::never());
    return take();
  }

 private:
  std::string text_;
  Writer writer_;
};

}  // namespace perceptron
