#pragma once

#include <array>

#include "web/app/address.hpp"
#include "web/app/page.hpp"

// The keys that make an address a figure in another page. They are no part of a moment, so nothing saves them.
namespace perceptron::web::sharing {

struct Embedding {
  bool on = false;
  bool transport = false, status = false, views = false, step = false, curves = false, data = false, learner = false;
  bool autoplay = false, loop = false;

  [[nodiscard]] bool hasSidePanels() const { return step || curves || data || learner; }
  bool operator==(const Embedding&) const = default;
};

struct EmbedOption {
  std::string_view name;
  bool Embedding::* chosen;
  Phrase label;
};

/// The values of the key `embed`.
inline constexpr std::array embedPanels{EmbedOption{"transport", &Embedding::transport, Phrase("Play buttons")},
                                        EmbedOption{"status", &Embedding::status, Phrase("Status line")},
                                        EmbedOption{"views", &Embedding::views, Phrase("View tabs")},
                                        EmbedOption{"step", &Embedding::step, Phrase("This step")},
                                        EmbedOption{"curves", &Embedding::curves, Phrase("Errors and loss")},
                                        EmbedOption{"data", &Embedding::data, Phrase("Data")},
                                        EmbedOption{"learner", &Embedding::learner, Phrase("Learner")}};
/// Each is a key of its own.
inline constexpr std::array embedFlags{EmbedOption{"autoplay", &Embedding::autoplay, Phrase("Autoplay")},
                                       EmbedOption{"loop", &Embedding::loop, Phrase("Loop")}};

/// Passes over all other keys. Refuses a bad value.
[[nodiscard]] Embedding embeddingOf(const Address& address);
[[nodiscard]] Address addressOf(const Embedding& embedding);
[[nodiscard]] Address withoutEmbedding(Address address);

/// Replies whether the page is a figure now.
struct EmbedAs {
  Address pairs;
  bool mayAutoplay = false;
  using Reply = bool;
  FROM_SHELL(EmbedAs, pairs, mayAutoplay);
};

/// How the page is embedded now. It autoplays and loops.
class Embedded : public Feature {
 public:
  explicit Embedded(Page& page);
  bool work() override;

  [[nodiscard]] const Embedding& options() const { return options_; }

 private:
  [[nodiscard]] bool ended() const;

  Page& page_;
  Embedding options_;
  bool due_ = false;
  bool played_ = false;
};

}  // namespace perceptron::web::sharing
