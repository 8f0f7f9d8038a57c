#include "web/features/sharing/embedding.hpp"

#include <algorithm>
#include <ranges>

namespace perceptron::web::sharing {

namespace {

constexpr Refusal notAChoice{"address", Phrase(R"("{0}" cannot be "{1}". Choose from {2}.)")};

/// A looping figure rests on its result this long.
constexpr int loopMilliseconds = 2000;

bool saysYes(std::string_view value) { return value == "true" || value == "1" || value.empty(); }

void choosePanel(Embedding& embedding, std::string_view name) {
  std::string names = "picture";
  if (name == names) return;
  for (const EmbedOption& panel : embedPanels) {
    if (panel.name == name) {
      embedding.*panel.chosen = true;
      return;
    }
    names.append(", ").append(panel.name);
  }
  throw notAChoice("embed", shortened(name), names);
}

}  // namespace

Embedding embeddingOf(const Address& address) {
  const std::string panels = valueOf(address, "embed").value_or("false");
  Embedding embedding{.on = panels != "false", .transport = saysYes(panels)};
  if (embedding.on && !embedding.transport) {
    for (const auto name : std::views::split(panels, ',')) choosePanel(embedding, std::string_view(name));
  }
  for (const EmbedOption& flag : embedFlags) {
    const std::string value = valueOf(address, flag.name).value_or("false");
    if (!saysYes(value) && value != "false" && value != "0")
      throw notAChoice(flag.name, shortened(value), "true, false");
    embedding.*flag.chosen = saysYes(value);
  }
  return embedding;
}

Address addressOf(const Embedding& embedding) {
  Address address{{"embed", "picture"}};
  for (const EmbedOption& panel : embedPanels) {
    if (embedding.*panel.chosen) address.front().second.append(",").append(panel.name);
  }
  for (const EmbedOption& flag : embedFlags) {
    if (embedding.*flag.chosen) address.emplace_back(flag.name, "true");
  }
  return address;
}

Address withoutEmbedding(Address address) {
  std::erase_if(address, [](const auto& pair) {
    return pair.first == "embed" || std::ranges::contains(embedFlags, pair.first, &EmbedOption::name);
  });
  return address;
}

Embedded::Embedded(Page& page) : page_(page) {
  page.mail().on<EmbedAs>([this](const EmbedAs& wanted) {
    options_ = embeddingOf(wanted.pairs);
    due_ = options_.autoplay && wanted.mayAutoplay;
    return options_.on;
  });
}

bool Embedded::work() {
  const Session* session = page_.app().session();
  if (session == nullptr) return false;
  // Only a run that was played to its end starts over, so that a reader can stop and look.
  if (options_.loop && played_ && ended()) page_.mail().after(loopMilliseconds, [this] { due_ = ended(); });
  played_ = session->playback().playing();
  // It plays from the link's step, once it has got there.
  if (!due_ || session->playback().moving()) return false;
  page_.send(command::Transport::play);
  due_ = false;
  played_ = true;
  return true;
}

bool Embedded::ended() const {
  const Session* session = page_.app().session();
  return session != nullptr && session->front().finished() && !session->playback().moving();
}

}  // namespace perceptron::web::sharing
