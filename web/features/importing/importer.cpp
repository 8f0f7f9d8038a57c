#include "web/features/importing/importer.hpp"

#include <algorithm>
#include <utility>

#include "perceptron/data/packing.hpp"
#include "perceptron/reading/names.hpp"
#include "perceptron/reading/strings.hpp"
#include "web/features/importing/imported.hpp"

namespace perceptron::web::importing {

namespace {

/// The file after a standardised one is standardised too.
bool isStandardisedFile(const Setup& setup) {
  return setup.origin == Origin::imported && setup.settings.scale == Scale::standard;
}

std::string nameOf(const std::vector<std::string>& names) {
  if (names.size() == 1) return names.front();
  return names.front() + (names.size() == 2 ? " + " + names.back() : " + …");
}

/// The names of the parts that make the test set, or the training set.
std::vector<std::string> partsOfSet(const Preview& preview, bool test) {
  std::vector<std::string> names;
  for (const reading::ShownPart& part : preview.parts) {
    if (part.role != reading::PartRole::ignored && isTest(part.role) == test) names.push_back(part.name);
  }
  return names;
}

/// Whether it is one file of a program's data and weights. Among many arrays, a w may mean anything.
bool isLoggedRun(const Preview& preview) {
  const auto isLog = [&](const reading::ShownPart& part) {
    const bool weights = reading::folded(part.name) == "w" && preview.parts.size() <= 4;
    return part.role == reading::PartRole::ignored && (weights || reading::isLogName(part.name));
  };
  return std::ranges::any_of(preview.parts, isLog);
}

/// For the test set in the same files, with those of the options that still hold.
Draft testDraft(const Draft& before, std::initializer_list<const char*> kept) {
  Draft draft{.test = true};
  for (const char* option : kept) {
    if (before.options.contains(option)) draft.options[option] = before.options[option];
  }
  return draft;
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
    // Only another encoding can mend one.
    const bool mendable = import_ && failure.code == "encoding";
    const std::string encoding = mendable ? import_->draft.options.value("encoding", "utf-8") : "";
    show({.code = mendable ? failure.code : "file", .refusal = failure.text, .encoding = encoding});
  });
}

void Importer::offer(FilesOffered offered) {
  Files& files = offered.files;
  // The training set comes first, and files of one class each stand in the order of their names.
  std::ranges::sort(files, {},
                    [](const OfferedFile& file) { return std::pair(reading::setHint(file.name), file.name); });
  begin(files, {.test = offered.test || isProposedAsTest(page_.app().setup(), files.at(0).name)});
}

void Importer::begin(const Files& files, Draft draft) {
  const Setup& setup = page_.app().setup();
  std::vector<std::string> names;
  for (const OfferedFile& file : files) names.push_back(file.name);
  draft.standardise = isStandardisedFile(setup);
  Import next{.files = files,
              .name = nameOf(names),
              .before = setup,
              .draft = std::move(draft),
              .form = {.title = nameOf(names), .detail = msg("Reading the file…")}};
  cancel();
  import_ = std::move(next);
  refresh();
}

void Importer::refresh() {
  auto& [files, name, before, draft, form, asked, preview, progress] = *import_;
  if (progress) return;
  Json options = draft.options;
  if (draft.test) options["labels"] = "optional";
  if (Json wanted = Json::array({draft.test, options}); wanted != asked) {
    std::vector<int> ids;
    for (const OfferedFile& file : files) ids.push_back(file.id);
    page_.mail().post(ReadDataFile{ids, options, draft.test ? pack(outlineOf(*before.data)) : Bytes()});
    asked = std::move(wanted);
    progress = 0;
    return;
  }
  draft.problemsMet.insert(preview->code);
  form = formOf(name, *preview, draft, before.origin == Origin::imported ? before.name : "");
}

void Importer::show(Preview preview) {
  if (!import_) return;
  const bool atOnce = !import_->preview && !import_->draft.test && isLoggedRun(preview);
  import_->preview = std::move(preview);
  import_->progress.reset();
  refresh();
  if (atOnce) accept();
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
    begin(import_->files, testDraft(import_->draft, {"parts"}));
    return;
  }
  // If the app refuses the data, the sheet stays open for another choice.
  import_->progress.reset();
  const Draft& draft = import_->draft;
  const Preview& preview = *import_->preview;
  const std::vector<std::string> used = partsOfSet(preview, draft.test);
  const std::string name = import_->files.size() > 1 && !used.empty() ? nameOf(used) : import_->name;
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
  const bool logged = !draft.test && isLoggedRun(preview);
  if (logged) page_.mail().post(CheckDataFile{import_->files.front().id});
  // Files that hold both sets go on to their test set.
  if (!logged && !draft.test && !used.empty() && !partsOfSet(preview, true).empty()) {
    begin(import_->files, testDraft(draft, {"parts", "turn", "encoding"}));
  } else {
    cancel();
  }
  onTaken();
}

void Importer::cancel() {
  if (import_) page_.mail().post(CloseDataFile{});
  import_.reset();
}

}  // namespace perceptron::web::importing
