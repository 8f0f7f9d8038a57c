#pragma once

#include "web/features/boundary/views/editor.hpp"
#include "web/ui/flow.hpp"
#include "web/ui/table.hpp"

namespace perceptron::web::editing {

/// Every row with its exact values, which can be changed, and what the model makes of it.
class DataTable : public Feature {
 public:
  explicit DataTable(Page& page) : page_(page), editor_(page.feature<Editor>()) {}

  void dialog();

 private:
  /// What the run says of a row.
  struct Use {
    const Phrase* part = nullptr;
    std::string predicted;
  };

  /// The data, or the second file if that is on show.
  [[nodiscard]] const Dataset& data() const;
  [[nodiscard]] bool showsTestFile() const { return testFile_ && page_.app().setup().test != nullptr; }
  [[nodiscard]] std::vector<Use> usesOfPage(std::size_t first, std::size_t count) const;
  void body(ui::Flow& flow);
  ui::Items footer();
  bool control(std::size_t row, std::size_t column, Rect area);
  void change(RowChange row);

  Page& page_;
  Editor& editor_;
  ui::Pages pages_{100};
  bool testFile_ = false;
  std::optional<std::size_t> added_;
};

}  // namespace perceptron::web::editing
