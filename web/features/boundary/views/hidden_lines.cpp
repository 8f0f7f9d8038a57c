#include "web/features/boundary/views/hidden_lines.hpp"

#include "web/features/boundary/initial_weights.hpp"
#include "web/plot/regions.hpp"
#include "web/shared/worked_step.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::editing {

namespace {

constexpr auto hiddenLineKeys = Phrase("The arrows slide it, and with Shift turn it. Enter swaps its sides.");

}  // namespace

void HiddenLines::use(const BoundaryPlot& plot, std::vector<ui::Event>& events, bool byPointer) {
  const Session* session = page_.app().session();
  frame_ = plot.frame();
  lines_.clear();
  if (session != nullptr) lines_ = hiddenLinesOf(plot.scatter(), plot.projection(), session->problem());
  // An undo can take the line away in mid-drag.
  if (pointed_ >= lines_.size() || !byPointer) takePointer({.type = ui::EventType::leave});
  if (byPointer) std::erase_if(events, [&](const ui::Event& event) { return takePointer(event); });

  focused_.reset();
  for (std::size_t neuron = 0; neuron < lines_.size(); ++neuron) {
    const auto handles = handlesOf(lines_[neuron], frame_);
    if (!handles) continue;
    const Point at = handles->front();
    const ui::Element line = ui::declare("hidden" + std::to_string(neuron), Rect{at.x, at.y, 0, 0}.inset(-12),
                                         {.role = "application", .name = wordsFor(neuron)});
    line.set("tabindex", "0").set("aria-description", tr(hiddenLineKeys));
    line.set("data-keys", std::string(arrowKeys) + shiftedArrowKeys + " Enter");
    if (line.focusVisible()) focused_ = neuron;
    for (const ui::Event& event : line.events()) {
      if (event.type == ui::EventType::key) takeKey(neuron, event.text);
    }
  }
}

bool HiddenLines::takePointer(const ui::Event& event) {
  using enum ui::EventType;
  const App& app = page_.app();
  const std::string gesture = "hidden line " + std::to_string(gestures_);
  if (drag_ && event.type == move) {
    // A finger that taps moves a little.
    dragged_ = dragged_ || (event.at - pressedAt_).length() > 5;
    if (dragged_) moveLine(*pointed_, drag_->draggedTo(frame_.spotOf(event.at), app, frame_), gesture);
    return true;
  }
  if (drag_ && event.type == up && onHandle_ && !dragged_) moveLine(*pointed_, drag_->swapped(), gesture);
  if (event.type == up || event.type == leave) {
    drag_.reset();
    dragged_ = false;
  }
  if (event.type != down && event.type != move && event.type != leave) return false;

  pointed_.reset();
  onHandle_ = false;
  const float reach = event.text == "touch" ? 18 : 8;
  double least = event.type == leave ? 0 : reach;
  for (std::size_t neuron = 0; neuron < lines_.size(); ++neuron) {
    const auto handles = handlesOf(lines_[neuron], frame_);
    const double distance = std::abs(lines_[neuron].at(frame_.spotOf(event.at))) / slopeOf(lines_[neuron], frame_);
    if (!handles || distance >= least) continue;
    least = distance;
    pointed_ = neuron;
    onHandle_ = std::ranges::any_of(*handles, [&](Point at) { return (at - event.at).length() < reach + 3; });
  }
  if (event.type != down || !pointed_) return false;
  drag_ = LineDrag(app, lines_[*pointed_], frame_, frame_.spotOf(event.at), reach);
  pressedAt_ = event.at;
  ++gestures_;
  return true;
}

/// An arrow is a short drag, of the middle or of a handle.
void HiddenLines::takeKey(std::size_t neuron, const std::string& key) {
  const auto handles = handlesOf(lines_[neuron], frame_);
  if (!handles) return;
  const Point grip = key.starts_with("Shift") ? handles->front() : (handles->front() + handles->back()) * 0.5F;
  const LineDrag drag(page_.app(), lines_[neuron], frame_, frame_.spotOf(grip), 1);
  const Spot to = frame_.spotOf(grip + (wayOf(key) * 8));
  moveLine(neuron, key == "Enter" ? drag.swapped() : drag.draggedTo(to, page_.app(), frame_),
           "hidden keys " + std::to_string(neuron));
}

void HiddenLines::moveLine(std::size_t neuron, const std::optional<Slice>& line, const std::string& gesture) {
  if (!line) return;
  const App& app = page_.app();
  Setup next = app.setup();
  Plane& plane = next.settings.hidden[neuron];
  plane = neuronAlong(*line, plane, app.scatter().axes, frame_.window);
  lines_[neuron] = sliceOf(plane, app.session()->problem(), app.scatter().axes);
  // Each new run is dear, so only the pass's last move makes one.
  if (!std::exchange(edit_, command::Edit{std::move(next), gesture}))
    page_.later([this] { page_.apply(*std::exchange(edit_, std::nullopt)); });
}

std::string HiddenLines::wordsFor(std::size_t neuron) const {
  return tr("h{0} is 1 where {1} ≥ 0.", subscript(neuron + 1), formulaOf(page_.app().setup().settings.hidden[neuron]));
}

void HiddenLines::draw() const {
  const std::optional<std::size_t> lit = pointed_ && (drag_ || !ui::environment().touch) ? pointed_ : focused_;
  for (std::size_t neuron = 0; neuron < lines_.size(); ++neuron) drawHandles(lines_[neuron], frame_, neuron == lit);
  if (!lit) return;
  std::string words = wordsFor(*lit);
  if (!drag_) words += "\n" + tr(pointed_ ? Phrase("Drag it, or click a handle to swap its sides.") : hiddenLineKeys);
  ui::tooltip(frame_.area, words);
}

}  // namespace perceptron::web::editing
