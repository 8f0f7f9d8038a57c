#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "web/ui/context.hpp"
#include "web/ui/icons.hpp"
#include "web/ui/screen.hpp"

/// Each control draws itself in a box, declares its twin, and returns what the user just did with it.
namespace perceptron::web::ui {

inline constexpr float cornerRadius = 8;

/// 44 for a finger.
[[nodiscard]] float controlHeight();
/// Too small for the three columns: panels become sheets.
[[nodiscard]] bool compact();

enum class Emphasis : std::uint8_t { quiet, normal, primary };

struct Button {
  std::string name;
  Icon icon = Icon::none;
  Emphasis emphasis = Emphasis::normal;
  /// The name is then a tooltip.
  bool iconOnly = false;
  bool disabled = false;
  /// For a button that stays down.
  std::optional<bool> on = std::nullopt;
  /// For one that opens a menu or a dialog: whether that is open.
  std::optional<bool> expanded = std::nullopt;
  /// Drawn after the name.
  Icon trailing = Icon::none;
  std::string hint = {};
  /// For a screen reader, where the name leans on a label beside it.
  std::string spoken = {};
  /// Drawn no higher than a line of words, though a finger's target is higher.
  bool low = false;
  /// Draws the caller's own icon about this centre.
  std::function<void(Point)> ownIcon = nullptr;
};
/// A quiet button that shows only its icon.
[[nodiscard]] Button iconButton(std::string name, Icon icon, bool disabled = false);
[[nodiscard]] float widthOf(const Button& spec);
bool button(std::string_view key, Rect area, const Button& spec);

/// A button that the caller draws, such as a cell of a matrix.
Element hotspot(std::string_view key, Rect area, std::string_view name);

struct Choices {
  std::string name;
  std::vector<std::string> options;
  /// Past the last option for none.
  std::size_t chosen = 0;
  std::string hint = {};
};
/// One of a group's radio buttons, which the caller draws. It has a `change` event when it is picked.
Element radio(const Group& group, std::string_view key, Rect area, std::string_view name, bool chosen);
/// Radio buttons, side by side.
std::optional<std::size_t> segments(std::string_view key, Rect area, const Choices& spec);
/// The browser's own list opens from it. With nothing chosen, it shows its name.
std::optional<std::size_t> select(std::string_view key, Rect area, const Choices& spec);
/// The least. They spread a little where there is room.
[[nodiscard]] float tabsWidth(const Choices& spec);
std::optional<std::size_t> tabs(std::string_view key, Rect area, const Choices& spec);

/// Whether it was toggled.
bool checkbox(std::string_view key, Rect area, std::string_view name, bool checked, std::string_view hint = {});

struct Slider {
  std::string name;
  double value = 0;
  double lowest = 0;
  double highest = 1;
  double step = 1;
  /// The value in words.
  std::string spoken = {};
  std::string hint = {};
  /// Values to mark above the track, ascending.
  std::span<const std::uint64_t> marks = {};
};
std::optional<double> slider(std::string_view key, Rect area, const Slider& spec);

struct TextField {
  std::string name;
  std::string value;
  std::string placeholder = {};
  std::string hint = {};
  bool numeric = false;
  bool readOnly = false;
  /// Reports each keystroke, and not only Enter or leaving the field.
  bool live = false;
  /// Its value is a dialog's own. Undo then only drops typing, and leaves the work behind the dialog alone.
  bool draft = false;
};
std::optional<std::string> textField(std::string_view key, Rect area, const TextField& spec);
/// A field of several lines, which reports each keystroke. Its twin shows the text, and scrolls it.
std::optional<std::string> textArea(std::string_view key, Rect area, const TextField& spec);

/// One line that can be selected and copied.
void text(Rect area, std::string_view words, TextStyle style = {}, const char* tag = "p");
/// Wrapped, from the top of the box.
Element paragraph(Rect area, std::string_view words, TextStyle style = {}, const char* role = nullptr,
                  const char* tag = "p");

/// `share` is from 0 to 1.
void progressBar(Rect area, std::string_view name, double share);

/// A drawing's twin, with its summary in words.
Element picture(std::string_view key, Rect area, std::string_view summary);

/// A drawing that takes the pointer's events, and `keys` (parted by spaces) while it has the focus.
Element pad(std::string_view key, Rect area, std::string_view summary, std::string_view keys = {});

}  // namespace perceptron::web::ui
