#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace perceptron {

enum class Language : std::uint8_t { english, chinese };

/// Finished words in both languages, so that a note made in a worker follows a later switch.
struct Text {
  std::string english;
  std::string chinese;

  [[nodiscard]] const std::string& in(Language language) const {
    return language == Language::chinese ? chinese : english;
  }
  bool operator==(const Text&) const = default;
};

class Phrase;

/// What fills a slot of a phrase: other words, a number, or a user's text, which stays as it is.
class Argument {
 public:
  Argument(Text text) : text_(std::move(text)) {}
  Argument(const Phrase& phrase);
  Argument(std::string_view text) : text_{std::string(text), std::string(text)} {}
  Argument(const std::string& text) : text_{text, text} {}
  Argument(const char* text) : Argument(std::string_view(text)) {}
  Argument(double number);
  Argument(std::integral auto number) : Argument(std::to_string(number)) {}

  [[nodiscard]] const Text& text() const { return text_; }

 private:
  Text text_;
};

/// One entry of the tables in the `words` folders. `{0}` is a slot for the first argument, and
/// `{0:row|rows}` picks a word by whether that argument is 1.
class Phrase {
 public:
  consteval Phrase(const char* english, const char* chinese) : english_(english), chinese_(chinese) {
    if (*english == 0 || *chinese == 0 || slots(english) != slots(chinese)) translationIsMissingOrHasOtherSlots();
  }

  [[nodiscard]] const char* in(Language language) const { return language == Language::chinese ? chinese_ : english_; }

  template <class... Arguments>
  [[nodiscard]] Text operator()(const Arguments&... arguments) const {
    return fill({Argument(arguments)...});
  }

 private:
  [[nodiscard]] Text fill(std::initializer_list<Argument> arguments) const;

  /// Never defined: a call in the constructor stops the compiler, and its name says why.
  static void translationIsMissingOrHasOtherSlots();

  static consteval unsigned slots(std::string_view pattern) {
    unsigned used = 0;
    for (std::size_t at = 0; at + 2 < pattern.size(); ++at) {
      const char digit = pattern[at + 1];
      if (pattern[at] == '{' && digit >= '0' && digit <= '9' && pattern[at + 2] == '}') used |= 1U << (digit - '0');
    }
    return used;
  }

  const char* english_;
  const char* chinese_;
};

/// Names in quotes, as a list. Past `most` of them, the rest are counted.
[[nodiscard]] Text listed(std::span<const std::string> names, std::size_t most = 8);

/// The start of a user's text, cut between characters, for quoting in a message.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t mostBytes = 60);

}  // namespace perceptron
