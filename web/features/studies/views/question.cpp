#include <ranges>

#include "web/app/address.hpp"
#include "web/features/studies/study_text.hpp"
#include "web/features/studies/sweep.hpp"
#include "web/features/studies/views/parts.hpp"
#include "web/figures/setting_field.hpp"

namespace perceptron::web::studies {

namespace {

constexpr std::uint64_t usualFolds = 10;
constexpr double usualTestShare = 0.25;
constexpr std::uint32_t usualTestSize = 1000;

constexpr Point betweenWords{7, 6};

/// A control that stands for some words of a sentence.
struct Blank {
  std::string words;
  ui::Item control;
};

/// Takes off the mark of punctuation that the words start with, if any, and the spaces around the rest.
std::string takePunctuation(std::string& words) {
  std::string taken;
  for (const std::string_view mark : {",", ".", "，", "。"}) {
    if (words.starts_with(mark)) taken = mark;
  }
  words.erase(0, words.find_first_not_of(' ', taken.size()));
  words.erase(words.find_last_not_of(' ') + 1);
  return taken;
}

/// A mark of punctuation hangs on the control before it.
ui::Item withMark(const ui::Item& control, const std::string& mark) {
  const float room = std::min(textWidth(mark), 9.F);
  const auto draw = [=](Rect area) {
    control.draw(area.cutLeft(area.width - room, 2));
    ui::screen().text({area.x, area.centre().y}, mark, {});
  };
  return {control.width + room, draw, [=](float width) { return control.heightAt(width - room); }};
}

/// The phrase's slots, of which there are up to six, become controls, so that each language can put them in its order.
Question sentenceWith(const Phrase& phrase, const std::vector<Blank>& blanks) {
  // Words and the numbers of slots take turns.
  const std::string text = tr(phrase("|0|", "|1|", "|2|", "|3|", "|4|", "|5|"));
  auto pieces = std::ranges::to<std::vector<std::string>>(std::views::split(text, '|'));
  Question question;
  for (std::size_t i = 0; i < pieces.size(); ++i)
    question.words += i % 2 == 0 ? pieces[i] : blanks.at(pieces[i][0] - '0').words;
  takePunctuation(pieces.front());
  for (std::size_t i = 0; i < pieces.size(); i += 2) {
    ui::Items together{item::words(pieces[i]).onlyIf(!pieces[i].empty())};
    if (i + 2 < pieces.size())
      together.push_back(withMark(blanks.at(pieces[i + 1][0] - '0').control, takePunctuation(pieces[i + 2])));
    // Words stay with the blank that they lead to, where a line can hold both.
    const float width = ui::rowWidth(together, betweenWords);
    if (width == 0) continue;
    question.items.push_back({width, [=](Rect area) { ui::row(area, together, betweenWords); },
                              [=](float room) { return ui::rowHeight(together, room, betweenWords); }});
  }
  return question;
}

Blank selectBlank(const char* key, const ui::Choices& choices, const ui::item::Pick& picked) {
  return {choices.options.at(choices.chosen), ui::item::select(key, choices, picked)};
}

/// A field whose text goes to a key of the address, which checks it.
Blank keyBlank(Page& page, const char* key, const ui::TextField& field,
               const std::function<std::string(const std::string&)>& tidy) {
  const auto assignTyped = [&page, key, tidy](const std::string& typed) {
    page.dismissNotice();
    page.show([key, tidy, typed](Display& display) { assignKey(display, key, {tidy(typed)}); });
  };
  const float width = std::clamp(textWidth(field.value) + 26, field.numeric ? 64.F : 130.F, 260.F);
  return {field.value, item::field(key, field, assignTyped).stretched(width, width)};
}

Blank countBlank(Page& page, const char* key, const Setting& option, std::uint64_t count) {
  return keyBlank(page, key, {tr(option.label), grouped(count), "", tr(option.hint), true},
                  [](const std::string& typed) { return views::tidyNumber(typed); });
}

Blank sweepBlank(Page& page, const StudyChoices& study) {
  const Setup& setup = page.app().setup();
  std::vector<Setting> options = sweepable(setup);
  if (!study.sweep.empty() && !std::ranges::contains(options, study.sweep, &Setting::name))
    options.push_back(setting(study.sweep));
  ui::Choices choices{
      tr("Sweep"),
      {tr("the present settings")},
      0,
      tr("The experiment uses the data and the learner that you have chosen. It can also sweep one of their numbers.")};
  for (const Setting& option : options) {
    if (option.name == study.sweep) choices.chosen = choices.options.size();
    choices.options.push_back(tr(option.label));
  }
  return selectBlank("sweep", choices, [&page, options](std::size_t picked) {
    page.show([name = picked == 0 ? "" : options[picked - 1].name](Display& display) {
      display.study.sweep = name;
      display.study.values.clear();
    });
  });
}

void chooseVary(Page& page, Vary before, Vary vary) {
  const Settings& settings = page.app().setup().settings;
  if (vary == Vary::split && settings.testSize) page.send(command::Set{"testSize", nullptr});
  if (vary == Vary::split && settings.testShare == 0) page.send(command::Set{"testShare", usualTestShare});
  page.show([before, vary, rows = page.app().setup().data->rows()](Display& display) {
    display.study.vary = vary;
    if (vary == Vary::folds) display.study.runs = std::min<std::uint64_t>(usualFolds, rows);
    if (before == Vary::folds) display.study.runs = StudyChoices().runs;
  });
}

Blank varyBlank(Page& page, const StudyChoices& study) {
  const Setup& setup = page.app().setup();
  std::vector<Vary> offered;
  ui::Choices choices{tr(varyOption.label), {}};
  for (const Vary vary : {Vary::data, Vary::order, Vary::split, Vary::folds}) {
    if (!canVary(vary, setup)) continue;
    const Choice& choice = varyChoices.at(std::to_underlying(vary));
    if (vary == study.vary) {
      choices.chosen = offered.size();
      choices.hint = tr(choice.hint);
    }
    offered.push_back(vary);
    choices.options.push_back(tr(choice.label));
  }
  return selectBlank("vary", choices, [&page, offered, before = *study.vary](std::size_t picked) {
    chooseVary(page, before, offered[picked]);
  });
}

Blank plotBlank(Page& page, const StudyChoices& study) {
  constexpr std::array labels{Phrase("histogram"), Phrase("path along the updates"), Phrase("mean"), Phrase("median")};
  // Of the four plots, a sweep has the last two.
  const std::size_t first = study.sweep.empty() ? 0 : 2;
  const ui::Choices choices{
      tr("Plot"), {tr(labels.at(first)), tr(labels.at(first + 1))}, std::to_underlying(study.plot) - first};
  return selectBlank("plot", choices, [&page, first](std::size_t picked) {
    page.show([plot = static_cast<StudyPlot>(first + picked),
               flat = hasOnePlane(page.app().setup().settings, *page.app().setup().data)](Display& display) {
      display.study.plot = plot;
      if (plot == StudyPlot::paths && !hasPath(display.study.measure))
        display.study.measure = flat ? Measure::norm : Measure::trainError;
    });
  });
}

/// Asking for the test error gives the data something to test on.
void chooseMeasure(Page& page, Vary vary, Measure measure) {
  const Setup& setup = page.app().setup();
  const bool tested = setup.test || setup.settings.testShare > 0 || setup.settings.testSize || vary == Vary::folds;
  if (measure == Measure::testError && !tested) {
    const bool draws = setup.data->generated && vary != Vary::split && page.app().display().study.sweep != "testShare";
    page.send(draws ? command::Set{"testSize", usualTestSize} : command::Set{"testShare", usualTestShare});
    page.later([&page, draws] {
      page.notify({draws ? msg("Each run is now tested on {0} further points.", grouped(usualTestSize))
                         : msg("A quarter of the rows is now held out for testing."),
                   Tone::good});
    });
  }
  page.show([measure](Display& display) { display.study.measure = measure; });
}

Blank measureBlank(Page& page, const StudyChoices& study) {
  ui::Choices choices{tr("Measure"), {}, std::to_underlying(study.measure)};
  for (std::size_t measure = 0; measure < measureNames.size(); ++measure)
    choices.options.push_back(tr(labelOf(static_cast<Measure>(measure))));
  return selectBlank("measure", choices, [&page, vary = *study.vary](std::size_t picked) {
    chooseMeasure(page, vary, static_cast<Measure>(picked));
  });
}

Question curvesQuestion(Page& page, const StudyChoices& study) {
  const ui::TextField shares{tr("Train on (% of the rows)"), trainingPercentages(study.testShares), "",
                             tr("One point of each curve for each percentage. The other rows are the test.")};
  return sentenceWith(
      Phrase("Train on {0} per cent of the rows, repeat {1} times with a new split, and plot the mean test error."),
      {keyBlank(page, "testShares", shares, testSharesFromPercentages),
       countBlank(page, "rounds", roundsOption, study.rounds)});
}

}  // namespace

void Question::draw(ui::Flow& flow) const { flow.row(items, betweenWords.y, betweenWords); }

Question questionOf(Page& page) {
  const StudyChoices study = inForce(page.app().display().study, page.app().setup());
  if (study.part == StudyKind::curves) return curvesQuestion(page, study);
  std::vector blanks{sweepBlank(page, study), countBlank(page, "runs", runsOption, study.runs), varyBlank(page, study),
                     plotBlank(page, study), measureBlank(page, study)};
  if (study.sweep.empty())
    return sentenceWith(Phrase("For {0}, repeat {1} times with {2}, and plot the {3} of {4}."), blanks);
  const ui::TextField values{tr("Values"), tr(valuesInWords(study.values)), "",
                             tr("A range, such as 0.2 to 5 or 0 to 1 by 0.1, or a list, such as 1, 10, 50.")};
  const bool whole = sweptOption(study.sweep, *page.app().setup().data).kind == SettingKind::whole;
  blanks.push_back(
      keyBlank(page, "values", values, [whole](const std::string& typed) { return plainValues(typed, whole); }));
  return sentenceWith(isRange(study.values)
                          ? Phrase("For {0} from {5}, repeat {1} times with {2}, and plot the {3} of {4}.")
                          : Phrase("For {0} at {5}, repeat {1} times with {2}, and plot the {3} of {4}."),
                      blanks);
}

}  // namespace perceptron::web::studies
