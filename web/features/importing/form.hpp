#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "perceptron/reading/reader.hpp"

namespace perceptron::web::importing {

using reading::Preview;

inline constexpr std::size_t columnsAPage = 50;

/// What the user has chosen for one file so far.
struct Draft {
  /// Those of `core.read`. Only what was overruled is there, so that the rest is guessed again.
  Json options = Json::object();
  bool test = false;
  bool standardise = false;
  std::size_t columnPage = 0;
  /// The codes of the problems shown so far. A control that one brought forward stays there once it is mended.
  std::set<std::string> problemsMet = {};
};

/// Shows one guess, and overrules it. It is a list, or with no options a checkbox, which is 1 when ticked.
struct Control {
  std::string key = {};
  Text name = {};
  std::function<void(Draft&, std::size_t option)> choose = nullptr;
  /// Past the last option for none.
  std::size_t chosen = SIZE_MAX;
  std::vector<Text> options = {};
  Text hint = {};
  /// Makes it a field for a count, which is 0 when empty.
  bool counts = false;
};

struct FormColumn {
  Text title;
  /// Its options are in the order of `reading::Role`.
  Control role;
  /// One for each of the form's `lines`.
  std::vector<std::string> cells = {};
};

struct FormPart {
  std::string name;
  /// Its shape, or that it cannot be used.
  Text shape;
  /// Its options are in the order of `reading::PartRole`.
  Control role;
};

/// All that the import sheet shows.
struct Form {
  std::string title;
  Text problem = {};
  /// It has no options unless the reader asks. Each has its outcome.
  Control question = {};
  std::vector<Text> outcomes = {};
  Text summary = {};
  Text detail = {};
  /// Empty if there is only one.
  std::vector<FormPart> parts = {};
  std::vector<Control> controls = {};
  std::vector<Control> moreControls = {};
  /// The first rows' line numbers, and one page of their columns.
  std::vector<std::size_t> lines = {};
  std::vector<FormColumn> columns = {};
  std::size_t columnCount = 0;
  std::size_t columnPage = 0;
  std::vector<Text> notes = {};
  /// The button's name. Empty if there is nothing to accept.
  Text accept = {};
};

/// `training` names the file whose test set this one could be, and is empty if there is none.
[[nodiscard]] Form formOf(const std::string& title, const Preview& preview, const Draft& draft,
                          const std::string& training);

}  // namespace perceptron::web::importing
