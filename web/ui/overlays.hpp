#pragma once

#include <functional>
#include <string>
#include <vector>

#include "web/ui/flow.hpp"

/// What lies over the page. It can be declared anywhere in a pass and is drawn at its end, so a body
/// must capture by value whatever does not outlive the pass. While one is open, all beneath it is inert.
namespace perceptron::web::ui {

/// A key names one dialog or menu in the whole page.
void open(const std::string& key);
void close(const std::string& key);
[[nodiscard]] bool isOpen(const std::string& key);

struct Dialog {
  std::string title;
  float width = 480;
  /// Of the page's height. A sheet that leaves the picture in view has less,
  /// and on a wide screen is a drawer.
  float mostHeight = 0.92F;
  /// Buttons that stay in view under the body.
  std::function<Items()> footer = nullptr;
  /// When the user closes it with its cross, Escape or a click beside it.
  std::function<void()> dismissed = nullptr;
  /// Where a drawer stands.
  Align side = Align::right;
};
/// For controls whose effect shows in the picture. It opens over their panel, or from the bottom of a phone.
[[nodiscard]] Dialog sideSheet(std::string title, float width);
/// Shown while its key is open; on a small screen, as a sheet from the bottom. It closes once it is not declared.
void dialog(const std::string& key, Dialog spec, std::function<void(Flow&)> body);

struct MenuItem {
  std::string name;
  std::function<void()> action;
  std::string detail = {};
  /// For one of a set of choices: whether it is the present one.
  std::optional<bool> chosen = std::nullopt;
  bool startsSection = false;
};
/// Shown beside `anchor` while its key is open.
void menu(const std::string& key, Rect anchor, const std::string& name,
          const std::function<std::vector<MenuItem>()>& items);
void menuButton(const std::string& key, Rect area, Button spec, const std::function<std::vector<MenuItem>()>& items);
namespace item {
[[nodiscard]] Item menu(const std::string& key, const Button& spec,
                        const std::function<std::vector<MenuItem>()>& items);
}  // namespace item

void tooltip(Rect beside, std::string words);
/// Gives a twin its description, and shows that on keyboard focus. With a `name`, it also shows under the pointer.
void hint(const Element& twin, Rect area, std::string_view words, std::string_view name = {});

/// A raised box.
void drawCard(Rect area);
/// Last in each pass.
void drawOverlays();
/// Whether those included a menu.
[[nodiscard]] bool menuShows();

}  // namespace perceptron::web::ui
