#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "web/app/page.hpp"
#include "web/features/importing/form.hpp"
#include "web/features/importing/messages.hpp"

namespace perceptron::web::importing {

/// Takes the user's files in: their training set, and then any test set that they hold. The shell reads them, and reads
/// them again when a guess is overruled.
class Importer : public Feature {
 public:
  explicit Importer(Page& page);

  /// Null while no file is on its way in.
  [[nodiscard]] const Form* form() const { return import_ ? &import_->form : nullptr; }
  /// From 0 to 1, while the shell is at work. The form then stays as it was.
  [[nodiscard]] std::optional<double> progress() const { return import_ ? import_->progress : std::nullopt; }
  [[nodiscard]] bool dragging() const { return dragging_; }

  void change(const std::function<void(Draft&)>& choice);
  void accept();
  void cancel();

  /// Called once the app has a file's data.
  std::function<void()> onTaken = [] {};

 private:
  using Files = std::vector<OfferedFile>;

  struct Import {
    Files files;
    std::string name;
    /// What was open when the file came.
    Setup before;
    Draft draft;
    Form form;
    /// The use and the options that the file was last read with.
    Json asked = {};
    std::optional<Preview> preview = std::nullopt;
    std::optional<double> progress = std::nullopt;
  };

  void offer(FilesOffered offered);
  void begin(const Files& files, Draft draft);
  /// Reads the file if the choices have changed, and otherwise shows it.
  void refresh();
  void show(Preview preview);
  void take(const Bytes& packed);

  Page& page_;
  std::optional<Import> import_;
  bool dragging_ = false;
};

}  // namespace perceptron::web::importing
