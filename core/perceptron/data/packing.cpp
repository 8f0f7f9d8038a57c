// Links and saved files hold these bytes, so the layout must stay readable, as must the numbers of the enums in it and
// the order of `Matrix::Cells`. A count is an unsigned LEB128, a text is a count and that many bytes of UTF-8, and a
// list is a count and its items. `pack` gives their order. Cells go row by row; a whole one is the value × 10^decimals,
// and a signed type's lowest value is a gap. Version 1 has no optional parts, and each note in English and Chinese.
#include "perceptron/data/packing.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/text/json.hpp"

namespace perceptron {

namespace {

static_assert(std::endian::native == std::endian::little, "Cells are packed as they lie in memory.");

constexpr std::string_view packedMagic = "PPD";
constexpr std::uint64_t packedVersion = 2;
constexpr std::uint64_t mostPackedNotes = 1000;

/// What a dataset may have or lack. Each part that it has follows its number, in this order, and `end` closes them.
enum class PackedPart : std::uint8_t { end, source, layout, generated, target, sentences };

class Packer {
 public:
  void raw(const void* data, std::size_t size) {
    const auto* const first = static_cast<const std::uint8_t*>(data);
    bytes_.insert(bytes_.end(), first, first + size);
  }

  /// Seven bits a byte, the lowest first.
  void count(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) bytes_.push_back(static_cast<std::uint8_t>(value | 0x80U));
    bytes_.push_back(static_cast<std::uint8_t>(value));
  }

  void number(double value) { raw(&value, sizeof value); }

  void text(std::string_view value) {
    count(value.size());
    raw(value.data(), value.size());
  }

  void texts(std::span<const std::string> values) {
    count(values.size());
    for (const std::string& value : values) text(value);
  }

  [[nodiscard]] std::vector<std::uint8_t> finish() && { return std::move(bytes_); }

 private:
  std::vector<std::uint8_t> bytes_;
};

class Unpacker {
 public:
  explicit Unpacker(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  void require(bool sound) const {
    if (!sound)
      throw Error("damaged",
                  msg("The saved data is damaged near byte {0}. Get a fresh copy of the link or file.", at_));
  }

  std::span<const std::uint8_t> raw(std::uint64_t size) {
    if (size > bytes_.size() - at_)
      throw Error("damaged", msg("The saved data is cut short after {0} bytes. Copy the whole link or file again.",
                                 bytes_.size()));
    at_ += static_cast<std::size_t>(size);
    return bytes_.first(at_).last(static_cast<std::size_t>(size));
  }

  std::size_t count(std::uint64_t most = UINT32_MAX) {
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
      const std::uint64_t byte = raw(1)[0];
      value |= (byte & 0x7FU) << shift;
      require(shift < 35 && value <= most);
      if (byte < 0x80) return static_cast<std::size_t>(value);
    }
  }

  double number() {
    double value = 0;
    std::memcpy(&value, raw(sizeof value).data(), sizeof value);
    require(std::isfinite(value));
    return value;
  }

  std::string text() {
    const auto letters = raw(count());
    return {letters.begin(), letters.end()};
  }

  std::vector<std::string> texts(std::size_t most) {
    std::vector<std::string> values;
    for (std::size_t left = count(most); left > 0; --left) values.push_back(text());
    return values;
  }

  [[nodiscard]] bool finished() const { return at_ == bytes_.size(); }

