#include "perceptron/text/text.hpp"

#include "perceptron/text/numbers.hpp"
#include "perceptron/words/common.hpp"

namespace perceptron {

namespace {

std::string filled(std::string_view pattern, std::span<const Argument> arguments, Language language) {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const std::size_t slot =
        at + 2 < pattern.size() ? static_cast<std::size_t>(pattern[at + 1] - '0') : arguments.size();
    if (pattern[at] != '{' || slot >= arguments.size()) {
      text += pattern[at];
      continue;
    }
    const std::string& argument = arguments[slot].text().in(language);
    const std::size_t close = pattern.find('}', at);
    if (pattern[at + 2] == ':') {
      const std::string_view forms = pattern.substr(at + 3, close - at - 3);
      const std::size_t bar = forms.find('|');
      text += argument == "1" ? forms.substr(0, bar) : forms.substr(bar + 1);
    } else {
      text += argument;
    }
    at = close;
  }
  return text;
}

}  // namespace

Argument::Argument(const Phrase& phrase) : text_(phrase()) {}

Argument::Argument(double number) : Argument(spell(number)) {}

Text Phrase::fill(std::initializer_list<Argument> arguments) const {
  return {.english = filled(english_, arguments, Language::english),
          .chinese = filled(chinese_, arguments, Language::chinese)};
}

Text listed(std::span<const std::string> names, std::size_t most) {
  Text list;
  for (std::size_t i = 0; i < names.size() && i < most; ++i) {
    const Text name = words::quoted(shortened(names[i]));
    list = i == 0 ? name : words::listNext(list, name);
  }
  return names.size() > most ? words::listRest(list, grouped(names.size() - most)) : list;
}

std::string shortened(std::string_view text, std::size_t mostBytes) {
  if (text.size() <= mostBytes) return std::string(text);
  while (mostBytes > 0 && (static_cast<unsigned char>(text[mostBytes]) & 0xC0U) == 0x80U) --mostBytes;
  return std::string(text.substr(0, mostBytes)) + "…";
}

}  // namespace perceptron
