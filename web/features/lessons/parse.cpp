#include "web/features/lessons/parse.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "perceptron/reading/strings.hpp"
#include "perceptron/text/json.hpp"
#include "perceptron/text/numbers.hpp"
#include "perceptron/training/problem.hpp"
#include "perceptron/training/setting_table.hpp"

namespace perceptron::web::lessons {

namespace {

constexpr std::size_t mostKilobytes = 200;
constexpr std::size_t mostCards = 30;
constexpr std::size_t mostChoices = 6;
constexpr std::size_t mostResponses = 20;
constexpr std::size_t mostConditions = 20;
constexpr std::size_t mostShown = 4;
constexpr std::size_t longestLabel = 80;
constexpr std::size_t longestText = 2000;

using reading::trimmed;

/// A value of the file, with its place there.
struct Node {
  /// Null if it is left out.
  const Json* value = nullptr;
  std::string place = {};

  explicit operator bool() const { return value != nullptr; }

  [[noreturn]] void refuse(const Text& expected) const {
    throw Error("lesson", msg("{0} must be {1}.", place, expected));
  }

  Node operator[](const std::string& key) const {
    const auto found = value->find(key);
    return {found == value->end() ? nullptr : &*found, (place.empty() ? "" : place + " › ") + shortened(key, 40)};
  }

  [[nodiscard]] const Json::object_t& members() const {
    if (value == nullptr || !value->is_object()) refuse(msg("an object in { }"));
    return value->get_ref<const Json::object_t&>();
  }

  void allowKeys(std::initializer_list<std::string_view> known) const {
    for (const std::string& key : std::views::keys(members())) {
      if (std::ranges::contains(known, key)) continue;
      const std::vector<std::string> names(known.begin(), known.end());
      throw Error("lesson", msg("{0} is not known. Use one of: {1}.", (*this)[key].place, listed(names)));
    }
  }

  /// Entries are counted from 1, as the cards are on the page.
  [[nodiscard]] std::vector<Node> list(std::size_t least, std::size_t most) const {
    std::vector<Node> entries;
    if (least == 0 && (value == nullptr || value->is_null())) return entries;
    if (value == nullptr || !value->is_array() || value->size() < least || value->size() > most)
      refuse(msg("a list of {0} to {1} entries", least, most));
    for (const Json& entry : *value) entries.push_back({&entry, place + " " + std::to_string(entries.size() + 1)});
    return entries;
  }

  [[nodiscard]] std::string text(std::size_t most) const {
    std::string text = value != nullptr && value->is_string() ? value->get<std::string>() : "";
    const std::size_t characters =
        std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
    if (trimmed(text).empty() || characters > most) refuse(msg("a text of 1 to {0} characters", most));
    return text;
  }

  [[nodiscard]] bool flag() const {
    if (value != nullptr && !value->is_boolean()) refuse(msg("true or false"));
    return value != nullptr && value->get<bool>();
  }

