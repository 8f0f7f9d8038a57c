#include "web/features/importing/importer.hpp"

#include <algorithm>
#include <utility>

#include "perceptron/data/packing.hpp"
#include "perceptron/reading/names.hpp"
#include "web/features/importing/imported.hpp"

namespace perceptron::web::importing {

namespace {

/// The file after a standardised one is standardised too.
bool isStandardisedFile(const Setup& setup) {
  return setup.origin == Origin::imported && setup.settings.scale == Scale::standard;
}

bool isNamedTest(const OfferedFile& file) { return reading::setHint(file.name) == reading::SetHint::test; }

std::string nameOf(const std::vector<OfferedFile>& files) {
  if (files.size() == 1) return files.front().name;
  return files.front().name + (files.size() == 2 ? " + " + files.back().name : " + …");
}

}  // namespace

Importer::Importer(Page& page) : page_(page) {
  Mailbox& mail = page.mail();
  mail.on<FilesDragged>([this](FilesDragged drag) { dragging_ = drag.overPage; });
  mail.on<FilesOffered>([this](FilesOffered offered) { offer(std::move(offered)); });
  // Progress travels apart from the answer, and may come after it.
  mail.on<DataFileProgress>([this](DataFileProgress now) {
    if (progress()) import_->progress = now.share;
  });
  mail.on<DataFileRead>([this](DataFileRead read) { show(std::move(read.preview)); });
  mail.on<DataFilePacked>([this](const DataFilePacked& packed) { take(packed.bytes); });
  mail.on<DataFileFailed>([this](const DataFileFailed& failure) {
    if (!import_) return;
    import_->form = {.title = import_->name, .problem = failure.text};
    import_->progress.reset();
  });
}

void Importer::offer(FilesOffered offered) {
  Files& files = offered.files;
  // The training set comes first, and files of one class each stand in the order of their names.
  std::ranges::sort(files, {},
                    [](const OfferedFile& file) { return std::pair(reading::setHint(file.name), file.name); });
  std::vector<Files> queue;
  for (OfferedFile& file : files) {
    const bool joins = !queue.empty() && file.isData && queue.back().back().isData &&
                       (offered.test || isNamedTest(file) == isNamedTest(queue.back().back()));
    (joins ? queue.back() : queue.emplace_back()).push_back(std::move(file));
  }
  begin(std::move(queue), offered.test);
}

void Importer::begin(std::vector<Files> queue, bool test) {
  if (queue.empty()) return;
  const Files files = queue.front();
  if (!files.front().isData) {
    page_.mail().post(OpenOfferedFile{files.front().id});
    return;
  }
  cancel();
  queue.erase(queue.begin());
  const Setup& setup = page_.app().setup();
  const std::string name = nameOf(files);
  import_ = Import{.files = files,
                   .name = name,
                   .waiting = std::move(queue),
                   .before = setup,
                   .draft = {.test = test, .testChosen = test, .standardise = isStandardisedFile(setup)},
                   .form = {.title = name, .detail = msg("Reading the file…")}};
  propose("", {});
  refresh();
}

void Importer::propose(const std::string& sheet, const std::vector<std::string>& sheets) {
  Draft& draft = import_->draft;
  const Offer offer = proposed(import_->before, {import_->name, sheet, sheets, draft.testChosen && draft.test});
  if (!draft.testChosen) draft.test = offer.test;
  if (offer.sheet != sheet) draft.options.sheet = {offer.sheet};
}

void Importer::refresh() {
  auto& [files, name, waiting, before, draft, form, asked, preview, progress] = *import_;
  if (progress) return;
  if (draft.options.sheet) propose(draft.options.sheet->name, {});
  draft.options.labelsOptional = draft.test;
  const Json options = toJson(draft.options);
  if (Json wanted = Json::array({draft.test, options}); wanted != asked) {
    std::vector<int> ids;
    for (const OfferedFile& file : files) ids.push_back(file.id);
    page_.mail().post(ReadDataFile{ids, options, draft.test ? pack(outlineOf(*before.data)) : Bytes()});
    asked = std::move(wanted);
    progress = 0;
    return;
  }
  if (preview->problem) draft.problemsMet.push_back(preview->problem->code);
  form = formOf(name, *preview, draft, before.origin == Origin::imported ? before.name : "");
}

void Importer::show(Preview preview) {
  if (!import_) return;
  const auto isTable = [&](const OfferedFile& file) { return std::ranges::contains(preview.sheets, file.name); };
  if (Files& files = import_->files;
      preview.sheets.size() == files.size() && files.size() > 1 && std::ranges::all_of(files, isTable)) {
    // Each is a dataset by itself. Where no name says which is the training set, it is the larger.
    std::ranges::sort(files, {},
                      [](const OfferedFile& file) { return std::pair(reading::setHint(file.name), -file.size); });
    std::vector<Files> queue;
    for (const OfferedFile& file : files) queue.push_back({file});
    queue.insert(queue.end(), import_->waiting.begin(), import_->waiting.end());
    begin(std::move(queue), import_->draft.test && import_->draft.testChosen);
    return;
  }
  // Only the first reading tells which sheets there are.
  if (!import_->preview && !preview.sheet.empty()) propose(preview.sheet, preview.sheets);
  import_->preview = std::move(preview);
  import_->progress.reset();
  refresh();
}

void Importer::change(const std::function<void(Draft&)>& choice) {
  if (!import_) return;
  choice(import_->draft);
  refresh();
}

void Importer::accept() {
  if (!import_ || import_->progress || import_->form.accept.empty()) return;
  import_->progress = 0;
  page_.mail().post(PackDataFile{});
}

void Importer::take(const Bytes& packed) {
  if (!import_) return;
  if (import_->draft.test && import_->before.data != page_.app().setup().data) {
    // Its columns were read for data that has gone meanwhile, as with the browser's Back button.
    import_->waiting.insert(import_->waiting.begin(), import_->files);
    begin(std::move(import_->waiting), true);
    return;
  }
  // If the app refuses the data, the sheet stays open for another choice.
  import_->progress.reset();
  const std::string& name = import_->name;
  const Draft& draft = import_->draft;
  const Preview& preview = *import_->preview;
  if (!preview.labelled) {
    Setup next = page_.app().setup();
    next.unlabelled = {name, unpack(packed)};
    page_.apply(command::Edit{std::move(next)});
  } else if (draft.test) {
    page_.apply(command::Edit{testedOn(page_.app(), name, unpack(packed))});
  } else {
    const bool standardise = preview.scalesDiffer ? draft.standardise : isStandardisedFile(import_->before);
    const Scale scale = standardise ? Scale::standard : Scale::none;
    page_.apply(command::Open{importedMoment(page_.app(), name, unpack(packed), scale)});
  }
  page_.dismissNotice();
  std::vector<Files> waiting = std::move(import_->waiting);
  // A file that holds both sets goes on to its test set.
  const bool holdsTest = !draft.test && waiting.empty() && reading::setHint(preview.sheet) != reading::SetHint::test &&
                         std::ranges::contains(preview.sheets, reading::SetHint::test, reading::setHint);
  if (holdsTest) waiting.push_back(import_->files);
  cancel();
  onTaken();
  begin(std::move(waiting), holdsTest);
}

void Importer::cancel() {
  if (import_) page_.mail().post(CloseDataFile{});
  import_.reset();
}

}  // namespace perceptron::web::importing
