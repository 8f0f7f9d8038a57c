#pragma once

#include <concepts>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "perceptron/text/language.hpp"

namespace perceptron {

/// Words that are not yet in any language, so that they can be stored, and follow a later switch.
struct Text {
  enum class Kind : unsigned char {
    /// A user's text or a number, which stays as it is.
    verbatim,
    /// `words` is a phrase's identity, and `arguments` fill its slots.
    phrase,
    /// `words` is English and the one argument Chinese, as in a teacher's lesson or a note of version 1.
    bilingual
  };

  std::string words = {};
  Kind kind = Kind::verbatim;
  std::vector<Text> arguments = {};

  [[nodiscard]] static Text bilingual(std::string english, std::string chinese);

  [[nodiscard]] std::string in(const Language& language) const;
  [[nodiscard]] std::string english() const { return in({}); }
  [[nodiscard]] bool empty() const { return words.empty(); }
  bool operator==(const Text& other) const;
};

class Phrase;

/// What fills a slot of a phrase: other words, a number, or a user's text.
struct Argument {
  Argument(Text words) : text(std::move(words)) {}
  Argument(const Phrase& phrase);
  Argument(std::string_view words);
  Argument(const std::string& words) : Argument(std::string_view(words)) {}
  Argument(const char* words) : Argument(std::string_view(words)) {}
  Argument(double number);
  Argument(std::integral auto number) : Argument(std::to_string(number)) {}

  Text text;
};

/// A string literal and nothing else, since the catalogues are extracted from the source.
struct Literal {
  consteval Literal(const char* text) : text(text) {}
  const char* text;
};

/// English words that the catalogues translate. `{0}` is a slot for the first argument, and `{0:row|rows}` picks a
/// word by whether that argument is 1. A context tells two meanings of the same words apart.
class Phrase {
 public:
  constexpr explicit Phrase(Literal english) : english_(english.text) {}
  constexpr Phrase(Literal context, Literal english) : context_(context.text), english_(english.text) {}

  [[nodiscard]] const char* english() const { return english_; }
  [[nodiscard]] std::string in(const Language& language) const { return fill({}).in(language); }

  template <class... Arguments>
  [[nodiscard]] Text operator()(const Arguments&... arguments) const {
    return fill({Argument(arguments)...});
  }

 private:
  [[nodiscard]] Text fill(std::initializer_list<Argument> arguments) const;

  const char* context_ = nullptr;
  const char* english_;
};

/// A phrase with its slots filled.
template <class... Arguments>
[[nodiscard]] Text msg(Literal english, const Arguments&... arguments) {
  return Phrase(english)(arguments...);
}

/// Two sentences in a row. Either may be empty.
[[nodiscard]] Text joined(const Text& first, const Text& second);

/// Names in quotes, as a list. Past `most` of them, the rest are counted.
[[nodiscard]] Text listed(std::span<const std::string> names, std::size_t most = 8);

/// The start of a user's text, cut between characters, for quoting in a message.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t mostBytes = 60);

}  // namespace perceptron
