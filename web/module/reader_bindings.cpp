#include <emscripten/bind.h>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <list>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/data/packing.hpp"
#include "perceptron/reading/reader.hpp"
#include "perceptron/text/numbers.hpp"
#include "web/features/importing/preview.hpp"
#include "web/module/reply.hpp"

namespace perceptron::module {

namespace {

using emscripten::val;

/// A dataset's files, kept in this memory so that they can be read again with other options.
struct PartsHandle {
  std::list<std::string> contents;
  std::vector<reading::FilePart> parts;
  reading::Reading found;
};

/// Copies a Uint8Array once. Embind's own conversion would hold two copies at a time.
template <class Bytes>
Bytes copiedBytes(const val& array) {
  const auto length = array["length"].as<std::size_t>();
  Bytes bytes;
  // A string would first be filled with zeros, one byte at a time.
  if constexpr (std::same_as<Bytes, std::string>) bytes.resize_and_overwrite(length, [&](auto...) { return length; });
  bytes.resize(length);
  val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<std::uint8_t*>(bytes.data())))
      .call<void>("set", array);
  return bytes;
}

void checkFileStart(const val& firstBytes, double size) {
  reading::checkFile(copiedBytes<std::string>(firstBytes), static_cast<std::uint64_t>(size));
}

void checkUnpacked(double bytes, double claimed) {
  if (bytes <= limits::fileBytes) return;
  const auto megabytes = static_cast<std::uint64_t>(std::ceil(std::max(bytes, claimed) / 0x1p20));
  throw Error("limit", msg("Unpacked, the file has at least {0} MB, and the limit is {1} MB. Use a sample of it.",
                           grouped(megabytes), limits::fileBytes >> 20U));
}

void checkExtent(double rows, double columns, double allCells) {
  const auto count = [](double size) { return static_cast<std::uint64_t>(std::clamp(size, 0.0, 1e15)); };
  // Less the header and the label.
  reading::checkRowCount(count(rows - 1));
  limits::checkSize(count(rows - 1), count(columns - 1));
  if (allCells > limits::cells + limits::rows + limits::features)
    throw Error("limit", msg("The file spans {0} cells, and the limit is {1}. Save only the part that you need.",
                             grouped(count(allCells)), grouped(limits::cells)));
}

void clearParts(PartsHandle& handle) { handle = {}; }

void addPart(PartsHandle& handle, const std::string& fieldsJson, const val& content) {
  const Json fields = parseJson(fieldsJson);
  const auto flag = [&](const char* name) { return fields.value(name, false); };
  reading::FilePart& part = handle.parts.emplace_back(
      fields.value("name", ""), handle.contents.emplace_back(copiedBytes<std::string>(content)),
      fields.value("numberSize", 0U), fields.value("columns", 0U), flag("tabbed"), flag("literal"), flag("packed"),
      flag("sheet"), flag("hidden"));
  if (fields.contains("problem"))
    part.problem = Error(fields["problem"][0].get<std::string>(), textFromJson(fields["problem"][1]));
}

DatasetHandle readParts(PartsHandle& handle, const std::string& optionsJson, const val& like, const val& progress) {
  reading::Options options = reading::optionsFromJson(parseJson(optionsJson));
  if (!like.isNull()) options.like = reading::planOf(*like.as<DatasetHandle>().data);
  handle.found = reading::examine(handle.parts, options, [&](double share) { progress(share); });
  if (handle.found.problem) throw Error(*handle.found.problem);
  return DatasetHandle{handle.found.data};
}

Json takePreview(PartsHandle& handle) {
  web::importing::Preview preview = web::importing::previewOf(std::exchange(handle.found, {}));
  return web::wire::encode(preview);
}

std::string encodingOf(const DatasetHandle& handle) { return handle.data->source ? handle.data->source->encoding : ""; }

val packDataset(const DatasetHandle& handle) { return typedCopy(pack(*handle.data)); }

DatasetHandle unpackDataset(const val& bytes) {
  return DatasetHandle{unpack(copiedBytes<std::vector<std::uint8_t>>(bytes))};
}

}  // namespace

EMSCRIPTEN_BINDINGS(reader) {
  emscripten::class_<PartsHandle>("PartsHandle")
      .constructor<>()
      .function("clear", &clearParts)
      .function("add", replying<addPart>)
      .function("read", replying<readParts>)
      .function("takePreview", replying<takePreview>);
  emscripten::function("checkFile", replying<checkFileStart>);
  emscripten::function("checkUnpacked", replying<checkUnpacked>);
  emscripten::function("checkExtent", replying<checkExtent>);
  emscripten::function("encodingOf", &encodingOf);
  emscripten::function("packDataset", replying<packDataset>);
  emscripten::function("unpackDataset", replying<unpackDataset>);
}

}  // namespace perceptron::module
