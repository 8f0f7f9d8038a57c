#include "web/features/blackboard/views/blackboard.hpp"
#include "web/features/boundary/views/editing.hpp"
#include "web/features/checking/views/checking.hpp"
#include "web/features/importing/messages.hpp"
#include "web/features/importing/views/importing.hpp"
#include "web/page/layout.hpp"

namespace perceptron::web::views {

namespace {

std::vector<ui::MenuItem> ownDataItems(Page& page) {
  std::vector<ui::MenuItem> items{
      {tr("Open a file"), [&page] { importing::chooseFile(page); },
       tr("CSV, Excel, MATLAB, NumPy and more. It stays on this device.")},
      {tr("Paste cells"), [&page] { page.mail().post(importing::PasteCells{}); },
       tr("Copy them in a spreadsheet first.")},
      {tr("Type an example"), [&page] { openBlackboard(page); }, tr("A few points from a book or a blackboard.")},
      {tr("Draw on a blank plane"), [&page] { editing::drawOnBlankPlane(page); },
       tr("Click to place your own points.")}};
  if (page.app().setup().data->rows() > 0) items.push_back(importing::testFileItem(page));
  items.push_back(checking::menuItem());
  return items;
}

}  // namespace

const OwnData ownData{.ways = ownDataItems, .testFileControls = importing::testFileControls};

}  // namespace perceptron::web::views
