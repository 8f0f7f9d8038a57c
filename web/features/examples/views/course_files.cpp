#include <utility>

#include "web/app/examples.hpp"
#include "web/features/examples/views/examples.hpp"
#include "web/ui/overlays.hpp"

// How the shell gets an exercise's files from the user.
namespace perceptron::web::views {

struct NeededFiles {
  Text title;
  std::vector<CourseFile> files;
  FIELDS(title, files);
};

/// Null unless the address names an exercise that needs any.
struct FilesNeededBy {
  Address pairs;
  using Reply = std::optional<NeededFiles>;
  FROM_SHELL(FilesNeededBy, pairs);
};

struct FileRequest {
  Text title;
  /// Which file is wanted.
  Text words;
  std::optional<Text> problem;
  /// Whether the file with the problem could be trained on all the same.
  bool usable = false;
  bool reading = false;
  FIELDS(title, words, problem, usable, reading);
};

/// With no request, it closes the dialog.
struct AskForFile {
  std::optional<FileRequest> request;
  FROM_SHELL(AskForFile, request);
};

enum class FileAnswer : std::uint8_t { pick, useAnyway, cancel };

struct AnswerFileRequest {
  FileAnswer answer = FileAnswer::cancel;
  TO_SHELL(AnswerFileRequest, answer);
};

namespace {

struct CourseFiles : Feature {
  explicit CourseFiles(Page& page) {
    page.mail().on<FilesNeededBy>([](const FilesNeededBy& address) -> std::optional<NeededFiles> {
      const Example* exercise = exerciseIn(address.pairs);
      if (exercise == nullptr || exercise->files.empty()) return std::nullopt;
      return NeededFiles{exercise->title, exercise->files};
    });
    page.mail().on<AskForFile>([this](AskForFile ask) { request = std::move(ask.request); });
  }

  std::optional<FileRequest> request;
};

void answerRequest(Page& page, FileAnswer given) {
  // At once, or the dialog would open again before the shell has heard.
  if (given == FileAnswer::cancel) page.later([&page] { page.feature<CourseFiles>().request.reset(); });
  page.mail().post(AnswerFileRequest{given});
}

void drawRequest(Page& page, ui::Flow& flow, const FileRequest& request) {
  flow.paragraph(tr(request.words));
  flow.note(tr("Choose it, or drop it here. It stays on this device."));
  if (request.problem) flow.warning(tr(*request.problem));
  const ui::Button choose{.name = request.reading ? tr("Reading the file…") : tr("Choose the file"),
                          .emphasis = ui::Emphasis::primary,
                          .disabled = request.reading};
  flow.row({item::button("choose", choose, [&] { answerRequest(page, FileAnswer::pick); }),
            item::button("use", {tr("Use it anyway")}, [&] {
              answerRequest(page, FileAnswer::useAnyway);
            }).onlyIf(request.usable)});
}

}  // namespace

void listenForCourseFiles(Page& page) { page.feature<CourseFiles>(); }

void courseFileDialog(Page& page) {
  const std::optional<FileRequest>& request = page.feature<CourseFiles>().request;
  if (!request) return;
  if (!ui::isOpen("courseFile")) ui::open("courseFile");
  ui::dialog(
      "courseFile",
      {.title = tr(request->title), .width = 520, .dismissed = [&page] { answerRequest(page, FileAnswer::cancel); }},
      [&page, &request](ui::Flow& flow) { drawRequest(page, flow, *request); });
}

}  // namespace perceptron::web::views