 private:
  std::span<const std::uint8_t> bytes_;
  std::size_t at_ = 0;
};

bool hasDefaultNames(const Dataset& dataset) {
  std::size_t index = 0;
  return std::ranges::all_of(dataset.features, [&](const std::string& name) { return name == featureName(index++); });
}

template <class Cell>
bool isSoundCell(Cell cell) {
  if constexpr (std::is_floating_point_v<Cell>) {
    return !std::isinf(cell);
  } else if constexpr (sizeof(Cell) == sizeof(std::int64_t)) {
    return cell == std::numeric_limits<Cell>::min() || std::abs(cell) <= Matrix::largestWhole;
  } else {
    return true;
  }
}

template <std::size_t Index = 0>
Matrix::Cells unpackCells(Unpacker& in, std::size_t type, std::size_t count) {
  if constexpr (Index + 1 < std::variant_size_v<Matrix::Cells>) {
    if (type != Index) return unpackCells<Index + 1>(in, type, count);
  }
  using Cell = std::variant_alternative_t<Index, Matrix::Cells>::value_type;
  const auto bytes = in.raw(std::uint64_t{count} * sizeof(Cell));
  std::vector<Cell> cells(count);
  if (count > 0) std::memcpy(cells.data(), bytes.data(), bytes.size());
  in.require(std::ranges::all_of(cells, [](Cell cell) { return isSoundCell(cell); }));
  return cells;
}

Labels unpackLabels(Unpacker& in, std::size_t rows) {
  Labels labels{.classes = in.texts(limits::classes), .ofRow = {}};
  LabelsBuilder ordered;
  ordered.declare(labels.classes);
  in.require(std::move(ordered).finish().classes == labels.classes);

  const auto ofRow = in.raw(rows);
  for (const std::uint8_t index : ofRow) in.require(index < labels.classes.size());
  labels.ofRow.assign(ofRow.begin(), ofRow.end());
  return labels;
}

void packSource(Packer& out, const reading::Source& source) {
  out.count(source.columns.size());
  for (const reading::ColumnUse& use : source.columns) {
    out.text(use.name);
    out.count(std::to_underlying(use.role));
    out.text(use.feature);
    out.texts(use.values);
  }
  out.count(source.placed ? 1 : 0);
  out.count(source.decimal ? 1U + std::to_underlying(*source.decimal) : 0U);
  out.text(source.encoding);
  out.count(source.scalesDiffer ? 1 : 0);
  out.count(source.header ? 1U + static_cast<unsigned>(*source.header) : 0U);
  out.count(source.delimiter ? 1U + std::to_underlying(*source.delimiter) : 0U);
}

reading::Source unpackSource(Unpacker& in) {
  reading::Source source;
  // Columns that were left out count towards no limit of the dataset's.
  for (std::size_t left = in.count(std::uint64_t{16} * limits::features); left > 0; --left) {
    source.columns.push_back({.name = in.text(),
                              .role = static_cast<reading::Role>(in.count(std::to_underlying(reading::Role::words))),
                              .feature = in.text(),
                              .values = in.texts(limits::features)});
  }
  in.require(std::ranges::count(source.columns, reading::Role::label, &reading::ColumnUse::role) == 1);
  source.placed = in.count(1) == 1;
  if (const std::size_t mark = in.count(2); mark > 0) source.decimal = static_cast<reading::DecimalMark>(mark - 1);
  source.encoding = in.text();
  source.scalesDiffer = in.count(1) == 1;
  if (const std::size_t header = in.count(2); header > 0) source.header = header == 2;
  if (const std::size_t mark = in.count(1 + std::to_underlying(reading::Delimiter::spaces)); mark > 0)
    source.delimiter = static_cast<reading::Delimiter>(mark - 1);
  return source;
}

/// Each row is its length and then the steps between its columns, which are small and so take few bytes.
void packLayout(Packer& out, const Matrix::Layout& layout) {
  for (std::size_t row = 0; row + 1 < layout.starts.size(); ++row) {
    out.count(layout.starts[row + 1] - layout.starts[row]);
    std::size_t next = 0;
    for (std::size_t cell = layout.starts[row]; cell < layout.starts[row + 1]; ++cell) {
      out.count(layout.columns[cell] - next);
      next = layout.columns[cell] + 1U;
    }
  }
}

Matrix::Layout unpackLayout(Unpacker& in, std::size_t rows, std::size_t columns) {
  Matrix::Layout layout{.starts = {0}, .columns = {}};
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t length = in.count(columns);
    limits::checkSparseSize(rows, columns, layout.columns.size() + length);
    std::size_t next = 0;
    for (std::size_t i = 0; i < length; ++i) {
      next += in.count(columns) + 1;
      in.require(next <= columns);
      layout.columns.push_back(static_cast<std::uint16_t>(next - 1));
    }
    layout.starts.push_back(static_cast<std::uint32_t>(layout.columns.size()));
  }
  return layout;
}

constexpr std::array packedKnobs{&Recipe::size, &Recipe::noise, &Recipe::separation, &Recipe::dataSeed,
                                 &Recipe::dimension};

void packGenerated(Packer& out, const Dataset& dataset) {
  if (dataset.generated) {
    out.count(std::to_underlying(PackedPart::generated));
    out.text(dataset.generated->name);
    for (const auto knob : packedKnobs) {
      const std::optional<double>& value = dataset.generated->recipe.*knob;
      out.count(value ? 1 : 0);
      if (value) out.number(*value);
    }
  }
  if (dataset.target) {
    out.count(std::to_underlying(PackedPart::target));
    for (const double weight : dataset.target->weights) out.number(weight);
    out.number(dataset.target->bias);
  }
}

void packParts(Packer& out, const Dataset& dataset) {
  if (dataset.source) {
    out.count(std::to_underlying(PackedPart::source));
    packSource(out, *dataset.source);
  }
  if (dataset.values.sparse()) {
    out.count(std::to_underlying(PackedPart::layout));
    packLayout(out, dataset.values.layout());
  }
  packGenerated(out, dataset);
  if (!dataset.sentences.empty()) {
    out.count(std::to_underlying(PackedPart::sentences));
    out.texts(dataset.sentences);
  }
  out.count(std::to_underlying(PackedPart::end));
}

