#include <emscripten/bind.h>

#include <algorithm>
#include <array>

#include "perceptron/data/limits.hpp"
#include "perceptron/data/packing.hpp"
#include "perceptron/reading/preview.hpp"
#include "perceptron/text/numbers.hpp"
#include "perceptron/words/reading_files.hpp"
#include "web/module/reply.hpp"

namespace perceptron::module {

namespace {

using emscripten::val;

/// A file's text, kept in this memory so that it can be read again with other options.
struct TextHandle {
  std::string text;
  DatasetPtr data;
};

/// Copies a Uint8Array once. Embind's own conversion would hold two copies at a time.
template <class Bytes>
Bytes copiedBytes(const val& array) {
  Bytes bytes(array["length"].as<std::size_t>(), 0);
  val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<std::uint8_t*>(bytes.data())))
      .call<void>("set", array);
  return bytes;
}

val checkFileStart(const val& firstBytes, double size) {
  return reply([&] {
    reading::checkFile(copiedBytes<std::vector<std::uint8_t>>(firstBytes), static_cast<std::uint64_t>(size));
  });
}

val checkWorkbookSize(double bytes, double rows, double columns, double allCells) {
  return reply([&] {
    if (bytes > limits::fileBytes) throw words::workbookTooLarge(limits::fileBytes >> 20U);
    const auto count = [](double size) { return static_cast<std::uint64_t>(std::clamp(size - 1, 0.0, 1e15)); };
    // Less the header and the label.
    limits::checkSize(count(rows), count(columns));
    if (allCells > limits::cells + limits::rows + limits::features)
      throw words::workbookTooManyCells(grouped(limits::cells));
  });
}

/// Words a refusal that only the shell can find, as it decodes text and unpacks workbooks.
val fileRefusal(const std::string& cause, const std::string& subject, const val& choices) {
  return reply([&] {
    constexpr std::array<std::pair<std::string_view, const Refusal*>, 8> refusals{{
        {"notBytes", &words::notBytes},
        {"notUtf8", &words::notUtf8},
        {"notInEncoding", &words::notInEncoding},
        {"unknownEncoding", &words::unknownEncoding},
        {"notAWorkbook", &words::notAWorkbook},
        {"damagedWorkbook", &words::damagedWorkbook},
        {"noSuchSheet", &words::noSuchSheet},
        {"notOptions", &words::notOptions},
    }};
    for (const auto& [name, refusal] : refusals) {
      if (name == cause) throw(*refusal)(shortened(subject), listed(emscripten::vecFromJSArray<std::string>(choices)));
    }
  });
}

val holdText(const val& utf8) {
  return reply([&] { return TextHandle{.text = copiedBytes<std::string>(utf8), .data = nullptr}; });
}

val examineText(TextHandle& handle, const std::string& optionsJson, const std::string& sheet, std::size_t sheets,
                const val& progress) {
  return reply([&] {
    reading::Options options = reading::optionsFromJson(parseJson(optionsJson));
    if (sheets > 0) options.sheet = {.name = sheet, .among = sheets};
    handle.data = nullptr;
    const reading::Reading found = reading::examine(handle.text, options, [&](double share) { progress(share); });
    handle.data = found.data;
    return reading::previewJson(found);
  });
}

val takeDataset(TextHandle& handle) {
  return reply([&] { return DatasetHandle{std::exchange(handle.data, nullptr)}; });
}

val planOfDataset(const DatasetHandle& handle) {
  return reply([&] { return reading::planJson(reading::planOf(*handle.data)); });
}

val packDataset(const DatasetHandle& handle) {
  return reply([&] {
    const std::vector<std::uint8_t> bytes = pack(*handle.data);
    return val(emscripten::typed_memory_view(bytes.size(), bytes.data())).call<val>("slice");
  });
}

val unpackDataset(const val& bytes) {
  return reply([&] { return DatasetHandle{unpack(copiedBytes<std::vector<std::uint8_t>>(bytes))}; });
}

}  // namespace

EMSCRIPTEN_BINDINGS(reader) {
  emscripten::class_<TextHandle>("TextHandle").function("examine", &examineText).function("takeDataset", &takeDataset);
  emscripten::function("holdText", &holdText);
  emscripten::function("checkFile", &checkFileStart);
  emscripten::function("checkWorkbookSize", &checkWorkbookSize);
  emscripten::function("fileRefusal", &fileRefusal);
  emscripten::function("planOfDataset", &planOfDataset);
  emscripten::function("packDataset", &packDataset);
  emscripten::function("unpackDataset", &unpackDataset);
}

}  // namespace perceptron::module
