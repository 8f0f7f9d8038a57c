#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "perceptron/text/json.hpp"
#include "web/app/moment.hpp"

namespace perceptron {
struct Analysis;
}  // namespace perceptron

namespace perceptron::web {

/// What has been proved about the data: one analysis a model, or null until it has come.
using Findings = std::vector<std::shared_ptr<const Analysis>>;

namespace command {

/// Replaces everything. Undo brings the earlier setup back.
struct Open {
  Moment moment;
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
  Setup setup;
  /// Edits in a row with the same gesture, such as one drag, are undone together.
  std::string gesture = {};
};
/// A change of the study's plan can be undone. The rest of a display is only where the eye is.
struct Show {
  Display display;
};
struct Seek {
  std::uint64_t step = 0;
};
/// Play stays on its step for this long.
struct Linger {
  double seconds = 0;
};
/// The page starts on a stand-in, behind its loading cover. What is opened over a stand-in cannot be undone, since
/// the user never had it. Off says that the user sees what is open.
struct StandIn {
  bool on = false;
};
/// Hands findings to the run with this serial, if that is still on screen.
struct Analysed {
  std::uint64_t run = 0;
  Findings findings;
};
/// Sets the user's whole playground aside, its undo history too, and opens this. If one is aside, nothing happens.
struct SetAside {
  Moment moment;
};
/// Returns to the playground that was set aside, if any.
struct BringBack {
  /// Goes on with what is on screen, with the user's earlier work one undo away.
  bool keep = false;
};
enum class Transport : std::uint8_t { play, pause, step, back, nextUpdate, previousUpdate, finish, reset };
enum class History : std::uint8_t { undo, redo, forget };

}  // namespace command

using Command = std::variant<command::Open, command::ChooseBuiltIn, command::SetKnob, command::Set, command::Edit,
                             command::Show, command::Seek, command::Linger, command::StandIn, command::Analysed,
                             command::SetAside, command::BringBack, command::Transport, command::History>;

}  // namespace perceptron::web
