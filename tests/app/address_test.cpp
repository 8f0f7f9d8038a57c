#include "web/app/address.hpp"

#include <catch2/catch_test_macros.hpp>
#include <random>

#include "perceptron/data/packing.hpp"
#include "perceptron/training/setting_table.hpp"
#include "tests/app/support.hpp"
#include "web/app/examples.hpp"

namespace perceptron::web {

namespace {

/// Makes moments from a seed, with awkward names and numbers wherever they may stand.
class MomentMaker {
 public:
  explicit MomentMaker(std::uint32_t seed) : random_(seed) {}

  Moment moment() {
    Moment made{.setup = setup(), .display = {}, .step = 0};
    Display& display = made.display;
    display.view = viewNames()[below(4)];
    display.axes = {words(), words()};
    if (often()) display.model = words();
    if (often()) display.window = Window{-size(), size(), -size(), size()};
    if (often()) display.filter = Confusion{static_cast<int>(below(256)), static_cast<int>(below(256)) - 1};
    display.speed = speeds[below(speeds.size())];
    display.everyVisit = often();
    display.title = words();
    display.caption = words();
    made.step = std::array<std::uint64_t, 4>{0, below(1000), lastStep - 1, lastStep}[below(4)];
    return made;
  }

 private:
  std::size_t below(std::size_t count) { return random_() % count; }
  bool often() { return below(2) == 0; }
  double size() { return std::ldexp(1.0 + static_cast<double>(random_()), static_cast<int>(below(80)) - 70) / 3; }

  std::string words() {
    constexpr std::array pieces{"a##b", "%s%n", "<b>", "\"", "'", "&v=2", " ", "+1", ",", ";", "感知机", "none", "\n"};
    std::string text;
    for (std::size_t left = below(4); left > 0; --left) text += pieces[below(pieces.size())];
    return text;
  }

  DatasetPtr points() {
    const bool plain = often();
    std::vector<std::vector<double>> rows(1 + below(60));
    std::vector<std::string> labels;
    for (std::vector<double>& row : rows) {
      row = {static_cast<double>(below(2000)) / 100, -1.5};
      if (!plain) row[1] = below(9) == 0 ? NAN : size();
      labels.push_back(plain ? std::to_string(below(3)) : "class " + std::to_string(below(3)) + "##%");
    }
    return makeDataset(rows, labels, plain ? std::vector<std::string>() : std::vector{"x" + words(), "y" + words()});
  }

  Setup setup() {
    Setup made;
    if (below(4) == 0) {
      made =
          builtInMoment("blobs", {.size = 10 + below(50), .noise = {}, .separation = {}, .dataSeed = below(9)}).setup;
    } else {
      made = {.origin = often() ? Origin::drawn : Origin::imported, .name = words(), .data = points()};
    }
    if (below(3) == 0) {
      made.test = points();
      made.testName = words();
    }
    if (below(3) == 0) made.unlabelled = {words(), points()};
    for (const Setting& entry : settingTable()) {
      if (often()) assign(made.settings, entry.name, value(entry));
    }
    return made;
  }

  Json value(const Setting& entry) {
    switch (entry.kind) {
      case SettingKind::choice:
        return entry.choices[below(entry.choices.size())].name;
      case SettingKind::flag:
        return often();
      case SettingKind::whole:
        return often() ? entry.lowest : std::min(entry.highest, 1e12);
      case SettingKind::number:
        return entry.lowest + (std::min(entry.highest - entry.lowest, 1e6) / (1.5 + size()));
      case SettingKind::names:
        return std::vector{"first" + words(), "second" + words()};
      case SettingKind::visits:
        return {{1, below(9)}, {2 + below(1000), 0}};
      case SettingKind::neurons:
        return Json::array({{{"weights", {size(), -size()}}, {"bias", size()}}, {{"weights", {1, 0}}, {"bias", -1}}});
      case SettingKind::planes:
        if (often()) return entry.choices[below(entry.choices.size())].name;
        break;
    }
    if (often()) return {{"weights", {size(), -size()}}, {"bias", size()}};
    return {{"weights", {{size(), 0}, {1, 2}, {-size(), 3}}}, {"bias", {0, size(), -1}}};
  }

