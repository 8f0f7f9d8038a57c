#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "perceptron/text/json.hpp"

namespace perceptron::web {

/// What passes between the app and the shell, which alone touches files, the clipboard and workers.
struct Message {
  std::string kind;
  Json body = {};
  std::vector<std::uint8_t> bytes = {};
};

class Mailbox {
 public:
  using Handler = std::function<void(const Message&)>;

  /// To the shell, which takes it at the end of this event or frame.
  void post(Message message) { outgoing_.push_back(std::move(message)); }
  [[nodiscard]] std::vector<Message> takeOutgoing() { return std::exchange(outgoing_, {}); }

  /// From the shell. What a handler throws is shown to the user.
  void on(const std::string& kind, Handler handler) { handlers_[kind] = std::move(handler); }
  void deliver(const Message& message) const { handlers_.at(message.kind)(message); }

 private:
  std::vector<Message> outgoing_;
  std::map<std::string, Handler> handlers_;
};

}  // namespace perceptron::web
