#include "perceptron/models/voted_model.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "perceptron/numerics/products.hpp"
#include "perceptron/numerics/sparse_rows.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron {

namespace {

double voteOf(double score) { return static_cast<int>(score > 0) - static_cast<int>(score < 0); }

}  // namespace

VotedModel::VotedModel(Workspace& workspace, std::size_t index)
    : Model(workspace),
      index_(index),
      votes_(std::make_shared<std::vector<Votes>>(workspace.ids(Part::training).size() +
                                                  workspace.ids(Part::test).size())),
      // Weights of 0 give every row the sign that it has already.
      judged_(workspace.arithmetic().start.empty() ? votes_->size() : 0) {}

void VotedModel::addLine(const Row& row, double factor, std::uint64_t steps) {
  constexpr std::size_t mostLinesInAll = 4'000'000;
  if (const std::size_t most = mostLinesInAll / workspace().inputs().modelCount(); lineCount_ > most)
    throw Error("limit", msg("A vote would have more than {0} lines, which is the limit. Train for fewer epochs.",
                             grouped(most)));
  if (lineCount_ == lines_->size()) lines_->push_back({.since = steps, .factor = factor, .position = row.position});
  ++lineCount_;
  judged_ = 0;
}

bool VotedModel::judgeRows(const WeightVector& line, WorkTimer& timer) {
  if (votes_.use_count() > 1) votes_ = std::make_shared<std::vector<Votes>>(*votes_);
  const RowIds training = workspace().ids(Part::training);
  const auto since = static_cast<double>(lastLineSince());
  std::array<double, maskBits> scores{};
  while (judged_ < votes_->size()) {
    if (timer.overdue()) return false;
    const bool test = judged_ >= training.size();
    RowIds ids = test ? workspace().ids(Part::test).subspan(judged_ - training.size()) : training.subspan(judged_);
    ids = ids.first(std::min(ids.size(), maskBits));
    test ? line.scores(ids, std::span(scores).first(ids.size())) : line.signs(ids, scores);
    Votes* const votes = &(*votes_)[judged_];
    for (std::size_t i = 0; i < ids.size(); ++i) {
      const double sign = voteOf(scores[i]);
      votes[i] = {.settled = votes[i].settled + ((votes[i].sign - sign) * since), .sign = sign};
    }
    judged_ += ids.size();
    timer.spend(ids.size() * workspace().workPerScore());
  }
  return true;
}

ModelPtr VotedModel::after(std::uint64_t steps) const {
  auto vote = std::make_unique<VotedModel>(*this);
  vote->steps_ = steps;
  return vote;
}

double VotedModel::lasted(std::size_t line) const {
  return static_cast<double>((line + 1 < lineCount_ ? lines()[line + 1].since : steps_) - lines()[line].since);
}

const Form& VotedModel::form() const {
  static constexpr Form voting{
      .ownInputs = InputWords{.symbol = "v",
                              .weight = "c",
                              .name = Phrase("Line {0}"),
                              .key = Phrase("Each line votes +1 or −1, and counts once for each of the c steps that it "
                                            "lasted. Update k made line k.")},
      .ofLines = true};
  return voting;
}

void VotedModel::scores(RowIds ids, std::span<double> scores) const {
  std::ranges::transform(ids, scores.begin(), [&](std::uint32_t id) {
    const Votes& votes = (*votes_)[id];
    return votes.settled + (votes.sign * static_cast<double>(steps_));
  });
}

/// An update moves the score by its row's product with this one, and most rows make many updates.
std::vector<double> VotedModel::lineScores(std::span<const double> row) const {
  const SparseRows* const sparse = workspace().sparse();
  const double biasSquare = workspace().arithmetic().biasInput * workspace().arithmetic().biasInput;
  std::vector<double> products(workspace().ids(Part::training).size(), NAN);
  const Linear start = workspace().start(index_);
  double score = dot(row, start.weights) + start.bias;
  double largest = std::abs(start.bias);
  std::vector<double> scores(lineCount_);
  for (std::size_t k = 0; k < scores.size(); ++k) {
    const Line& line = (*lines_)[k];
    double& product = products[line.position];
    if (std::isnan(product))
      product = sparse != nullptr ? dot((*sparse)[line.position], row) : dot(workspace().row(line.position), row);
    score += line.factor * (product + biasSquare);
    // Updates that cancel on paper leave a trace, which must not vote.
    largest = std::max(largest, std::abs(line.factor) * (std::abs(product) + biasSquare));
    if (std::abs(score) < 1e-13 * largest) score = 0;
    scores[k] = score;
  }
  scores.erase(scores.begin(), scores.begin() + static_cast<std::ptrdiff_t>(firstVoter()));
  return scores;
}

