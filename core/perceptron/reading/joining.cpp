#include "perceptron/reading/joining.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/reading/names.hpp"
#include "perceptron/reading/pieces.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

using Pieces = std::vector<const Piece*>;

/// One way to make a dataset. Several pieces of features are one class each.
struct Way {
  Pieces features;
  const Piece* labels = nullptr;
  /// Whether the arrays' examples are their columns.
  bool turned = false;

  [[nodiscard]] std::string name() const {
    constexpr std::size_t mostNamed = 3;
    std::string joined = features.front()->part->name;
    if (features.size() > mostNamed) return joined + " … " + features.back()->part->name;
    for (const Piece* piece : std::span(features).subspan(1)) joined += " + " + piece->part->name;
    return labels == nullptr ? joined : joined + " + " + labels->part->name;
  }
  [[nodiscard]] std::size_t rows() const {
    std::size_t sum = 0;
    for (const Piece* piece : features) sum += turned ? piece->columns : piece->rows;
    return sum;
  }
  [[nodiscard]] SetHint set() const { return setHint(name()); }
};

/// Narrows a list to those of which something holds, unless it holds of none.
void prefer(std::vector<Way>& ways, const std::function<bool(const Way&)>& holds) {
  if (std::ranges::any_of(ways, holds)) std::erase_if(ways, std::not_fn(holds));
}

/// Whether the list has one label a row. A first entry that stands apart is its heading.
bool labelsFit(const Piece& features, const LabelList& list) {
  const auto& labels = list.labels;
  if (labels.size() != features.rows + 1) return labels.size() == features.rows;
  // pandas heads a nameless column with 0.
  const bool headed = features.table && features.table->hasHeader && labels.front() == "0";
  return list.heading.empty() &&
         (headed || (isText(labels.front()) && std::ranges::count(labels, labels.front()) == 1));
}

std::vector<Way> pairingsOf(const Piece& features, const std::vector<Piece>& pieces) {
  std::vector<Way> ways;
  if (features.list && namesLabels(features.part->name)) return ways;
  const SetHint set = setHint(features.part->name);
  for (const Piece& labels : pieces) {
    const SetHint other = setHint(labels.part->name);
    if (!labels.list || (set != other && set != SetHint::none && other != SetHint::none)) continue;
    if (features.list && !namesLabels(labels.part->name)) continue;
    if (labelsFit(features, *labels.list)) {
      ways.push_back({{&features}, &labels});
    } else if (features.part->isArray() && features.columns == labels.list->labels.size()) {
      ways.push_back({{&features}, &labels, true});
    }
  }
  prefer(ways, [](const Way& way) { return namesLabels(way.labels->part->name); });
  prefer(ways, [&](const Way& way) { return setHint(way.labels->part->name) == set; });
  prefer(ways, [](const Way& way) { return !way.turned; });
  return ways;
}

/// The classes of a label among the piece's own columns. None if it shows no label.
std::vector<std::string> ownClasses(const Piece& piece, Options options) {
  options.like.reset();
  options.sheet.reset();
  const Reading found = examine(std::span(piece.part, 1), options);
  if (found.question && found.question->subject == Subject::label) return {"?"};
  // It may have a label or not, so both ways stay open.
  if (found.question && found.question->subject == Subject::classes) return {piece.part->name};
  if (!found.data || found.data->labels.classes.size() < 2) return {};
  const Column& label = *std::ranges::find(found.columns, Role::label, &Column::role);
  if (label.reason == Reason::namedLabel || label.reason == Reason::declared || label.kind == Kind::text)
    return {"named"};
  return 2 * found.data->labels.classes.size() <= found.rows ? found.data->labels.classes : std::vector<std::string>();
}

/// Pieces of one shape and set are one class each, unless they have a label of their own.
void addWaysOfAlike(const Pieces& alike, bool turned, const Options& options, std::vector<Way>& ways) {
  std::vector<std::vector<std::string>> classes;
  for (const Piece* piece : alike) {
    if (alike.size() > 1 && !turned) classes.push_back(ownClasses(*piece, options));
  }
  const bool allLabelled = !classes.empty() && std::ranges::none_of(classes, &std::vector<std::string>::empty);
  const bool sameLabel = allLabelled && std::ranges::count(classes, classes.front()) == std::ssize(classes);
  if (alike.size() > 1 && !sameLabel) ways.push_back({alike, nullptr, turned});
  if (alike.size() > 1 && !allLabelled) return;
  for (const Piece* piece : alike) ways.push_back({{piece}});
}

