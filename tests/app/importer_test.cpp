#include "web/features/importing/importer.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <map>

#include "perceptron/data/packing.hpp"
#include "web/app/examples.hpp"

namespace perceptron::web::importing {

namespace {

using Words = std::vector<std::string>;

/// A page, with the shell's part played by the real reader. A workbook is several texts by their sheets' names.
struct Desk {
  using Sheets = std::map<std::string, std::string>;

  Page page{exampleMoment("xor")};
  Importer importer{page};
  std::vector<Sheets> files;
  Words names;
  DatasetPtr data;

  OfferedFile file(const std::string& name, const Sheets& sheets) {
    files.push_back(sheets);
    names.push_back(name);
    return {static_cast<int>(files.size()) - 1, name};
  }
  OfferedFile text(const std::string& name, const std::string& content) { return file(name, {{"", content}}); }

  /// Returns whether a reading was asked for.
  bool answerOnce() {
    const auto asked = page.mail().take<ReadDataFile>();
    if (asked.empty()) return false;
    REQUIRE(asked.size() == 1);
    reading::Options options = reading::optionsFromJson(asked[0].options);
    if (!asked[0].bytes.empty()) options.like = reading::planOf(*unpack(asked[0].bytes));
    std::vector<reading::FilePart> parts;
    for (const std::size_t id : asked[0].ids) {
      for (const auto& [sheet, content] : files.at(id)) {
        const bool isSheet = !sheet.empty();
        parts.push_back(
            {.name = isSheet ? sheet : names.at(id), .content = content, .packed = isSheet, .sheet = isSheet});
      }
    }
    if (!parts.front().sheet) options.encoding = "utf-8";
    const reading::Reading found = reading::examine(parts, options);
    data = found.data;
    page.mail().deliver(DataFileRead{found});
    return true;
  }
  void answer() {
    while (answerOnce()) {
    }
  }

  void open(const std::vector<OfferedFile>& offered, bool test = false) {
    page.mail().deliver(FilesOffered{offered, test});
    answer();
  }
  void chooseOnly(std::string_view key, std::size_t option) {
    importer.change([choose = control(key).choose, option](Draft& draft) { choose(draft, option); });
  }
  void choose(std::string_view key, std::size_t option) {
    chooseOnly(key, option);
    answer();
  }
  void accept() {
    importer.accept();
    REQUIRE(page.mail().take<PackDataFile>().size() == 1);
    page.mail().deliver(DataFilePacked{pack(*data)});
    answer();
  }

