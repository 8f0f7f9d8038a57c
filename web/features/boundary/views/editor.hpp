#pragma once

#include "web/app/page.hpp"
#include "web/features/boundary/rows.hpp"

namespace perceptron::web::editing {

enum class Mode : std::uint8_t { viewing, editing, asking };

/// In the order of `tools`.
enum class Tool : std::uint8_t { add, move, spray, erase, flip, line, pan };

/// What the user has chosen for editing, and the one way by which edits reach the app.
class Editor : public Feature {
 public:
  explicit Editor(Page& page) : page_(page) {}

  Tool tool = Tool::add;
  /// Whether the plot has the buttons "Predict" and "Edit". An embedded figure may not.
  bool offered = true;

  /// First leaves a mode that the data on show does not allow, or that was entered for other data.
  Mode checkedMode();
  /// The control that did it goes away, so the focus must move on.
  void enter(Mode next);
  /// Gives the focus to the element that was declared last, if a mode has just been entered.
  void offerFocus();

  /// Whether the plot can follow a drag: each move makes the whole dataset anew.
  [[nodiscard]] bool drawable() const;

  /// The plot's classes, and then the chosen one if it has no point yet.
  [[nodiscard]] std::vector<std::string> classes() const;
  /// The class of new points, in `classes()`.
  [[nodiscard]] std::size_t chosenClass() const;
  void chooseClass(const std::string& name);

  /// Edits up to the next call are undone together.
  void beginGesture() { ++gestures_; }
  void change(std::vector<RowChange> changes);
  /// Sets the initial weights, and goes to step 0 to show them.
  void startFrom(std::vector<Plane> planes);

  /// Whether a run starts from the weights that were on show before the edit.
  [[nodiscard]] bool keepsWeights() const { return keepsWeights_; }
  /// It holds for the edit that was just made, too.
  void keepWeights(bool wanted);

 private:
  [[nodiscard]] std::string gesture() const { return "edit " + std::to_string(gestures_); }

  Page& page_;
  Mode mode_ = Mode::viewing;
  std::vector<std::string> modeFor_;
  std::uint64_t modeOpening_ = 0;
  bool focusLoose_ = false;
  std::string class_;
  /// The name of the data for which the class was chosen.
  std::string classFor_;
  std::uint32_t gestures_ = 0;
  bool keepsWeights_ = false;
  /// The last edit: its gesture, the weights and classes before that, and the run that it led to.
  std::uint32_t lastGesture_ = 0;
  std::vector<Plane> weightsBefore_;
  std::vector<std::string> classesBefore_;
  std::uint64_t sessionAfter_ = 0;
};

}  // namespace perceptron::web::editing
