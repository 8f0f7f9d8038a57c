#include "perceptron/models/voted_model.hpp"
#include "perceptron/rules/classic.hpp"

namespace perceptron::rules {

namespace {

/// Freund and Schapire's rule: the classic steps, and a vote of all their lines by how long each lasted.
class Voted : public Classic {
 public:
  Voted(Workspace& workspace, std::size_t index) : Classic(workspace, index), vote_(workspace, index) {}

  void update(const Row& row) override {
    vote_.addLine(row, rate * row.label, steps());
    Classic::update(row);
  }

  bool review(WorkTimer& timer) override { return vote_.judgeRows(weights, timer); }

  void explain(StepCard& card) const override {
    Classic::explain(card);
    if (card.visit.updated) {
      card.note = Phrase("The old line keeps its votes, and the new one starts with c = 1.");
      return;
    }
    const auto lasted = static_cast<double>(steps() - vote_.lastLineSince());
    card.lines.push_back({StepCard::Line::Kind::update, Formula("c", lasted - 1, 16) + 1, {"c", lasted, 16}});
    card.note = Phrase("The current line has lasted another step, so it gains a vote.");
  }

  [[nodiscard]] ModelPtr model(Weights which, std::size_t index) const override {
    return which == Weights::current ? Classic::model(which, index) : vote_.after(steps());
  }

  [[nodiscard]] std::size_t bytes() const override { return Classic::bytes() + vote_.bytes(); }

 private:
  VotedModel vote_;
};

}  // namespace

extern constexpr Rule voted{
    .name = "voted",
    .label = Phrase("Voted"),
    .hint = Phrase("Takes the classic steps, and lets each line vote once for every step that it lasted."),
    .family = Family::perceptron,
    .learner = learnerOf<Voted>,
    .settings = {&rateSetting, &marginSetting, &decaySetting, &x0Setting},
    .ignores = {"tolerance"},
    .novikoff = true,
    .answer = Phrase("vote"),
    .change = "η y x",
};

}  // namespace perceptron::rules
