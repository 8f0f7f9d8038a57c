#include "web/features/sharing/embedding.hpp"
#include "web/features/sharing/views/sharing.hpp"

namespace perceptron::web::sharing {

enum class Copied : std::uint8_t { nothing, link, snippet };

struct MakeLink {
  /// The keys that the embed code adds, and whether its frame needs room for panels.
  Address embedding;
  bool wide = false;
  Copied copied = Copied::nothing;
  TO_SHELL(MakeLink, embedding, wide, copied);
};

/// The link is empty if the data is too large for one.
struct LinkMade {
  std::string link;
  std::string snippet;
  Text about;
  FROM_SHELL(LinkMade, link, snippet, about);
};

namespace {

struct ShareState : Feature {
  explicit ShareState(Page& page) {
    page.mail().on<LinkMade>([this](LinkMade texts) { made = std::move(texts); });
  }

  LinkMade made;
  Embedding embedding{.transport = true};
};

void askForLink(Page& page, Copied copied = Copied::nothing) {
  const Embedding& embedding = page.feature<ShareState>().embedding;
  page.mail().post(MakeLink{addressOf(embedding), embedding.hasSidePanels(), copied});
}

void copyRow(Page& page, ui::Flow& flow, Copied copied, const Phrase& name, const std::string& text,
             const Phrase& action) {
  const ui::Group group(name.english(), {});
  flow.row({item::field("text", {.name = tr(name), .value = text, .readOnly = true}, [](const std::string&) {}),
            item::button("copy", {.name = tr(action), .emphasis = ui::Emphasis::primary},
                         [&] { askForLink(page, copied); })});
}

void wordsField(Page& page, ui::Flow& flow, const char* key, const Phrase& name, std::string Display::* field) {
  Rect row = flow.row();
  ui::screen().label(row.cutLeft(textWidth(tr("Caption")) + 2, 10), tr(name));
  const auto typed = ui::textField(key, row,
                                   {.name = tr(name),
                                    .value = page.app().display().*field,
                                    .placeholder = tr("optional, shown above the picture"),
                                    .live = true});
  if (!typed || *typed == page.app().display().*field) return;
  page.show([=](Display& display) {
    assignKey(display, key, {*typed});
    display.titleOutdated = false;
  });
  askForLink(page);
}

void embedSection(Page& page, ui::Flow& flow, ShareState& state) {
  flow.note(tr("Beside the picture, show:"));
  const auto boxes = [&](std::span<const EmbedOption> options) {
    ui::Items items;
    for (const EmbedOption& option : options) {
      bool& chosen = state.embedding.*option.chosen;
      items.push_back(item::checkbox(std::string(option.name), tr(option.label), chosen, "", [&] {
        chosen = !chosen;
        askForLink(page);
      }));
    }
    flow.grid(items, 147, {});
  };
  boxes(embedPanels);
  flow.divider();
  boxes(embedFlags);
  flow.skip(8);
  copyRow(page, flow, Copied::snippet, Phrase("Embed code"), state.made.snippet, Phrase("Copy embed code"));
}

void shareBody(Page& page, ui::Flow& flow) {
  ShareState& state = page.feature<ShareState>();
  flow.skip(2);
  if (!state.made.link.empty()) copyRow(page, flow, Copied::link, Phrase("Link"), state.made.link, Phrase("Copy link"));
  {
    const ui::Group about("about", {});
    about.set("aria-live", "polite");
    flow.paragraph(tr(state.made.about));
  }
  flow.divider();
  wordsField(page, flow, "title", Phrase("Title"), &Display::title);
  wordsField(page, flow, "caption", Phrase("Caption"), &Display::caption);
  if (page.app().display().titleOutdated) {
    flow.row({item::words(tr("These were written for an earlier setup."), {ui::colors().muted}).stretched(),
              item::button("confirm", {tr("They still hold")}, [&] {
                page.show([](Display& display) { display.titleOutdated = false; });
                askForLink(page);
              })});
  }
  flow.divider();
  const ui::Emphasis emphasis = state.made.link.empty() ? ui::Emphasis::primary : ui::Emphasis::normal;
  flow.row(
      {item::button("file", {.name = tr("Save as a file"), .emphasis = emphasis}, [&] { savePlayground(page, false); }),
       item::button("demo", {tr("Download this demo")}, [&] { savePlayground(page, true); })});
  if (!state.made.link.empty() && flow.disclosure("embed", tr("Embed in a page"))) embedSection(page, flow, state);
}

}  // namespace

void share(Page& page) {
  page.feature<ShareState>().made = {};
  page.send(command::Transport::pause);
  askForLink(page, Copied::link);
  ui::open("share");
}

void shareDialog(Page& page) {
  ui::dialog("share", {tr("Share"), 560}, [&page](ui::Flow& flow) { shareBody(page, flow); });
}

}  // namespace perceptron::web::sharing
