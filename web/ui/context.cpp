#include "web/ui/context.hpp"

#include <imgui_internal.h>

#include <unordered_map>
#include <unordered_set>

#include "web/ui/screen.hpp"

namespace perceptron::web::ui {

namespace {

// Records and their fields are parted by the control characters that are meant for it.
constexpr char recordEnd = '\x1e';
constexpr char fieldEnd = '\x1f';

struct Record {
  Id id;
  Id parent;
  Rect box;
  /// The tag, the text, and then attributes and their values.
  std::string fields;
};

struct Parent {
  Id id = 0;
  Point origin;
};

struct Context {
  Environment environment;
  std::vector<Event> events;
  bool painting = false;
  bool animating = false;
  bool layOutAgain = false;
  Id hovered = 0;
  Id pressed = 0;
  Id focused = 0;
  bool focusVisible = false;
  std::vector<Record> records;
  std::vector<Parent> parents;
  std::unordered_set<Id> declared;
  std::unordered_map<Id, Memory> memories;
} context;

void addField(std::string& fields, std::string_view text) {
  fields += fieldEnd;
  for (const char byte : text) fields += byte == recordEnd || byte == fieldEnd ? ' ' : byte;
}

void noteStates(const std::vector<Event>& events) {
  for (const Event& event : events) {
    if (event.type == EventType::hover) context.hovered = event.id;
    if (event.type == EventType::press) context.pressed = event.id;
    if (event.type == EventType::scroll) context.memories[event.id].scroll = event.at;
    if (event.type != EventType::focus) continue;
    context.focused = event.id;
    context.focusVisible = event.text == "keyboard";
  }
}

}  // namespace

const Element& Element::set(const char* attribute, std::string_view value) const {
  if (context.painting) {
    addField(context.records[index_].fields, attribute);
    addField(context.records[index_].fields, value);
  }
  return *this;
}

void Element::resize(float width, float height) const {
  context.records[index_].box.width = width;
  context.records[index_].box.height = height;
}

bool Element::hovered() const { return context.hovered == id_; }
bool Element::pressed() const { return context.pressed == id_; }
bool Element::focused() const { return context.focused == id_; }
bool Element::focusVisible() const { return focused() && context.focusVisible; }

const Event* Element::event(EventType type) const {
  const Event* last = nullptr;
  for (const Event& event : context.events) {
    if (event.id == id_ && event.type == type) last = &event;
  }
  return last;
}

std::vector<Event> Element::events() const {
  std::vector<Event> own;
  std::ranges::copy_if(context.events, std::back_inserter(own), [this](const Event& event) { return event.id == id_; });
  return own;
}

Element declare(std::string_view key, Rect area, const Twin& twin) {
  const Parent& parent = context.parents.back();
  Id id = ImHashData(key.data(), key.size(), parent.id + 1);
  while (id == 0 || !context.declared.insert(id).second) ++id;
  context.records.push_back(
      {id, parent.id, {area.x - parent.origin.x, area.y - parent.origin.y, area.width, area.height}, {}});
  const Element element(id, context.records.size() - 1);
  element.set(twin.tag, twin.text);
  if (twin.role != nullptr) element.set("role", twin.role);
  if (!twin.name.empty()) element.set("aria-label", twin.name);
  return element;
}

Group::Group(std::string_view key, Rect area, const Twin& twin) : Element(declare(key, area, twin)) {
  context.parents.push_back({id(), area.corner()});
}

Group::~Group() { context.parents.pop_back(); }

void Group::scrollBy(Point offset) { context.parents.back().origin = context.parents.back().origin - offset; }

void focusLastDeclared() { Element(context.records.back().id, context.records.size() - 1).set("focus", ""); }

Memory& memory(Id id) { return context.memories[id]; }
const Environment& environment() { return context.environment; }
const Palette& colors() { return context.environment.dark ? darkPalette : lightPalette; }
bool painting() { return context.painting; }

bool shortcut(std::string_view key) {
  return std::ranges::any_of(context.events, [key](const Event& event) {
    return event.id == 0 && event.type == EventType::key && event.text == key;
  });
}

void animate() { context.animating = true; }
void layOutAgain() { context.layOutAgain = true; }
bool animating() { return context.animating; }

void pass(const Environment& environment, std::vector<Event> events, bool paint, const std::function<void()>& draw) {
  context.environment = environment;
  context.events = std::move(events);
  context.painting = paint;
  context.animating = false;
  noteStates(context.events);
  for (int attempt = 1;; ++attempt) {
    context.records.clear();
    context.declared.clear();
    context.parents = {Parent{}};
    context.layOutAgain = false;
    cutWords.clear();
    beginScreenPass();
    draw();
    if (!cutWords.empty()) declare("cut", {}, {}).set("data-cut", cutWords);
    const bool settled = !paint || !context.layOutAgain || attempt == 3;
    endScreenPass(paint && settled);
    if (settled) break;
    context.environment.seconds = 0;
  }
  context.events.clear();
  if (paint) std::erase_if(context.memories, [](const auto& entry) { return !context.declared.contains(entry.first); });
}

std::string twinRecords() {
  std::string text;
  for (const Record& record : context.records) {
    text += std::to_string(record.id) + fieldEnd + std::to_string(record.parent);
    for (const float number : {record.box.x, record.box.y, record.box.width, record.box.height}) {
      text += fieldEnd + std::to_string(std::lround(number));
    }
    text += record.fields + recordEnd;
  }
  return text;
}

}  // namespace perceptron::web::ui

namespace perceptron::web {

std::string tr(const Text& text) { return text.in(ui::environment().language); }
std::string tr(const Phrase& phrase) { return phrase.in(ui::environment().language); }

}  // namespace perceptron::web
