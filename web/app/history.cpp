#include "web/app/history.hpp"

#include <set>

namespace perceptron::web {

namespace {

constexpr std::size_t mostUndoSteps = 200;
constexpr std::size_t mostUndoBytes = std::size_t{64} << 20U;

std::size_t bytesHeld(const std::deque<Moment>& moments) {
  std::set<const Dataset*> seen{nullptr};
  std::size_t bytes = 0;
  for (const Moment& moment : moments) {
    const Setup& setup = moment.setup;
    for (const Dataset* data : {setup.data.get(), setup.test.get(), setup.unlabelled.rows.get()}) {
      if (seen.insert(data).second) bytes += data->values.bytes();
    }
  }
  return bytes;
}

}  // namespace

void History::record(const Moment& before, const std::string& gesture) {
  future_.clear();
  if (!gesture.empty() && gesture == gesture_) return;
  gesture_ = gesture;
  past_.push_back(before);
  while (past_.size() > mostUndoSteps || (past_.size() > 1 && bytesHeld(past_) > mostUndoBytes)) past_.pop_front();
}

void History::step(bool back, const Moment& present) {
  (back ? future_ : past_).push_back(present);
  (back ? past_ : future_).pop_back();
  endGesture();
}

}  // namespace perceptron::web
