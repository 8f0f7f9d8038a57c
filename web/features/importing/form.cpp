#include "web/features/importing/form.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <span>
#include <utility>

#include "perceptron/text/numbers.hpp"

namespace perceptron::web::importing {

namespace {

using reading::PartRole;
using reading::Role;

// In the order of their enumerations.
constexpr std::array roleLabels{Phrase("role", "Label"), Phrase("role", "Number"), Phrase("role", "Category"),
                                Phrase("role", "Left out"), Phrase("role", "Words")};

constexpr std::array partRoleLabels{Phrase("part", "Features"),    Phrase("part", "Labels"),
                                    Phrase("part", "A class"),     Phrase("part", "Test features"),
                                    Phrase("part", "Test labels"), Phrase("part", "A test class"),
                                    Phrase("role", "Left out")};

constexpr std::array delimiterLabels{Phrase("Tab"),           Phrase("Comma"),
                                     Phrase("Semicolon"),     Phrase("delimiter", "Bar"),
                                     Phrase("Chinese comma"), Phrase("Spaces")};

constexpr std::array markLabels{Phrase("Point: 1,234.5"), Phrase("Comma: 1.234,5")};

/// By their names for `TextDecoder`.
constexpr auto encodings = std::to_array<std::pair<std::string_view, Phrase>>({
    {"utf-8", Phrase("UTF-8")},
    {"gb18030", Phrase("GBK (Simplified Chinese)")},
    {"big5", Phrase("Big5 (Traditional Chinese)")},
    {"utf-16le", Phrase("UTF-16")},
    {"utf-16be", Phrase("UTF-16 (big-endian)")},
    {"windows-1252", Phrase("Windows-1252 (Western)")},
    {"macintosh", Phrase("Mac Roman (Western)")},
    {"shift_jis", Phrase("Shift JIS (Japanese)")},
    {"euc-jp", Phrase("EUC-JP (Japanese)")},
    {"euc-kr", Phrase("EUC-KR (Korean)")},
    {"windows-1250", Phrase("Windows-1250 (Central European)")},
    {"iso-8859-2", Phrase("ISO 8859-2 (Central European)")},
    {"windows-1251", Phrase("Windows-1251 (Cyrillic)")},
    {"koi8-r", Phrase("KOI8-R (Cyrillic)")},
    {"windows-1253", Phrase("Windows-1253 (Greek)")},
    {"windows-1254", Phrase("Windows-1254 (Turkish)")},
    {"windows-1255", Phrase("Windows-1255 (Hebrew)")},
    {"windows-1256", Phrase("Windows-1256 (Arabic)")},
    {"windows-1257", Phrase("Windows-1257 (Baltic)")},
    {"windows-1258", Phrase("Windows-1258 (Vietnamese)")},
    {"windows-874", Phrase("Windows-874 (Thai)")},
});

void addOption(Control& control, Text name, bool chosen) {
  if (chosen) control.chosen = control.options.size();
  control.options.push_back(std::move(name));
}

/// A list of the values of an enumeration.
template <class Value>
Control withOptions(Control control, std::span<const Phrase> labels, std::optional<Value> chosen) {
  for (const Phrase& label : labels) addOption(control, label(), chosen == static_cast<Value>(control.options.size()));
  return control;
}

/// For a choice that makes other columns, to which the earlier roles do not apply.
Json& reshape(Draft& draft) {
  for (const char* option : {"label", "roles", "images"}) draft.options.erase(option);
  draft.columnPage = 0;
  return draft.options;
}

void setRole(Json& options, std::size_t column, Role role) {
  if (role == Role::label) {
    options["label"] = column;
    if (options.contains("roles")) options["roles"][column] = nullptr;
  } else {
    if (options.value("label", Json()) == column) options.erase("label");
    options["roles"][column] = reading::roleNames.at(std::to_underlying(role));
  }
}

using Cells = std::vector<std::string_view>;

Cells partedAtTabs(std::string_view line) {
  Cells cells;
  for (const auto cell : std::views::split(line, '\t')) cells.emplace_back(cell);
  if (cells.empty()) cells.emplace_back();
  return cells;
}

Role roleIn(const Preview& preview, std::size_t column) { return static_cast<Role>(preview.roles[column] - 'A'); }

Text columnTitle(const Cells& names, std::size_t column) {
  return names[column].empty() ? msg("Column {0}", column + 1) : Text{std::string(names[column])};
}

Control roleControl(const Preview& preview, const Text& title, std::size_t column) {
  const auto choose = [column](Draft& to, std::size_t role) { setRole(to.options, column, static_cast<Role>(role)); };
  const auto reason = static_cast<reading::Reason>(preview.reasons[column] - 'A');
  return withOptions({.key = "role" + std::to_string(column),
                      .name = msg("Role of {0}", title),
                      .choose = choose,
                      .hint = explain(reason)},
                     roleLabels,
                     reason == reading::Reason::none ? std::nullopt : std::optional(roleIn(preview, column)));
}

/// An earlier choice that cannot stand beside this one is guessed again. Only classes and vectors share a role.
void setPartRole(Draft& draft, std::size_t part, PartRole role, bool isVector) {
  const auto isClass = [](PartRole any) { return inSet(any, false) == PartRole::oneClass; };
  const bool shares = isClass(role) || (isVector && inSet(role, false) == PartRole::features);
  Json& parts = reshape(draft)["parts"];
  for (const auto& [key, other] : reading::optionsFromJson(draft.options).parts) {
    const bool sameSet = std::max(role, other) != PartRole::ignored && isTest(role) == isTest(other);
    if (sameSet && (role == other ? !shares : isClass(role) != isClass(other))) parts[std::get<0>(key)] = nullptr;
  }
  parts[part] = reading::partRoleNames.at(std::to_underlying(role));
  draft.options.erase("header");
}

void setTurn(Draft& draft, bool on) {
  reshape(draft)["turn"] = on;
  draft.options.erase("header");
}

void setDecimal(Draft& draft, std::size_t mark) { draft.options["decimal"] = reading::markNames.at(mark); }

void addParts(Form& form, const Preview& preview) {
  for (const auto& [name, rows, columns, role, problem] : preview.parts) {
    const std::size_t index = form.parts.size();
    const auto choose = [index, isVector = columns == 1](Draft& to, std::size_t option) {
      setPartRole(to, index, static_cast<PartRole>(option), isVector);
    };
    const Control control{
        .key = "part" + std::to_string(index), .name = msg("Role of {0}", name), .choose = choose, .hint = problem};
    form.parts.emplace_back(name, problem.empty() ? msg("{0} × {1}", grouped(rows), grouped(columns)) : msg("Not read"),
                            withOptions(control, partRoleLabels, std::optional(role)));
  }
}

void addQuestion(Form& form, const reading::Question& asked) {
  using reading::Subject;
  constexpr std::array questions{
      Phrase("Which column holds the classes to learn?"),
      Phrase("Does the mark in these numbers separate decimals or thousands?"),
      Phrase("Which of these do you want to open?"),
      Phrase(
          "The table ends in measurements, and a perceptron learns classes. Which column holds the classes to learn?"),
      Phrase("Are the examples in the columns or in the rows?")};
  form.question = {"question", questions.at(std::to_underlying(asked.subject))()};
  if (inSet(asked.role, false) == PartRole::labels) form.question.name = msg("Which of these holds the labels?");
  for (const reading::Answer& answer : asked.answers) {
    form.question.options.push_back(answer.name);
    form.outcomes.push_back(answer.outcome);
  }
  form.question.choose = [asked](Draft& to, std::size_t option) {
    const auto& [subject, answers, role] = asked;
    const std::size_t value = answers[option].value;
    if (subject == Subject::label || subject == Subject::classes) setRole(to.options, value, Role::label);
    if (subject == Subject::decimal) setDecimal(to, value);
    if (subject == Subject::part) setPartRole(to, value, role, false);
    if (subject == Subject::turn) setTurn(to, value == 1);
  };
}

void addRowsControl(Form& form, const Preview& preview, const Draft& draft) {
  constexpr std::size_t manyRows = 1000;
  const std::optional<std::size_t> first = reading::optionsFromJson(draft.options).firstRows;
  const bool tooLarge = draft.problemsMet.contains("limit");
  if (preview.roles.empty() && !tooLarge) return;
  const auto choose = [](Draft& to, std::size_t rows) { to.options["rows"] = rows == 0 ? Json() : Json(rows); };
  const bool inView = tooLarge || preview.format == reading::Format::libsvm || preview.rows > manyRows || first;
  (inView ? form.controls : form.moreControls)
      .push_back({"rows", msg("First rows only"), choose, first.value_or(0), {}, {}, true});
}

Control labelControl(const Preview& preview) {
  // A longer list would be slow to draw. Labels stand near the ends, and any column can be chosen in the table.
  constexpr std::size_t mostAtEachEnd = 100;
  Control control{"label", msg("Label column")};
  const Cells names = partedAtTabs(preview.names);
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < preview.roles.size(); ++i) {
    const bool isLabel = roleIn(preview, i) == Role::label;
    if (!isLabel && std::min(i, preview.roles.size() - 1 - i) >= mostAtEachEnd) continue;
    columns.push_back(i);
    addOption(control, columnTitle(names, i), isLabel);
  }
  control.choose = [columns](Draft& to, std::size_t option) { setRole(to.options, columns[option], Role::label); };
  return control;
}

/// Those that are always in view.
void addMainControls(Form& form, const Preview& preview, const Draft& draft, const std::string& training) {
  if ((!preview.roles.empty() || !preview.parts.empty()) && !training.empty()) {
    Control& use = form.controls.emplace_back("purpose", msg("Use as"), [](Draft& to, std::size_t option) {
      to.test = option == 1;
      reshape(to);
    });
    addOption(use, msg("New data to train on"), !draft.test);
    addOption(use, msg("Test set for {0}", training), draft.test);
  }
  if (const bool given = draft.options.contains("turn"); given || !preview.roles.empty()) {
    const bool wide =
        preview.format != reading::Format::libsvm && preview.roles.size() > preview.rows + 1 && !preview.hasHeader;
    const bool inView = given || preview.turned || wide || !preview.parts.empty();
    (inView ? form.controls : form.moreControls)
        .emplace_back("turn", msg("The examples are in columns"), setTurn, preview.turned);
  }
  if (!preview.roles.empty() && preview.labelled && form.question.options.empty())
    form.controls.push_back(labelControl(preview));
  if (const bool images = draft.options.value("images", preview.images); preview.square || images) {
    const auto tick = [](Draft& to, bool on) { to.options["images"] = on; };
    form.controls.emplace_back("images", msg("Show each row as a picture"), tick, images);
  }
  if (preview.scalesDiffer && !draft.test) {
    const auto tick = [](Draft& to, bool on) { to.standardise = on; };
    form.controls.emplace_back("scale", msg("Standardise: the scales differ hugely"), tick, draft.standardise);
  }
}

/// Those that wait behind a disclosure, until a problem is met that they can mend.
void addRemedies(Form& form, const Preview& preview, const Draft& draft) {
  const auto add = [&](Control control, std::initializer_list<std::string_view> mends) -> Control& {
    const bool needed = std::ranges::find_first_of(mends, draft.problemsMet) != mends.end();
    return (needed ? form.controls : form.moreControls).emplace_back(std::move(control));
  };
  const reading::Options chosen = reading::optionsFromJson(draft.options);
  const std::initializer_list<std::string_view> badSplits{"ragged", "quote", "columns"};
  const bool isArray = preview.format == reading::Format::array;
  const bool isTable = !preview.roles.empty();
  const bool isText = isTable || chosen.delimiter || std::ranges::contains(badSplits, preview.code);
  const bool isWorkbook = preview.encoding.empty();
  const bool isDelimited = !isWorkbook && preview.format == reading::Format::delimited;
  if (isText && (isDelimited || isWorkbook) && !isArray) {
    const auto tick = [](Draft& to, bool on) { to.options["header"] = on; };
    add({"header", msg("A header names the columns"), tick, chosen.header.value_or(preview.hasHeader)},
        {"value", "ragged"});
  }
  if (isText && isDelimited) {
    const auto choose = [](Draft& to, std::size_t option) {
      reshape(to)["delimiter"] = reading::delimiterNames.at(option);
    };
    const auto now = chosen.delimiter ? chosen.delimiter : preview.delimiter;
    add(withOptions({"delimiter", msg("Delimiter"), choose}, delimiterLabels, now), badSplits);
  }
  if (isTable && !isArray) {
    const auto now = chosen.decimal || preview.question ? chosen.decimal : preview.decimal;
    add(withOptions({"decimal", msg("Decimal mark"), setDecimal}, markLabels, now), {"value"});
  }
  if (!isWorkbook && (isText || preview.code == "encoding" || !chosen.encoding.empty())) {
    const auto choose = [](Draft& to, std::size_t option) { reshape(to)["encoding"] = encodings.at(option).first; };
    Control& list = add({"encoding", msg("Encoding"), choose}, {"encoding"});
    for (const auto& [value, name] : encodings) addOption(list, name(), value == preview.encoding);
  }
  if (isTable) {
    const auto tick = [](Draft& to, bool on) { to.options["unreadable"] = on ? "missing" : "refuse"; };
    add({"unreadable", msg("Read unreadable cells as missing"), tick, chosen.unreadableIsMissing}, {"value"});
  }
}

Text classCounts(const std::vector<reading::ShownClass>& classes) {
  constexpr std::size_t mostNamed = 12;
  Text counts;
  for (std::size_t i = 0; i < std::min(classes.size(), mostNamed + 1); ++i) {
    const Text next =
        i < mostNamed ? msg("{0}: {1} {1:row|rows}", classes[i].name, grouped(classes[i].count)) : Text{"…"};
    counts = i == 0 ? next : msg("{0}  ·  {1}", counts, next);
  }
  return counts;
}

void addColumns(Form& form, const Preview& preview, std::size_t page) {
  const Cells names = partedAtTabs(preview.names);
  form.columnCount = preview.roles.size() - (preview.labelled ? 0 : 1);
  form.columnPage = page * columnsAPage < form.columnCount ? page : 0;
  const std::size_t first = form.columnPage * columnsAPage;
  for (std::size_t i = first; i < std::min(first + columnsAPage, form.columnCount); ++i) {
    const Text title = columnTitle(names, i);
    form.columns.emplace_back(title, roleControl(preview, title, i));
  }
  for (const reading::ShownRow& row : preview.firstRows) {
    const Cells cells = partedAtTabs(row.cells);
    for (std::size_t i = 0; i < form.columns.size(); ++i) form.columns[i].cells.emplace_back(cells.at(first + i));
    form.lines.push_back(row.line);
  }
}

}  // namespace

Form formOf(const std::string& title, const Preview& preview, const Draft& draft, const std::string& training) {
  Form form{.title = title, .detail = classCounts(preview.classes), .notes = preview.notes};
  if (preview.question) {
    addQuestion(form, *preview.question);
    form.notes.clear();
  } else if (!preview.code.empty()) {
    form.problem = preview.refusal;
  } else if (!preview.labelled) {
    form.summary = msg("{0} {0:row|rows} with no labels", grouped(preview.rows));
    form.detail = msg("Train a model, and then download its predictions for these rows from Export.");
    form.accept = msg("Use for predictions");
  } else {
    form.summary = msg("{0} {0:row|rows}, {1} {1:feature|features}, {2} {2:class|classes}", grouped(preview.rows),
                       grouped(preview.features), preview.classes.size());
    form.accept = draft.test ? msg("Use as test set") : msg("Use this data");
  }
  addParts(form, preview);
  addMainControls(form, preview, draft, training);
  addRemedies(form, preview, draft);
  addRowsControl(form, preview, draft);
  addColumns(form, preview, draft.columnPage);
  return form;
}

}  // namespace perceptron::web::importing