  [[nodiscard]] Address address() const { return parseAddress(text(mostKilobytes * 1000)); }
};

Figure figureOf(const Node& node) {
  if (node && node.value->is_string()) return {node.text(longestLabel), shownValue(node.text(longestLabel))};
  const Text expected = msg("a number, a list of numbers or a text");
  if (!node || node.value->is_null() || node.value->is_object()) node.refuse(expected);
  Figure figure;
  // A single number is iterated as a list of one.
  for (const Json& entry : *node.value) {
    if (!entry.is_number() || figure.value.size() > longestLabel) node.refuse(expected);
    const std::string number = spell(entry.get<double>());
    figure.value += (figure.value.empty() ? "" : ",") + number;
    figure.shown += (figure.shown.empty() ? "" : ", ") + shownValue(number);
  }
  if (node.value->is_array()) figure.shown = "(" + figure.shown + ")";
  return figure;
}

struct NamedLandmark {
  std::string_view name;
  Landmark landmark;
  /// The keys of an address that put it on the page.
  std::string_view address;
};

constexpr std::array namedLandmarks{NamedLandmark{"truth-table", Landmark::truthTable, "view=neuron"},
                                    NamedLandmark{"step", Landmark::step, "panel=step"},
                                    NamedLandmark{"analysis", Landmark::analysis, "panel=analysis"},
                                    NamedLandmark{"bound", Landmark::bound, "panel=analysis"},
                                    NamedLandmark{"proof", Landmark::proof, "panel=analysis"}};

/// One entry of a card's "show".
void addShown(const Node& node, Card& card) {
  const std::string name = node.text(longestLabel);
  const auto named = std::ranges::find(namedLandmarks, name, &NamedLandmark::name);
  if (named != namedLandmarks.end()) {
    if (card.landmark != Landmark::picture) node.refuse(msg("a setting, since a card shows only one part of the page"));
    card.landmark = named->landmark;
    card.setup = withChanges(card.setup, parseAddress(named->address));
    return;
  }
  using enum SettingKind;
  const auto entry = std::ranges::find(settingTable(), name, &Setting::name);
  if (entry == settingTable().end() || !std::ranges::contains(std::array{choice, number, whole, flag}, entry->kind)) {
    const auto names =
        std::ranges::to<std::vector<std::string>>(namedLandmarks | std::views::transform(&NamedLandmark::name));
    node.refuse(msg("a setting that has a single value, or one of: {0}", listed(names)));
  }
  if (!std::ranges::contains(card.settings, name)) card.settings.push_back(name);
}

class Parser {
 public:
  explicit Parser(Source source) : source_(source) {}

  Lesson parse(const Node& file) && {
    file.allowKeys({"lesson", "title", "about", "cards"});
    lesson_.title = words(file["title"], longestLabel);
    if (file["about"]) words(file["about"]);
    for (const Node& node : file["cards"].list(1, mostCards)) lesson_.cards.push_back(card(node));
    return std::move(lesson_);
  }

 private:
  Card card(const Node& node) {
    node.allowKeys({"setup", "show", "figures", "claims", "text", "solution", "choices", "responses"});
    Card card{.setup = node["setup"].address()};
    for (const Node& entry : node["show"].list(0, mostShown)) addShown(entry, card);
    if (const Node figures = node["figures"]) {
      for (const std::string& name : std::views::keys(figures.members())) addFigure(name, figures[name]);
    }
    if (node["choices"] && node["responses"])
      node.refuse(msg(R"(a card with "choices" or with "responses", and not both)"));
    card.text = words(node["text"]);
    if (node["solution"]) card.solution = withChanges(card.setup, node["solution"].address());
    for (const Node& choice : node["choices"].list(0, mostChoices)) {
      choice.allowKeys({"text", "reply", "right"});
      // How "Yes" is translated depends on the question.
      Text text = words(choice["text"], longestLabel, card.text.english());
      card.choices.push_back({std::move(text), words(choice["reply"]), choice["right"].flag()});
    }
    for (const Node& response : node["responses"].list(0, mostResponses)) {
      response.allowKeys({"when", "reply", "done"});
      std::vector<Condition> when;
      for (const Node& entry : response["when"].list(1, mostConditions)) when.push_back(condition(entry));
      card.responses.push_back({when, words(response["reply"]), response["done"].flag()});
    }
    return card;
  }

  /// Only the tests read its `is` and `with`, and a card's `claims`.
  void addFigure(const std::string& name, const Node& node) {
    if (!isFigureName(name) || lesson_.figures.contains(name))
      node.refuse(msg("a name of letters that no other figure has"));
    node.allowKeys({"value", "is", "with"});
    lesson_.figures[name] = figureOf(node["value"]);
  }

