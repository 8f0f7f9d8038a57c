#pragma once

#include <deque>
#include <string>

#include "web/app/document.hpp"

namespace perceptron::web {

/// Earlier and undone documents, within a budget of count and bytes.
class History {
 public:
  /// Remembers `before`, unless the same gesture already did.
  void record(const Document& before, const std::string& gesture);
  /// The next change starts a new step, whatever its gesture.
  void endGesture() { gesture_.clear(); }

  /// What undo and redo lead to, or null.
  [[nodiscard]] const Document* earlier() const { return past_.empty() ? nullptr : &past_.back(); }
  [[nodiscard]] const Document* later() const { return future_.empty() ? nullptr : &future_.back(); }
  void stepBack(const Document& present);
  void stepForward(const Document& present);

 private:
  std::deque<Document> past_;
  std::deque<Document> future_;
  std::string gesture_;
};

}  // namespace perceptron::web
