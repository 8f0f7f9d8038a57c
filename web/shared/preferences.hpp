#pragma once

#include <string>

#include "web/app/page.hpp"

namespace perceptron::web {

enum class Theme : std::uint8_t { system, light, dark };

/// Asks the shell for the changes that are given.
struct Prefer {
  std::optional<Theme> theme = {};
  std::optional<std::string> language = {};
  std::optional<bool> presenting = {};
  TO_SHELL(Prefer, theme, language, presenting);
};

struct Appearance {
  Theme theme = Theme::system;
  bool presenting = false;
  FROM_SHELL(Appearance, theme, presenting);
};

struct LanguageName {
  std::string code;
  std::string name;
  FIELDS(code, name);
};

struct LanguageLoaded {
  std::string code;
  Language::Catalogue catalogue;
  std::vector<LanguageName> all;
  FROM_SHELL(LanguageLoaded, code, catalogue, all);
};

/// How this reader wants the page. The shell keeps it, and tells the page of each change.
struct Preferences : Feature, Appearance {
  explicit Preferences(Page& page) {
    page.mail().on<Appearance>([this](Appearance chosen) { Appearance::operator=(chosen); });
    page.mail().on<LanguageLoaded>([this](LanguageLoaded loaded) {
      language = {std::move(loaded.code), std::move(loaded.catalogue)};
      languages = std::move(loaded.all);
    });
  }

  Language language;
  std::vector<LanguageName> languages;
};

}  // namespace perceptron::web