/// Arrays that agree only in their rows, or that are a few long rows, have an example in each column.
bool areAllTurned(const Pieces& pieces) {
  const Piece& first = *pieces.front();
  const auto isFlat = [&](const Piece* piece) {
    return piece->part->isArray() && piece->rows == first.rows && piece->rows < piece->columns;
  };
  const bool widthsDiffer =
      std::ranges::any_of(pieces, [&](const Piece* piece) { return piece->columns != first.columns; });
  return pieces.size() > 1 && std::ranges::all_of(pieces, isFlat) && (widthsDiffer || first.rows <= 3);
}

std::vector<Way> waysAmong(const std::vector<Piece>& pieces, const Options& options) {
  std::vector<Way> ways;
  Pieces rest;
  const bool anyWide = std::ranges::any_of(pieces, [](const Piece& piece) { return piece.columns > 1 && !piece.list; });
  for (const Piece& piece : pieces) {
    // Beside a matrix, a vector is labels, weights or names.
    if (anyWide ? piece.columns == 1 || piece.list : piece.rows < 2) continue;
    const std::vector<Way> pairings = pairingsOf(piece, pieces);
    ways.insert(ways.end(), pairings.begin(), pairings.end());
    if (pairings.empty() && !(piece.list && namesLabels(piece.part->name))) rest.push_back(&piece);
  }
  if (!ways.empty()) {
    // A test set may come without its labels.
    for (const Piece* piece : rest) {
      if (setHint(piece->part->name) == SetHint::test) ways.push_back({{piece}});
    }
    return ways;
  }
  if (rest.empty()) return ways;
  const auto unpaired = std::ranges::find_if(pieces, [&](const Piece& piece) {
    return piece.list && (namesLabels(piece.part->name) || (anyWide && !piece.part->packed));
  });
  if (unpaired != pieces.end()) {
    throw Error("files", msg("\"{0}\" has {1} {1:row|rows}, but \"{2}\" has {3} labels. Give each row one label.",
                             shortened(rest.front()->part->name), grouped(rest.front()->rows),
                             shortened(unpaired->part->name), grouped(unpaired->list->labels.size())));
  }
  const bool turned = areAllTurned(rest);
  std::map<std::pair<SetHint, std::vector<std::string>>, Pieces> alike;
  for (const Piece* piece : rest) {
    const bool hasColumns = piece->table && !turned;
    alike[{setHint(piece->part->name), hasColumns ? piece->table->names : std::vector<std::string>()}].push_back(piece);
  }
  for (const auto& [shape, group] : alike) addWaysOfAlike(group, turned, options, ways);
  return ways;
}

Way chosenWay(std::vector<Way> ways, const Options& options, Reading& reading) {
  for (const Way& way : ways) reading.sheets.push_back(way.name());
  if (options.sheet) {
    for (std::size_t i = 0; i < ways.size(); ++i) {
      if (options.sheet->name == reading.sheets[i] || options.sheet->name == std::to_string(i)) return ways[i];
    }
    throw Error("sheet", msg("There is no table \"{0}\". Choose one of {1}, by name or by its index from 0.",
                             shortened(options.sheet->name), listed(reading.sheets)));
  }
  std::vector<Way> likely = ways;
  prefer(likely, [&](const Way& way) { return way.set() == (options.like ? SetHint::test : SetHint::training); });
  prefer(likely, [](const Way& way) { return way.set() == SetHint::none; });
  if (likely.size() == 1) return likely.front();
  Question& question = reading.question.emplace(Subject::table);
  for (std::size_t i = 0; i < ways.size(); ++i)
    question.answers.push_back({i, {reading.sheets[i]}, msg("{0} {0:row|rows}", grouped(ways[i].rows()))});
  throw Error("ambiguous",
              msg("There are several tables, and nothing shows which to read. Give the option \"sheet\": one of {0}.",
                  listed(reading.sheets)));
}

Table tableIn(const Piece& piece, bool turned) {
  if (!turned) return *piece.table;
  return arrayTable(*piece.part, piece.part->rows() == piece.rows);
}

/// The pieces' rows, one piece after the other.
Table stacked(const Way& way) {
  std::vector<Table> tables;
  for (const Piece* piece : way.features) tables.push_back(tableIn(*piece, way.turned));
  Table all = tables.front();
  for (const Table& table : std::span(tables).subspan(1)) all.size += table.size;
  all.scan = [tables](const RowVisitor& visit) {
    std::vector<Text> notes;
    std::size_t done = 0;
    for (const Table& table : tables) {
      const auto moved = [&](const TableRow& row) {
        visit({{.offset = done + row.place.offset, .line = row.place.line}, row.cells, row.numbers});
      };
      std::ranges::move(table.scan(moved), std::back_inserter(notes));
      done += table.size;
    }
    return notes;
  };
  return all;
}