  /// Of "english" and "chinese", one stands in for the other.
  Text words(const Node& node, std::size_t most = longestText, const std::string& context = "lesson") {
    if (node && node.value->is_string()) {
      std::string english = withSlots(node, most);
      if (source_ == Source::file) return {.words = std::move(english)};
      return {.words = context + contextMark + english, .kind = Text::Kind::phrase};
    }
    if (!node || !node.value->is_object()) node.refuse(msg(R"(a text, or an object with "english" and "chinese")"));
    node.allowKeys({"english", "chinese"});
    const Node chinese = node["chinese"];
    const Node first = !node["english"] && chinese ? chinese : node["english"];
    std::string english = withSlots(first, most);
    return Text::bilingual(std::move(english), withSlots(chinese ? chinese : first, most));
  }

  [[nodiscard]] std::string withSlots(const Node& node, std::size_t most) const {
    std::string text = node.text(most);
    for (const std::string_view slot : slotsIn(text)) {
      if (slot.starts_with(readingPrefix)) {
        checkAt(node, {std::string(slot.substr(readingPrefix.size())), "=", "none"});
      } else if (!lesson_.figures.contains(slot)) {
        throw Error("lesson", msg("{0} uses {1}, which is not among the figures of this or an earlier card.",
                                  node.place, "{" + std::string(slot) + "}"));
      }
    }
    return text;
  }

  [[nodiscard]] Condition condition(const Node& node) const {
    const std::string whole = withSlots(node, longestLabel);
    const std::string_view text = whole;
    const std::string_view left = text.substr(0, text.find_first_of("<>!="));
    const std::string_view rest = text.substr(left.size());
    const std::string_view relation = rest.substr(0, rest.find('=', 1) == 1 ? 2 : 1);
    const std::string_view right = trimmed(rest.substr(relation.size()));
    if (trimmed(left).empty() || relation == "==" || relation == "!" || right.empty() ||
        right.find_first_of("<>=") == 0)
      node.refuse(msg(R"(a condition such as "updates >= 3")"));

    Condition condition{std::string(trimmed(left)), std::string(relation), std::string(right)};
    for (const auto& [name, figure] : lesson_.figures) {
      if (right == "{" + name + "}") condition.right = figure.value;
    }
    checkAt(node, condition);
    return condition;
  }

  static void checkAt(const Node& node, const Condition& condition) {
    try {
      checkReading(condition.left, condition.relation, condition.right);
    } catch (const Error& error) {
      throw Error("lesson", msg("In {0}: {1}", node.place, error.text()));
    }
  }

  Lesson lesson_;
  Source source_;
};

Json jsonIn(std::string_view file) {
  if (file.size() > mostKilobytes * 1000)
    throw Error("lesson", msg("It is larger than {0} KB. Split it into shorter lessons.", mostKilobytes));
  try {
    // Writing checks the encoding.
    std::ignore = Json(file).dump();
    return Json::parse(file);
  } catch (const Json::type_error&) {
    throw Error("lesson", msg("It is not UTF-8 text. Save it as UTF-8."));
  } catch (const Json::exception& error) {
    // Unlike `parseJson`, this gives the author the line and column.
    const std::string_view detail = error.what();
    throw Error("lesson", msg("It is not valid JSON: {0}", shortened(detail.substr(detail.find(' ') + 1), 200)));
  }
}

}  // namespace

Lesson parseLesson(std::string_view file, Source source) {
  const Json json = jsonIn(file);
  const Node root{&json};
  if (!root["lesson"] || *root["lesson"].value != 1)
    throw Error("lesson", msg(R"(It is not a lesson, or is one for a newer playground: a lesson has "lesson": 1.)"));
  return Parser(source).parse(root);
}

void checkSetups(const Lesson& lesson) {
  int number = 0;
  const auto check = [&](const Address& address) {
    try {
      const Setup setup = fromAddress(address).setup;
      const Problem trainable(setup.data, setup.settings, nullptr, Problem::SlowStart::later);
    } catch (const Error& error) {
      throw Error("lesson", msg("Card {0} of this lesson cannot be set up. {1}", number, error.text()));
    }
  };
  for (const Card& card : lesson.cards) {
    ++number;
    check(card.setup);
    if (card.solution) check(*card.solution);
  }
}

}  // namespace perceptron::web::lessons
