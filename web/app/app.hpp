#pragma once

#include <memory>
#include <optional>

#include "web/app/command.hpp"
#include "web/app/history.hpp"
#include "web/app/scatter.hpp"
#include "web/app/session.hpp"

namespace perceptron::web {

/// The playground's state. Only `apply` changes it, so that undo, links and tests need no window.
class App {
 public:
  /// It numbers its data, runs and scatters from after `lastSerial`, so that caches can tell them apart.
  explicit App(const Moment& moment, std::uint32_t lastSerial = 0);

  /// A command that is refused throws its `Error`, and changes nothing.
  void apply(const Command& command);
  /// One frame's share of work, in about so many milliseconds. `seconds` have passed since the last frame.
  /// Returns whether more is left.
  bool work(double seconds, double milliseconds = 8);

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const Display& display() const { return display_; }
  /// At the step on screen, or the one that it is on its way to.
  [[nodiscard]] Moment moment() const;
  /// Null while the data cannot be trained on, or its start is still being found; `obstacle()` then says which.
  [[nodiscard]] const Session* session() const { return run_.session.get(); }
  [[nodiscard]] const std::optional<Error>& obstacle() const { return run_.obstacle; }
  /// Whether `work` is still finding the start of the run, or of its rival.
  [[nodiscard]] bool preparing() const { return run_.waiting || (run_.session && run_.session->preparingRival()); }
  [[nodiscard]] const Scatter& scatter() const { return scatter_; }
  /// The same rows in a second space, or null: see `scatterBeside`.
  [[nodiscard]] const Scatter* beside() const { return beside_ ? &*beside_ : nullptr; }
  [[nodiscard]] const History& history() const { return history_; }
  /// Whether the user's own playground is set aside, as it is during a lesson.
  [[nodiscard]] bool hasAside() const { return aside_ != nullptr; }
  /// How many moments have been opened. One that opens on a study runs it.
  [[nodiscard]] std::uint64_t openings() const { return openings_; }

 private:
  enum class Untrainable : std::uint8_t { refuse, accept };

  void on(const command::Open& open);
  void on(const command::ChooseBuiltIn& choice);
  void on(const command::SetKnob& knob);
  void on(const command::Set& set);
  void on(const command::Edit& edit);
  void on(const command::Show& show);
  void on(const command::Seek& seek);
  // NOLINTNEXTLINE(readability-make-member-function-const): it changes the session
  void on(command::Linger linger) {
    if (run_.session) run_.session->linger(linger.seconds);
  }
  void on(command::StandIn standIn) { standIn_ = standIn.on; }
  void on(const command::Analysed& analysed);
  void on(const command::SetAside& setAside);
  void on(command::BringBack bringBack);
  void on(command::Transport button);
  void on(command::History direction);

  /// Keeps the place in the run: its end, its step, or playing.
  void change(const Setup& setup, const std::string& gesture, Untrainable untrainable);
  void load(const Moment& moment, Untrainable untrainable);
  void adopt(const Moment& moment, Launch run);
  void findStart(Deadline deadline);
  void plot(const Session* session, const Setup& setup, const Display& display);
  /// The moment to come back to. A run that has ended comes back at its end, however long it is then.
  [[nodiscard]] Moment resumePoint() const;

  std::uint32_t lastSerial_;
  Setup setup_;
  Display display_;
  Launch run_;
  /// What the run is to do once its start is found.
  std::uint64_t wantedStep_ = 0;
  bool wantsPlay_ = false;
  Scatter scatter_;
  std::optional<Scatter> beside_;
  History history_;
  std::unique_ptr<App> aside_;
  std::uint64_t openings_ = 0;
  bool standIn_ = false;
};

}  // namespace perceptron::web
