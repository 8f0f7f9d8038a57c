#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "perceptron/text/json.hpp"
#include "web/app/document.hpp"

namespace perceptron::web {

namespace command {

/// Replaces everything. Undo brings the earlier experiment back.
struct Open {
  Document document;
  bool play = false;
};
/// With its preset. The choice of learner stays.
struct ChooseBuiltIn {
  std::string name;
};
struct SetKnob {
  std::string name;
  double value = 0;
};
/// A setting of the settings table.
struct Set {
  std::string name;
  Json value;
};
/// Any other change of data or settings. Data that cannot be trained on yet, such as one class, is taken too.
struct Edit {
  Experiment experiment;
  /// Edits in a row with the same gesture, such as one drag, are undone together.
  std::string gesture = {};
};
struct Show {
  Look look;
};
struct Seek {
  std::uint64_t step = 0;
};
enum class Transport : std::uint8_t { play, pause, step, back, nextUpdate, previousUpdate, finish, reset };
enum class History : std::uint8_t { undo, redo };

}  // namespace command

using Command = std::variant<command::Open, command::ChooseBuiltIn, command::SetKnob, command::Set, command::Edit,
                             command::Show, command::Seek, command::Transport, command::History>;

}  // namespace perceptron::web
