#pragma once

#include <deque>
#include <string>

#include "web/app/moment.hpp"

namespace perceptron::web {

/// Earlier and undone moments, within a budget of count and bytes.
class History {
 public:
  /// Remembers `before`, unless the same gesture already did.
  void record(const Moment& before, const std::string& gesture);
  /// The next change starts a new step, whatever its gesture.
  void endGesture() { gesture_.clear(); }

  /// What undo and redo lead to, or null.
  [[nodiscard]] const Moment* earlier() const { return past_.empty() ? nullptr : &past_.back(); }
  [[nodiscard]] const Moment* later() const { return future_.empty() ? nullptr : &future_.back(); }
  /// After an undo, or else a redo, which has left `present`.
  void step(bool back, const Moment& present);

 private:
  std::deque<Moment> past_;
  std::deque<Moment> future_;
  std::string gesture_;
};

}  // namespace perceptron::web