void unpackParts(Unpacker& in, Dataset& dataset, std::size_t columns, Matrix::Layout& layout) {
  std::size_t next = in.count();
  if (next == std::to_underlying(PackedPart::source)) {
    dataset.source = unpackSource(in);
    next = in.count();
  }
  if (next == std::to_underlying(PackedPart::layout)) {
    layout = unpackLayout(in, dataset.labels.ofRow.size(), columns);
    next = in.count();
  }
  if (next == std::to_underlying(PackedPart::generated)) {
    Generated& generated = dataset.generated.emplace(in.text(), Recipe{});
    for (const auto knob : packedKnobs) {
      if (in.count(1) == 1) generated.recipe.*knob = in.number();
    }
    next = in.count();
  }
  if (next == std::to_underlying(PackedPart::target)) {
    Plane& target = dataset.target.emplace();
    for (std::size_t i = 0; i < columns; ++i) target.weights.push_back(in.number());
    target.bias = in.number();
    next = in.count();
  }
  if (next == std::to_underlying(PackedPart::sentences)) {
    dataset.sentences = in.texts(limits::rows);
    in.require(dataset.sentences.size() == dataset.labels.ofRow.size());
    next = in.count();
  }
  in.require(next == std::to_underlying(PackedPart::end));
}

Text unpackNote(Unpacker& in, std::size_t version) {
  std::string json = in.text();
  // Version 1 has the English and the Chinese. JSON mends any bytes of theirs that are not UTF-8.
  if (version == 1) json = dumpJson(toJson(Text::bilingual(json, in.text())));
  std::optional<Text> note;
  try {
    note = textFromJson(parseJson(json));
  } catch (const std::exception&) {
    note.reset();
  }
  in.require(note.has_value());
  return *note;
}

}  // namespace

std::vector<std::uint8_t> pack(const Dataset& dataset) {
  Packer out;
  out.raw(packedMagic.data(), packedMagic.size());
  out.count(packedVersion);
  out.count(dataset.rows());
  out.count(dataset.values.columns());
  out.count(dataset.imageSide);
  out.texts(hasDefaultNames(dataset) ? std::span<const std::string>() : dataset.features);
  out.count(dataset.zeroIfAbsent.size());
  for (const bool zero : dataset.zeroIfAbsent) out.count(zero ? 1 : 0);
  out.count(dataset.notes.size());
  for (const Text& note : dataset.notes) out.text(dumpJson(toJson(note)));
  out.text(dataset.labelName);
  out.texts(dataset.labels.classes);
  out.raw(dataset.labels.ofRow.data(), dataset.rows());
  packParts(out, dataset);
  out.count(dataset.values.cells().index());
  out.count(static_cast<std::uint64_t>(dataset.values.decimals()));
  // The cells come last, so that the buffer grows once, to its final size.
  std::visit([&](const auto& cells) { out.raw(cells.data(), std::span(cells).size_bytes()); }, dataset.values.cells());
  return std::move(out).finish();
}

DatasetPtr unpack(std::span<const std::uint8_t> bytes) {
  Unpacker in(bytes);
  if (bytes.size() < packedMagic.size() || !std::ranges::equal(in.raw(packedMagic.size()), packedMagic)) {
    throw Error("damaged", msg("This is not data that the playground saved. Get a fresh copy of the link or file."));
  }
  const std::size_t version = in.count();
  if (version == 0 || version > packedVersion)
    throw Error(
        "version",
        msg("This data was saved in format {0}, which this playground does not know. Open it in the newest playground.",
            version));
  const std::size_t rows = in.count();
  const std::size_t columns = in.count();
  // Only later on does version 2 say whether it is sparse.
  if (version == 1) limits::checkSize(rows, columns);
  limits::checkSparseSize(rows, columns, 0);

  Dataset dataset;
  dataset.imageSide = in.count(columns);
  in.require(dataset.imageSide == 0 || std::uint64_t{dataset.imageSide} * dataset.imageSide == columns);
  dataset.features = in.texts(columns);
  const std::size_t flags = in.count(columns);
  in.require(flags == 0 || flags == columns);
  for (std::size_t i = 0; i < flags; ++i) dataset.zeroIfAbsent.push_back(in.count(1) == 1);
  for (std::size_t left = in.count(mostPackedNotes); left > 0; --left) {
    dataset.notes.push_back(unpackNote(in, version));
  }
  dataset.labelName = in.text();
  dataset.labels = unpackLabels(in, rows);
  Matrix::Layout layout;
  if (version > 1) unpackParts(in, dataset, columns, layout);
  const bool sparse = !layout.starts.empty();
  if (!sparse) limits::checkSize(rows, columns);

  constexpr std::size_t doubles = std::variant_size_v<Matrix::Cells> - 1;
  const std::size_t type = in.count(doubles);
  const std::size_t decimals = in.count(type == doubles ? 0 : Matrix::mostDecimals);
  Matrix::Cells cells = unpackCells(in, type, sparse ? layout.columns.size() : rows * columns);
  in.require(!sparse || std::visit([](const auto& all) { return !std::ranges::contains(all, 0); }, cells));
  dataset.values = Matrix(columns, static_cast<int>(decimals), std::move(cells), std::move(layout));
  in.require(in.finished());
  return share(std::move(dataset));
}

}  // namespace perceptron
