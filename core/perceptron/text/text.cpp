#include "perceptron/text/text.hpp"

#include "perceptron/text/numbers.hpp"

namespace perceptron {

namespace {

/// A stored text may be damaged, and slots within slots multiply.
constexpr std::size_t mostTextBytes = 100'000;

std::string filled(std::string_view pattern, std::span<const std::string> arguments) {
  std::string text;
  for (std::size_t at = 0; at < pattern.size() && text.size() < mostTextBytes; ++at) {
    const bool opens = pattern[at] == '{' && at + 2 < pattern.size();
    const std::size_t slot = opens ? static_cast<std::size_t>(pattern[at + 1] - '0') : arguments.size();
    const std::size_t close = slot < arguments.size() ? pattern.find('}', at) : std::string_view::npos;
    if (close == std::string_view::npos) {
      text += pattern[at];
      continue;
    }
    if (pattern[at + 2] == ':') {
      const std::string_view forms = pattern.substr(at + 3, close - at - 3);
      const std::size_t bar = forms.find('|');
      text += arguments[slot] == "1" ? forms.substr(0, bar) : forms.substr(bar + 1);
    } else {
      text += arguments[slot];
    }
    at = close;
  }
  return text;
}

}  // namespace

Text Text::bilingual(std::string english, std::string chinese) {
  return {.words = std::move(english), .kind = Kind::bilingual, .arguments = {{.words = std::move(chinese)}}};
}

std::string Text::in(const Language& language) const {
  if (kind == Kind::bilingual && language.code() == "zh") return arguments.front().words;
  if (kind != Kind::phrase) return words;
  std::vector<std::string> slots;
  slots.reserve(arguments.size());
  for (const Text& argument : arguments) slots.push_back(argument.in(language));
  return filled(language.translate(words), slots);
}

bool Text::operator==(const Text& other) const = default;

Argument::Argument(const Phrase& phrase) : text(phrase()) {}

Argument::Argument(std::string_view words) : text{.words = std::string(words)} {}

Argument::Argument(double number) : Argument(spell(number)) {}

Text Phrase::fill(std::initializer_list<Argument> arguments) const {
  Text text{.words = context_ == nullptr ? english_ : std::string(context_) + contextMark + english_,
            .kind = Text::Kind::phrase};
  for (const Argument& argument : arguments) text.arguments.push_back(argument.text);
  return text;
}

Text joined(const Text& first, const Text& second) {
  if (first.empty()) return second;
  return second.empty() ? first : msg("{0} {1}", first, second);
}

Text listed(std::span<const std::string> names, std::size_t most) {
  if (names.size() > most)
    return msg("{0} and {1} more", listed(names.first(most), most), grouped(names.size() - most));
  if (names.empty()) return {};
  if (names.size() == 1) return msg("\"{0}\"", shortened(names.front()));
  // By halves, since a text travels as JSON, whose depth is limited.
  const std::size_t half = names.size() / 2;
  return msg("{0}, {1}", listed(names.first(half), most), listed(names.subspan(half), most));
}

std::string shortened(std::string_view text, std::size_t mostBytes) {
  if (text.size() <= mostBytes) return std::string(text);
  while (mostBytes > 0 && (static_cast<unsigned char>(text[mostBytes]) & 0xC0U) == 0x80U) --mostBytes;
  return std::string(text.substr(0, mostBytes)) + "…";
}

}  // namespace perceptron