  std::mt19937 random_;
};

DatasetPtr afterTravel(const DatasetPtr& data) { return data ? unpack(pack(*data)) : nullptr; }

std::string refusalOfAddress(const Address& address, const Attachments& attachments = {}) {
  try {
    (void)fromAddress(address, attachments);
  } catch (const Error& error) {
    return error.what();
  }
  return "opened";
}

}  // namespace

TEST_CASE("a document that is shared and opened is the same document") {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    const Moment sent = MomentMaker(seed).moment();
    const Attachments attached = attachmentsOf(sent.setup);
    Moment got = fromAddress(
        toAddress(sent), {afterTravel(attached.data), afterTravel(attached.test), afterTravel(attached.unlabelled)});
    REQUIRE(pack(*got.setup.data) == pack(*sent.setup.data));
    if (sent.setup.test) REQUIRE(pack(*got.setup.test) == pack(*sent.setup.test));
    got.setup.data = sent.setup.data;
    if (sent.setup.test) got.setup.test = sent.setup.test;
    if (attached.unlabelled) {
      REQUIRE(pack(*got.setup.unlabelled.rows) == pack(*attached.unlabelled));
      got.setup.unlabelled.rows = attached.unlabelled;
    }
    REQUIRE(got == sent);
  }
}

TEST_CASE("imported data is never spelled out in the address") {
  Moment moment = exampleMoment("three-points");
  REQUIRE(attachmentsOf(moment.setup).data == nullptr);
  moment.setup.origin = Origin::imported;
  REQUIRE(attachmentsOf(moment.setup).data == moment.setup.data);
  for (const auto& [key, value] : toAddress(moment)) REQUIRE(key != "points");
}

TEST_CASE("pausing to share a finished run on images keeps its view") {
  App app(fromAddress({{"dataset", "digits"}, {"maxUpdates", "1"}, {"view", "weights"}, {"step", "end"}}));
  testing::settle(app);
  REQUIRE(app.session()->now().finished());
  testing::after(app, command::Transport::pause);
  REQUIRE(app.display().view == "weights");
}

TEST_CASE("a refused address names its cause") {
  const std::vector<std::pair<Address, const char*>> cases{
      {{{"v", "4"}, {"future", "1"}}, "newer playground"},
      {{{"rate", "1"}, {"rate", "2"}}, "more than once"},
      {{{"dataset", "iris"}, {"points", "1,1,1"}}, "Keep one"},
      {{{"origin", "imported"}}, "data is missing"},
      {{{"testName", "test.csv"}}, "data is missing"},
      {{{"unlabelledName", "test.csv"}}, "data is missing"},
      {{{"step", "-1"}}, "\"step\" cannot be \"-1\""},
      {{{"step", "nan"}}, "\"step\" cannot be \"nan\""},
      {{{"window", "1,1,0,1"}}, "\"window\""},
      {{{"speed", "0"}}, "must be from 1"},
      {{{"points", "1,2,1;3,1"}}, "Point 2"},
      {{{"title", std::string(201, 'a')}}, "the most is 200"},
      {{{"caption", std::string(1001, 'a')}}, "the most is 1,000"},
      {{{"epoch", "5"}}, "epochs"},
  };
  for (const auto& [address, cause] : cases) {
    const std::string message = refusalOfAddress(address);
    CAPTURE(cause, message);
    REQUIRE(message.contains(cause));
  }
  REQUIRE(refusalOfAddress({{"dataset", "iris"}}, {builtInDataset("xor")}).contains("Keep one"));
}

}  // namespace perceptron::web