LabelList labelsOf(const Way& way) {
  if (way.labels != nullptr) {
    LabelList list = *way.labels->list;
    if (list.labels.size() > way.rows()) {
      list.heading = list.labels.front();
      list.labels.erase(list.labels.begin());
      list.keys.clear();
    }
    return list;
  }
  limits::checkSize(way.rows(), 1);
  std::vector<std::string> names;
  for (const Piece* piece : way.features) names.push_back(piece->part->name);
  names = classesNamedBy(names);
  LabelList list;
  for (std::size_t i = 0; i < names.size(); ++i)
    list.labels.resize(list.labels.size() + Way{{way.features[i]}, nullptr, way.turned}.rows(), names[i]);
  return list;
}

/// Each row takes its label in place of any that it had.
std::string labelledLibsvm(const Way& way, const LabelList& list) {
  std::string text;
  auto label = list.labels.begin();
  for (const Piece* piece : way.features) {
    for (Place place; place.offset < piece->part->content.size();) {
      const std::string_view line = trimmed(takeLine(piece->part->content, place));
      if (line.empty()) continue;
      std::string_view pairs = line;
      std::ranges::replace_copy(*label++, std::back_inserter(text), ' ', '_');
      text.append(" ").append(takeWord(pairs).contains(':') ? line : pairs).append("\n");
    }
  }
  return text;
}

Table labelledTable(const Way& way, LabelList labels) {
  Table table = stacked(way);
  // What comes beside a list of labels is features, whatever it looks like.
  table.onlyFeatures = way.labels != nullptr;
  const bool keyed = !labels.keys.empty() && table.hasHeader && table.names.front() == labels.keyHeading;
  const std::string heading = labels.heading;
  return withLabels(std::move(table), heading, [keyed, list = std::move(labels)](std::size_t index, const TableRow& row) {
    if (keyed && row.cells.front() != list.keys[index])
      throw Error(
          "files",
          msg("Line {0} of the features is for \"{1}\", but its label is for \"{2}\". Put both files in the same order.",
              row.place.line, shortened(row.cells.front()), shortened(list.keys[index])));
    return std::string_view(list.labels[index]);
  });
}

std::vector<Piece> piecesOf(std::span<const FilePart> parts, const Options& options) {
  std::vector<Piece> pieces;
  std::optional<Error> refusal;
  for (const FilePart& part : parts) {
    try {
      pieces.push_back(pieceOf(part, options));
    } catch (const Error& error) {
      refusal = Error(error.code(), msg("{0}: {1}", shortened(part.name), error.text()));
      if (!part.packed || error.code() == "limit") throw Error(*refusal);
    }
  }
  if (pieces.empty() && refusal) throw Error(*refusal);
  return pieces;
}

void noteWay(const Way& way, std::span<const FilePart> parts, Reading& reading) {
  const auto nameOf = [](const Piece* piece) { return shortened(piece->part->name); };
  if (way.labels != nullptr) {
    reading.notes.push_back(msg("The features are from \"{0}\", and the labels from \"{1}\".",
                                nameOf(way.features.front()), nameOf(way.labels)));
  } else if (way.features.size() > 1) {
    reading.notes.push_back(msg("Each of {0} is one class, named after it.", shortened(way.name(), 200)));
  }
  std::vector<std::string> unused;
  for (const FilePart& part : parts) {
    const auto isIt = [&](const Piece* piece) { return piece != nullptr && piece->part == &part; };
    if (!isIt(way.labels) && std::ranges::none_of(way.features, isIt)) unused.push_back(part.name);
  }
  if (!unused.empty()) reading.notes.push_back(msg("Not part of this data: {0}.", listed(unused)));
}

}  // namespace

Joined join(std::span<const FilePart> parts, const Options& options, Reading& reading) {
  const std::vector<Piece> pieces = piecesOf(parts, options);
  const std::vector<Way> ways = waysAmong(pieces, options);
  if (ways.empty())
    throw Error("columns", msg("There are no features here, only labels or single values. Open the features too."));
  const Way way = chosenWay(ways, options, reading);
  reading.sheet = way.name();
  noteWay(way, parts, reading);
  if (way.labels == nullptr && way.features.size() == 1) return {.alone = way.features.front()->part};
  if (std::ranges::any_of(way.features, [](const Piece* piece) { return !piece->table; }))
    return {.libsvm = labelledLibsvm(way, labelsOf(way))};
  return {.table = labelledTable(way, labelsOf(way))};
}

}  // namespace perceptron::reading
