#include "web/app/address.hpp"
#include "web/sharing/parts.hpp"
#include "web/words/panels.hpp"
#include "web/words/sharing.hpp"
#include "web/words/step.hpp"

namespace perceptron::web::sharing {

namespace {

/// What the shell has made of the present moment. The link is empty if the data is too large for one.
struct ShareState : Feature {
  explicit ShareState(Page& page) {
    page.mail().on("shareLink", [this](const Message& message) {
      link = message.body.at("link");
      snippet = message.body.at("snippet");
      about = textFromJson(message.body.at("about"));
    });
  }

  std::string link;
  std::string snippet;
  Text about;
  unsigned options = bit(Embed::transport);
};

/// `copy` is "link", "snippet" or empty.
void askForLink(Page& page, const char* copy = "") {
  Json body;
  body["options"] = page.feature<ShareState>().options;
  body["copy"] = copy;
  page.mail().post({"share", std::move(body)});
}

void copyRow(Page& page, ui::Flow& flow, const char* key, const Phrase& name, const std::string& text,
             const Phrase& action) {
  const ui::Group group(key, {});
  const ui::Button copy{.name = tr(action), .emphasis = ui::Emphasis::primary};
  Rect row = flow.row();
  const Rect button = row.cutRight(ui::widthOf(copy), 8);
  ui::textField("text", row, {.name = tr(name), .value = text, .readOnly = true});
  if (ui::button("copy", button, copy)) askForLink(page, key);
}

void wordsField(Page& page, ui::Flow& flow, const char* key, const Phrase& name, std::string Look::* field) {
  Rect row = flow.row();
  ui::screen().label(row.cutLeft(textWidth(tr(phrases::shareCaption)) + 2, 10), tr(name));
  const auto typed = ui::textField(
      key, row,
      {.name = tr(name), .value = page.app().look().*field, .placeholder = tr(phrases::shareOptional), .live = true});
  if (!typed || *typed == page.app().look().*field) return;
  page.show([=](Look& look) {
    checkLength(key, *typed);
    look.*field = *typed;
  });
  askForLink(page);
}

void embedSection(Page& page, ui::Flow& flow, ShareState& state) {
  // In the order of `Embed`.
  constexpr std::array names{&phrases::embedTransport, &phrases::embedStatus,   &phrases::embedViews,
                             &phrases::thisStep,       &phrases::curvesTable,   &phrases::dataHeading,
                             &phrases::learnerHeading, &phrases::embedAutoplay, &phrases::embedLoop};
  flow.note(tr(phrases::embedPanels));
  const float width = flow.width() / (flow.width() > 440 ? 3 : 2);
  Rect row;
  for (unsigned i = 0; i < names.size(); ++i) {
    const unsigned option = 1U << i;
    if (option == bit(Embed::autoplay)) flow.divider();
    if (row.width < 1 || option == bit(Embed::autoplay)) row = flow.take(ui::controlHeight(), 0);
    if (!ui::checkbox(std::to_string(i), row.cutLeft(width), tr(*names[i]), (state.options & option) != 0)) continue;
    state.options ^= option;
    askForLink(page);
  }
  flow.skip(8);
  copyRow(page, flow, "snippet", phrases::embedCode, state.snippet, phrases::copyEmbedCode);
}

void shareBody(Page& page, ui::Flow& flow) {
  ShareState& state = page.feature<ShareState>();
  flow.skip(2);
  if (!state.link.empty()) copyRow(page, flow, "link", phrases::shareLink, state.link, phrases::copyLink);
  {
    const ui::Group about("about", {});
    about.set("aria-live", "polite");
    flow.paragraph(tr(state.about));
  }
  flow.divider();
  wordsField(page, flow, "title", phrases::shareTitle, &Look::title);
  wordsField(page, flow, "caption", phrases::shareCaption, &Look::caption);
  flow.divider();
  const ui::Emphasis emphasis = state.link.empty() ? ui::Emphasis::primary : ui::Emphasis::normal;
  const auto file =
      flow.buttons("file", {{.name = tr(phrases::saveAsFile), .emphasis = emphasis}, {tr(phrases::downloadDemo)}});
  if (file) savePlayground(page, *file == 1);
  if (!state.link.empty() && flow.disclosure("embed", tr(phrases::embedHeading))) embedSection(page, flow, state);
}

}  // namespace

void share(Page& page) {
  ShareState& state = page.feature<ShareState>();
  state.link.clear();
  state.about = {};
  page.send(command::Transport::pause);
  askForLink(page, "link");
  ui::open("share");
}

void shareDialog(Page& page) {
  ui::dialog("share", {tr(phrases::shareButton), 560}, [&page](ui::Flow& flow) { shareBody(page, flow); });
}

}  // namespace perceptron::web::sharing
