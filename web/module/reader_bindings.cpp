#include <emscripten/bind.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/data/packing.hpp"
#include "perceptron/reading/reader.hpp"
#include "perceptron/text/numbers.hpp"
#include "web/app/message.hpp"
#include "web/module/reply.hpp"

namespace perceptron::module {

namespace {

using emscripten::val;

/// Copies a Uint8Array once. Embind's own conversion would hold two copies at a time.
std::span<const std::uint8_t> copiedBytes(const val& array, std::shared_ptr<const void>& memory) {
  const auto size = array["length"].as<std::size_t>();
  auto* const bytes = static_cast<std::uint8_t*>(::operator new(size));
  memory.reset(bytes, [](void* held) { ::operator delete(held); });
  val(emscripten::typed_memory_view(size, bytes)).call<void>("set", array);
  return {bytes, size};
}

void checkFileStart(const std::string& firstBytes, double size) {
  reading::checkFile(firstBytes, static_cast<std::uint64_t>(size));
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

reading::FilePart filePartOf(const val& given) {
  const Json fields = parseJson(given["fields"].as<std::string>());
  const auto flag = [&](const char* name) { return fields.value(name, false); };
  reading::FilePart part{fields.value("name", ""),
                         {},
                         fields.value("numberSize", 0U),
                         fields.value("columns", 0U),
                         flag("tabbed"),
                         flag("literal"),
                         flag("packed"),
                         flag("sheet"),
                         flag("hidden")};
  const auto bytes = copiedBytes(given["content"], part.memory);
  part.content = {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
  if (fields.contains("problem"))
    part.problem = Error(fields["problem"]["code"].get<std::string>(), textFromJson(fields["problem"]["text"]));
  return part;
}

val readParts(const val& given, const std::string& optionsJson, const val& like, const val& progress) {
  reading::Options options = reading::optionsFromJson(parseJson(optionsJson));
  if (!like.isNull()) options.like = reading::planOf(*like.as<DatasetHandle>().data);
  options.showsColumns = !progress.isUndefined();
  const auto report = [&](double share) { progress(share); };
  std::vector<reading::FilePart> parts;
  for (const val& part : emscripten::vecFromJSArray<val>(given)) parts.push_back(filePartOf(part));
  reading::Reading found =
      reading::examine(std::move(parts), options, options.showsColumns ? report : reading::Progress());
  val answer = val::object();
  answer.set("preview", dumpJson(web::wire::encode<reading::Preview>(found)));
  if (found.data) answer.set("data", DatasetHandle{found.data});
  return answer;
}

std::string encodingOf(const DatasetHandle& handle) { return handle.data->source ? handle.data->source->encoding : ""; }

val packDataset(const DatasetHandle& handle) { return typedCopy(pack(*handle.data)); }

DatasetHandle unpackDataset(const val& bytes) {
  std::shared_ptr<const void> memory;
  return DatasetHandle{unpack(copiedBytes(bytes, memory))};
}

}  // namespace

EMSCRIPTEN_BINDINGS(reader) {
  emscripten::function("readParts", replying<readParts>);
  emscripten::function("checkFile", replying<checkFileStart>);
  emscripten::function("checkUnpacked", replying<checkUnpacked>);
  emscripten::function("checkExtent", replying<checkExtent>);
  emscripten::function("encodingOf", &encodingOf);
  emscripten::function("packDataset", replying<packDataset>);
  emscripten::function("unpackDataset", replying<unpackDataset>);
}

}  // namespace perceptron::module
