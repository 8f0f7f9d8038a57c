#pragma once

#include <functional>
#include <string>
#include <vector>

#include "web/ui/flow.hpp"

namespace perceptron::web::studies {

/// A control that stands for some words of a sentence.
struct Blank {
  std::string words;
  ui::Item control;
};

/// A phrase whose slots are controls, so that each language can put them in its own order.
struct Sentence {
  Phrase phrase;
  /// Up to six.
  std::vector<Blank> blanks;

  /// Without the controls.
  [[nodiscard]] std::string words() const;
  /// In as many rows as it needs.
  void draw(ui::Flow& flow) const;
};

[[nodiscard]] Blank selectBlank(const char* key, const ui::Choices& choices, const ui::item::Pick& picked);
[[nodiscard]] Blank fieldBlank(const char* key, const ui::TextField& field,
                               const std::function<void(std::string)>& typed);

}  // namespace perceptron::web::studies