  [[nodiscard]] const Form& form() const {
    REQUIRE(importer.form() != nullptr);
    return *importer.form();
  }
  [[nodiscard]] Control control(std::string_view key) const {
    std::vector<Control> all = form().controls;
    all.insert(all.end(), form().moreControls.begin(), form().moreControls.end());
    for (const FormColumn& column : form().columns) all.push_back(column.role);
    for (const FormPart& part : form().parts) all.push_back(part.role);
    const auto found = std::ranges::find(all, key, &Control::key);
    REQUIRE(found != all.end());
    return *found;
  }
  [[nodiscard]] std::string chosen(std::string_view key) const {
    return control(key).options.at(control(key).chosen).english();
  }
};

Words keysOf(const std::vector<Control>& controls) {
  Words keys;
  for (const Control& control : controls) keys.push_back(control.key);
  return keys;
}

}  // namespace

TEST_CASE("import: a file is shown, and changes nothing until it is accepted") {
  Desk desk;
  const Setup before = desk.page.app().setup();
  desk.open({desk.text("a.csv", "id;p;kind\n1;3,5;yes\n2;4,0;yes\n3;1,5;no\n")});
  CHECK(desk.form().summary.english() == "3 rows, 1 feature, 2 classes");
  CHECK(desk.form().detail.english() == "no: 1 row  ·  yes: 2 rows");
  CHECK(keysOf(desk.form().controls) == Words{"label"});
  CHECK(keysOf(desk.form().moreControls) ==
        Words{"turn", "header", "delimiter", "decimal", "encoding", "unreadable", "rows"});
  CHECK(desk.chosen("role0") == "Left out");
  CHECK(desk.chosen("delimiter") == "Semicolon");
  CHECK(desk.chosen("decimal") == "Comma: 1.234,5");
  CHECK(desk.page.app().setup() == before);
  desk.accept();
  CHECK(desk.importer.form() == nullptr);
  CHECK(desk.page.mail().take<CloseDataFile>().size() == 1);
  CHECK(desk.page.app().setup().data->values.row(2) == std::vector{1.5});
}

TEST_CASE("import: a refused label leaves a preview to choose another from") {
  const reading::Reading refused = reading::examine("p,q,label\n0,5,a\n1,6,b\n0,9,c\n1,7,d\n");
  CHECK(refused.code == "label");
  CHECK(refused.roles == "BBA");
  CHECK(refused.firstRows[3].line == 5);
  CHECK(refused.firstRows[3].cells == "1\t7\td");
  const reading::Reading mended = reading::examine("p,q,y\n0.01,5,a\n0.02,600,b\n0.01,9,b\n");
  CHECK((mended.classes[1].name == "b" && mended.classes[1].count == 2));
  CHECK(mended.scalesDiffer);
}

TEST_CASE("import: a problem brings its remedies forward, and they stay") {
  Desk desk;
  desk.open({desk.text("a.csv", "a,b,class\n1.5,9000,x\n2.5,1000,y\n0.5,3000,x\n3.1,inf,y\n")});
  CHECK(desk.form().problem.english().contains("Line 5"));
  CHECK(desk.form().accept.empty());
  desk.choose("unreadable", 1);
  CHECK(keysOf(desk.form().controls) == Words{"label", "scale", "header", "decimal", "unreadable"});
  desk.chooseOnly("scale", 1);
  CHECK_FALSE(desk.answerOnce());
  desk.accept();
  CHECK(desk.page.app().setup().settings.scale == Scale::standard);
}

TEST_CASE("import: choices made during a reading are read next, and other columns forget the roles") {
  Desk desk;
  desk.open({desk.text("a.csv", "p,q,class\n1.5,0,a\n2.5,1,b\n0.5,1,a\n")});
  desk.chooseOnly("label", 1);
  desk.chooseOnly("role2", std::to_underlying(reading::Role::ignored));
  desk.importer.accept();
  CHECK(desk.page.mail().take<PackDataFile>().empty());
  desk.answer();
  CHECK(desk.form().summary.english() == "3 rows, 1 feature, 2 classes");
  CHECK(desk.chosen("label") == "q");
  desk.choose("delimiter", std::to_underlying(reading::Delimiter::comma));
  CHECK(desk.chosen("label") == "class");
}

TEST_CASE("import: the training set comes before its test set, and Cancel drops both") {
  Desk desk;
  const std::vector files{desk.text("a_test.csv", "1.5,a\n2.5,b\n3.5,b\n"), desk.text("a.csv", "1.5,a\n2.5,b\n")};
  desk.open(files);
  desk.importer.cancel();
  CHECK(desk.importer.form() == nullptr);
  CHECK_FALSE(desk.answerOnce());

  desk.open(files);
  CHECK(desk.chosen("part0") == "Features");
  CHECK(desk.chosen("part1") == "Test features");
  desk.accept();
  CHECK(desk.chosen("purpose") == "Test set for a.csv");
  desk.choose("purpose", 0);
  CHECK(desk.form().accept.english() == "Use this data");
  desk.choose("purpose", 1);
  desk.accept();
  CHECK(desk.page.app().setup().name == "a.csv");
  CHECK(desk.page.app().setup().testName == "a_test.csv");
}

TEST_CASE("import: a workbook's sheets have roles by their names, which can be swapped") {
  Desk desk;
  const OfferedFile book = desk.file("b.xlsx", {{"test", "1.5\ta\n2.5\tb\n"}, {"train", "1.5\ta\n2.5\tb\n3.5\tb\n"}});
  desk.open({book});
  CHECK(desk.chosen("part1") == "Features");
  CHECK(desk.form().parts[1].shape.english() == "3 × 2");
  CHECK(keysOf(desk.form().moreControls) == Words{"header", "decimal", "unreadable", "rows"});
  desk.choose("part0", std::to_underlying(reading::PartRole::features));
  CHECK(desk.chosen("part1") == "Left out");
  desk.choose("part1", std::to_underlying(reading::PartRole::testFeatures));
  desk.accept();
  desk.accept();
  CHECK(desk.importer.form() == nullptr);
  CHECK(desk.page.app().setup().data->rows() == 2);
  CHECK(desk.page.app().setup().test->rows() == 3);
}

TEST_CASE("import: a later role takes the place of one that cannot stand beside it") {
  Desk desk;
  desk.open({desk.text("a.csv", "1.5,0\n2.5,1\n0.5,0\n3.5,1\n"), desk.text("b.csv", "7.5,0\n8.5,1\n6.5,1\n9.5,0\n")});
  CHECK(desk.form().question.options == std::vector<Text>{{"a.csv"}, {"b.csv"}});
  desk.choose("part0", std::to_underlying(reading::PartRole::features));
  desk.choose("part1", std::to_underlying(reading::PartRole::features));
  CHECK(desk.chosen("part0") == "Left out");
  desk.choose("part0", std::to_underlying(reading::PartRole::oneClass));
  CHECK(desk.chosen("part1") == "A class");
  CHECK(desk.form().detail.english() == "a: 4 rows  ·  b: 4 rows");
}

TEST_CASE("import: a table is turned, and turned back") {
  Desk desk;
  desk.open({desk.text("a.csv", "1.5,2.5,0.5,3.5,4.5,0.25\n7,8,9,3,4,5\n1,1,-1,1,-1,-1\n")});
  CHECK(desk.control("turn").chosen == 1);
  CHECK(desk.form().summary.english() == "6 rows, 2 features, 2 classes");
  desk.choose("turn", 0);
  CHECK(desk.form().lines.size() == 3);
}

TEST_CASE("import: a doubt is one question, and its answer reads the file") {
  Desk desk;
  desk.open({desk.text(
      "a.csv", "u;default;trade\n19.000;1;baker\n20.000;2;smith\n7.000;1;clerk\n8.000;1;baker\n9.500;2;smith\n")});
  const auto answer = [&](std::size_t option) {
    desk.importer.change([choose = desk.form().question.choose, option](Draft& draft) { choose(draft, option); });
    desk.answer();
  };
  CHECK((desk.form().problem.empty() && desk.form().accept.empty()));
  CHECK(desk.form().question.options == std::vector<Text>{{"default"}, {"trade"}});
  CHECK(desk.form().outcomes[0].english() == R"(2 classes: "1", "2")");
  answer(0);
  CHECK(desk.form().outcomes[1].english() == R"("19.000" in "u" is 19000)");
  answer(1);
  desk.choose("rows", 4);
  desk.accept();
  const Dataset& data = *desk.page.app().setup().data;
  CHECK((data.rows() == 4 && data.labelName == "default" && data.values.at(0, 0) == 19'000));
}

TEST_CASE("import: files that belong together are one dataset, and then its test set") {
  Desk desk;
  desk.open({desk.text("y_test.csv", "0\n1\n"), desk.text("X_train.csv", "1.5,2\n2.5,1\n6.5,7\n"),
             desk.text("X_test.csv", "1.5,3\n7.5,7\n"), desk.text("y_train.csv", "0\n0\n1\n")});
  desk.accept();
  desk.accept();
  CHECK(desk.page.app().setup().name == "X_train.csv + y_train.csv");
  CHECK(desk.page.app().setup().test->label(1) == "1");
}

TEST_CASE("import: a test file without labels is kept for predictions, and is no test set") {
  Desk desk;
  desk.open({desk.text("train.csv", "p,class\n1.5,a\n2.5,b\n"), desk.text("test.csv", "p\tq\n0.5\t1\n3.5\t2\n")});
  desk.accept();
  CHECK(desk.form().accept.english() == "Use for predictions");
  desk.accept();
  CHECK(desk.page.app().setup().test == nullptr);
  CHECK(desk.page.app().setup().unlabelled.name == "test.csv");
  desk.page.apply(command::History::undo);
  CHECK(desk.page.app().setup().unlabelled == Unlabelled());
  CHECK(desk.page.app().setup().name == "train.csv");
}

TEST_CASE("import: rows to predict go with the reading of the training file that they were read for") {
  Desk desk;
  const OfferedFile training = desk.text("train.csv", "deck,age,class\n1,2.5,a\n2,3.5,b\n3,4.5,b\n1,0.5,a\n");
  desk.open({training, desk.text("test.csv", "deck,age\n3,1.5\n1,2.5\n")});
  desk.accept();
  desk.accept();
  const Setup first = desk.page.app().setup();
  REQUIRE(first.unlabelled.rows->features == Words{"deck", "age"});

  desk.open({training});
  desk.choose("role0", static_cast<std::size_t>(reading::Role::category));
  desk.accept();
  REQUIRE(desk.page.app().setup().data->features.size() == 4);
  CHECK(desk.page.app().setup().unlabelled == Unlabelled());
  desk.page.apply(command::History::undo);
  CHECK(desk.page.app().setup() == first);
}

TEST_CASE("import: rows to predict outlast a change of a generated set's rows, but not of its columns") {
  Desk desk;
  desk.page.apply(command::ChooseBuiltIn{"target"});
  desk.open({desk.text("test.csv", "x1,x2\n0.5,1.5\n3.5,2.5\n")}, true);
  desk.accept();
  desk.page.apply(command::SetKnob{"size", 30});
  CHECK(desk.page.app().setup().unlabelled.name == "test.csv");
  desk.page.apply(command::SetKnob{"dimension", 3});
  CHECK(desk.page.app().setup().unlabelled == Unlabelled());
}

TEST_CASE("import: a test file is read again if other data was opened behind its sheet") {
  Desk desk;
  desk.open({desk.text("train.csv", "p,class\n1.5,a\n2.5,b\n"), desk.text("test.csv", "p,q\n0.5,1.5\n3.5,2.5\n")});
  desk.accept();
  desk.page.apply(
      command::Open{{.setup = {.origin = Origin::imported, .data = makeDataset({{0}, {1}}, {"a", "b"}, {"q"})}}});
  desk.accept();
  CHECK(desk.page.app().setup().unlabelled == Unlabelled());
  desk.accept();
  CHECK(desk.page.app().setup().unlabelled.rows->features == Words{"q"});
}

TEST_CASE("import: a wide file is shown a page at a time, with no new reading") {
  Desk desk;
  desk.open({desk.text("a.txt", "+1 1:2 52:7\n-1 300:4\n")});
  CHECK(desk.control("label").options.size() == 200);
  desk.importer.change([](Draft& draft) { draft.columnPage = 1; });
  CHECK_FALSE(desk.answerOnce());
  CHECK(desk.form().columns.size() == columnsAPage);
  CHECK(desk.form().columns[2].cells == Words{"7", "0"});
  CHECK(reading::shownText("a\tb\nc是否", 10) == "a b c是…");
}

TEST_CASE("import: a failure leaves only its message, and a wrong encoding the choice of another") {
  Desk desk;
  desk.open({desk.text("a.csv", "1.5,a\n2.5,b\n")});
  desk.page.mail().deliver(DataFileProgress{0.5});
  CHECK_FALSE(desk.importer.progress());
  desk.page.mail().deliver(DataFileFailed{"limit", {"No memory."}});
  CHECK(desk.form().problem.english() == "No memory.");
  CHECK((desk.form().controls.empty() && desk.form().accept.empty()));
  desk.page.mail().deliver(DataFileFailed{"encoding", {"Not UTF-8."}});
  CHECK(keysOf(desk.form().controls) == Words{"encoding"});
  CHECK(desk.chosen("encoding") == "UTF-8");
}

}  // namespace perceptron::web::importing