double VotedModel::score(std::span<const double> row) const {
  double sum = 0;
  for (std::size_t line = firstVoter(); const double score : lineScores(row)) sum += lasted(line++) * voteOf(score);
  return sum;
}

std::vector<OwnInput> VotedModel::ownInputs(std::uint32_t position) const {
  // A copy, since the other rows may push this one out of their cache.
  const std::vector<double> row(std::from_range, workspace().row(position));
  std::vector<OwnInput> inputs;
  inputs.reserve(lineCount_);
  for (std::size_t line = firstVoter(); const double score : lineScores(row)) {
    // No two classes share a line.
    inputs.push_back(
        {.key = (std::uint64_t{index_} << 32U) + line, .number = line, .weight = lasted(line), .value = voteOf(score)});
    ++line;
  }
  return inputs;
}

void VotedModel::addRow(Linear& weights, double factor, std::uint32_t position) const {
  addScaled(weights.weights, factor, workspace().row(position));
  weights.bias += factor * (workspace().arithmetic().biasInput * workspace().arithmetic().biasInput);
}

std::vector<Plane> VotedModel::linePlanes() const {
  std::vector<Plane> planes;
  Linear weights = workspace().start(index_);
  for (std::size_t line = 0; line < lineCount_; ++line) {
    addRow(weights, lines()[line].factor, lines()[line].position);
    if (line >= firstVoter()) planes.push_back(workspace().planeOf(weights));
  }
  return planes;
}

/// The lines' own weights could fill gigabytes, so the file has the changes from each to the next, each of them once.
void VotedModel::addParameters(Json& file, std::span<const ModelPtr> all) const {
  constexpr std::size_t mostValues = 10'000'000;
  const double gain = workspace().arithmetic().gain;
  Json changes = Json::array();
  const auto addChange = [&](const Linear& change) {
    if ((changes.size() + 1) * workspace().terms() > mostValues)
      throw Error("limit",
                  msg("The vote would take more than {0} values, which is the limit. Use fewer rows or features.",
                      grouped(mostValues)));
    Plane plane = workspace().planeOf(change);
    plane.weights.push_back(plane.bias);
    changes.push_back(plane.weights);
    return changes.size() - 1;
  };
  std::map<std::uint32_t, std::size_t> changeOfRow;
  for (const ModelPtr& model : all) {
    const auto& vote = static_cast<const VotedModel&>(*model);
    std::vector<std::size_t> change{addChange(workspace().start(vote.index_))};
    std::vector<double> factor{1};
    std::vector<double> steps{vote.lasted(0)};
    for (const Line& line : vote.lines().subspan(1)) {
      if (!changeOfRow.contains(line.position)) {
        Linear update{.weights = std::vector<double>(workspace().width())};
        addRow(update, gain, line.position);
        changeOfRow[line.position] = addChange(update);
      }
      change.push_back(changeOfRow[line.position]);
      factor.push_back(line.factor / gain);
      steps.push_back(vote.lasted(steps.size()));
    }
    file["vote"]["change"].push_back(change);
    file["vote"]["factor"].push_back(factor);
    file["vote"]["lasted"].push_back(steps);
  }
  file["vote"]["changes"] = std::move(changes);
}

void VotedModel::addScores(python::Script& script, const Json& file) const {
  const Json& vote = file.at("vote");
  script.add("# Line k of a model is its line k - 1, or at first 0, plus FACTOR[k] * CHANGES[CHANGE[k]], bias last.\n");
  script.array("CHANGES", vote.at("changes"));
  script.constant("CHANGE", vote.at("change"));
  script.constant("FACTOR", vote.at("factor"));
  script.constant("LASTED", vote.at("lasted"));
  script.add(R"(

def scores(points):
    """One column a model: the sum of each line's sign, times the steps that it lasted."""
    x = terms(points)
    x = np.c_[x, np.ones(len(x))]
    products, sizes = x @ CHANGES.T, abs(x) @ abs(CHANGES).T
    votes = np.tile(BIAS, (len(x), 1))
    for model in range(len(BIAS)):
        change, factor, lasted = (np.array(each[model]) for each in (CHANGE, FACTOR, LASTED))
        for row in range(len(x)):
            s = np.cumsum(factor * products[row, change])
            # A score that is 0 on paper differs from it here by rounding alone.
            rounding = 1e-15 * np.cumsum(abs(factor) * sizes[row, change])
            votes[row, model] += lasted @ (np.sign(s) * (abs(s) > rounding))
    return votes
)");
}

}  // namespace perceptron
