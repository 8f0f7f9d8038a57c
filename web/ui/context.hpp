#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/text/fields.hpp"
#include "perceptron/text/text.hpp"
#include "web/plot/surface.hpp"

/// The widget layer. A pass draws the whole page with ImGui, and each widget declares its twin: a real,
/// transparent DOM element over the place where it is drawn. Twins take all input, and send it back as events.
namespace perceptron::web::ui {

struct Environment {
  Rect page;
  /// Device pixels to one of ours.
  float density = 1;
  bool dark = false;
  /// A finger is the main pointer.
  bool touch = false;
  bool reducedMotion = false;
  /// Since the last painted pass.
  double seconds = 0;
  FIELDS(page, density, dark, touch, reducedMotion, seconds);
  /// It is not sent with each frame.
  Language language = {};
};

using Id = std::uint32_t;

enum class EventType : std::uint8_t {
  click,
  change,
  hover,
  press,
  focus,
  scroll,
  dismiss,
  key,
  down,
  move,
  up,
  leave,
  zoom
};

struct Event {
  /// 0 for the page itself.
  Id id = 0;
  EventType type = EventType::click;
  /// A field's value, a key such as "Shift+ArrowLeft", or a pointer's kind: "mouse", "touch" or "pen".
  std::string text = {};
  /// Where the pointer is, or how far a panel is scrolled.
  Point at = {};
  /// For `zoom`: by what factor, and how far two fingers moved meanwhile.
  double factor = 1;
  Point shift = {};
  FIELDS(id, type, text, at, factor, shift);
};

struct Twin {
  const char* tag = "div";
  const char* role = nullptr;
  std::string_view name = {};
  std::string_view text = {};
};

/// A twin that has been declared in this pass.
class Element {
 public:
  Element(Id id, std::size_t index) : id_(id), index_(index) {}

  /// An attribute. shell/page/twins.ts lists the few that mean more.
  const Element& set(const char* attribute, std::string_view value) const;  // NOLINT(modernize-use-nodiscard): chains
  void resize(float width, float height) const;

  [[nodiscard]] Id id() const { return id_; }
  [[nodiscard]] bool hovered() const;
  [[nodiscard]] bool pressed() const;
  [[nodiscard]] bool focused() const;
  /// Focused from the keyboard.
  [[nodiscard]] bool focusVisible() const;
  /// Its last event of a type in this pass, or null.
  [[nodiscard]] const Event* event(EventType type) const;
  [[nodiscard]] std::vector<Event> events() const;

 private:
  Id id_;
  std::size_t index_;
};

/// `key` tells it from its siblings, and must stay the same from pass to pass for it to keep the focus.
Element declare(std::string_view key, Rect area, const Twin& twin);

/// Moves the focus to the control that was just declared, unless the last painted pass asked for that too.
void focusLastDeclared();

/// The parent of all that is declared while it lives.
class Group : public Element {
 public:
  Group(std::string_view key, Rect area, const Twin& twin = {});
  Group(const Group&) = delete;
  Group& operator=(const Group&) = delete;
  ~Group();

  /// Its children are drawn this far up and left of their place in it.
  static void scrollBy(Point offset);
};

/// What a widget keeps between passes, for as long as it is declared.
struct Memory {
  Point scroll;
  Point content;
  std::size_t mark = 0;
};
[[nodiscard]] Memory& memory(Id id);

[[nodiscard]] const Environment& environment();
[[nodiscard]] const Palette& colors();
/// False in a pass that only answers events.
[[nodiscard]] bool painting();
/// Whether this key was pressed with no control to take it.
[[nodiscard]] bool shortcut(std::string_view key);

/// Asks for another frame.
void animate();
/// Asks for this frame's pass again, because a size that it used has turned out wrong.
void layOutAgain();

/// Runs one pass of `draw`, which ends with `drawOverlays()`.
void pass(const Environment& environment, std::vector<Event> events, bool paint, const std::function<void()>& draw);
/// After a painted pass: its twins for the shell, and whether it wants another frame.
[[nodiscard]] std::string twinRecords();
[[nodiscard]] bool animating();

}  // namespace perceptron::web::ui

namespace perceptron::web {

/// Words in the reader's language.
[[nodiscard]] std::string tr(const Text& text);
[[nodiscard]] std::string tr(const Phrase& phrase);
template <class... Arguments>
[[nodiscard]] std::string tr(Literal english, const Arguments&... arguments) {
  return tr(Phrase(english)(arguments...));
}

}  // namespace perceptron::web
