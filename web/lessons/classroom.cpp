#include "web/lessons/classroom.hpp"

#include "web/app/lessons/readings.hpp"
#include "web/lessons/lessons.hpp"
#include "web/words/lessons.hpp"

namespace perceptron::web {

Classroom::Classroom(Page& page) : page_(page) {
  Mailbox& mail = page.mail();
  mail.on("lessons", [this](const Message& message) {
    for (const Json& entry : message.body) {
      listings_.push_back(
          {entry.at("name").get<std::string>(), textFromJson(entry.at("title")), textFromJson(entry.at("about"))});
    }
  });
  mail.on("checkLesson", [this](const Message& message) {
    int card = 0;
    for (const Json& setups : message.body) {
      ++card;
      for (const Json& setup : setups) Detour::check(setup.get<Address>(), card);
    }
    page_.mail().post({"lessonChecked"});
  });
  mail.on("holdForLesson", [this](const Message& message) { page_.mail().post({"holdSaving", message.body}); });
  mail.on("lessonSetup", [this](const Message& message) {
    page_.later([this, setup = message.body.get<Address>()](App& app) {
      detour_.show(app, setup);
      readings_.clear();
      page_.dismissNotice();
    });
  });
  mail.on("lessonCard", [this](const Message& message) { showCard(message.body); });
  mail.on("endLesson", [this](const Message&) {
    card_.reset();
    page_.later([this](App& app) { detour_.end(app); });
  });
}

void Classroom::showCard(const Json& shown) {
  Card card{.title = textFromJson(shown.at("title")),
            .text = textFromJson(shown.at("text")),
            .reply = textFromJson(shown.at("reply")),
            .choices = {},
            .chosen = shown.at("chosen").get<int>(),
            .number = shown.at("number").get<int>(),
            .count = shown.at("count").get<int>(),
            .tone = static_cast<Tone>(shown.at("tone").get<int>()),
            .done = shown.at("done").get<bool>(),
            .offersSolution = shown.at("offersSolution").get<bool>()};
  for (const Json& choice : shown.at("choices")) card.choices.push_back(textFromJson(choice));
  if (!card_ || card.number != card_->number || card.done != card_->done) folded = false;
  card_ = std::move(card);
}

bool Classroom::work() {
  if (!detour_.underWay()) return false;
  // A file that the user opens is their own work again, and must be saved as such.
  if (page_.app().experiment().origin == Origin::imported) {
    page_.later([this](App& app) { detour_.endAndKeep(app); });
    act("leave");
  } else if (auto readings = readingsOf(page_.app()); readings && *readings != readings_) {
    readings_ = *std::move(readings);
    page_.mail().post({"lessonReadings", readings_});
  }
  return false;
}

void Classroom::act(const char* name, std::size_t index) {
  Json body;
  body["name"] = name;
  body["index"] = index;
  page_.mail().post({"lessonAct", std::move(body)});
}

std::vector<ui::MenuItem> views::lessonItems(Page& page) {
  std::vector<ui::MenuItem> items;
  for (const Classroom::Listing& lesson : page.feature<Classroom>().listings()) {
    items.push_back({std::to_string(items.size() + 1) + ". " + tr(lesson.title),
                     [&page, &lesson] { page.mail().post({"openLesson", lesson.name}); }, tr(lesson.about)});
  }
  items.push_back({.name = tr(phrases::openLessonFile),
                   .action = [&page] { page.mail().post({"pickLesson"}); },
                   .startsSection = true});
  return items;
}

void views::tellLesson(Page& page, const char* name, const std::string& value) {
  if (page.feature<Classroom>().card() != nullptr) page.mail().post({"lessonDeed", Address{{name, value}}});
}

}  // namespace perceptron::web
