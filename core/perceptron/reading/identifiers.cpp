#include <algorithm>
#include <cmath>

#include "perceptron/reading/names.hpp"
#include "perceptron/reading/survey.hpp"

namespace perceptron::reading {

namespace {

bool isWholeAndUnique(const Profile& profile) {
  return profile.kind == Kind::number && profile.whole && profile.lowest >= 0 && profile.nearlyUnique;
}

/// What the other columns are like, which tells a short count from a feature that happens to go 1, 2, 3.
struct Surroundings {
  std::size_t first = 0;
  std::size_t last = 0;
  std::size_t filledColumns = 0;
  bool anyFractions = false;
  double largest = 0;
  double secondLargest = 0;

  explicit Surroundings(const Survey& survey) {
    for (std::size_t i = 0; i < survey.profiles.size(); ++i) {
      const Profile& profile = survey.profiles[i];
      if (profile.kind == Kind::empty) continue;
      if (filledColumns++ == 0) first = i;
      last = i;
      if (profile.numbers == 0) continue;
      anyFractions = anyFractions || !profile.whole;
      const double size = std::max(std::abs(profile.lowest), std::abs(profile.highest));
      secondLargest = std::max(secondLargest, std::min(largest, size));
      largest = std::max(largest, size);
    }
  }
};

/// A count must run for 10 rows at the table's edge, for 20 elsewhere, or for 3 beside fractions without a header.
bool countsRows(const Profile& profile, bool named, bool atEdge, const Surroundings& others) {
  const auto rows = static_cast<double>(profile.filled);
  const double span = profile.highest - profile.lowest + 1;
  // Beside the label, it may be the only feature, or one of the two that make a plot.
  if (others.filledColumns < (named || rows < 20 ? 4U : 3U)) return false;
  if (rows >= 20) {
    if (span == rows && (profile.rising || (atEdge && profile.lowest <= 1))) return true;
    return atEdge && profile.rising && span <= 3 * rows;
  }
  const bool counts = profile.rising && span == rows && profile.lowest <= 1;
  return counts && atEdge && rows >= (others.anyFractions && !named ? 3 : 10);
}

/// Serial numbers without a header: at the table's edge, and far larger than anything measured.
bool dwarfsOthers(const Profile& profile, const Surroundings& others) {
  return profile.filled >= 10 && others.filledColumns >= 3 && profile.highest >= 1e6 &&
         profile.highest == others.largest &&
         (others.largest >= 1000 * others.secondLargest || profile.lowest >= 0.9 * profile.highest);
}

}  // namespace

void markIdentifiers(Survey& survey) {
  if (survey.table.format == Format::libsvm) return;
  const Surroundings others(survey);
  for (std::size_t i = 0; i < survey.profiles.size(); ++i) {
    if (!survey.isOpen(i)) continue;
    const Profile& profile = survey.profiles[i];
    const std::string& name = survey.reading.columns[i].name;
    const bool atEdge = i == others.first || i == others.last;
    IdentifierHint hint = identifierHint(name);
    if (survey.table.hasHeader && name.empty() && atEdge) hint = IdentifierHint::possible;
    if (labelHint(name) != LabelHint::none) continue;

    const bool unique = isWholeAndUnique(profile);
    if ((hint == IdentifierHint::certain && profile.whole) ||
        (hint == IdentifierHint::possible && unique && (atEdge || (profile.rising && profile.filled >= 5)))) {
      survey.assign(i, Role::ignored, name.empty() ? Reason::rowNumbers : Reason::identifier);
    } else if (survey.table.onlyFeatures && !survey.table.hasHeader) {
      continue;
    } else if (unique && countsRows(profile, !name.empty() && hint == IdentifierHint::none, atEdge, others)) {
      survey.assign(i, Role::ignored, Reason::rowNumbers);
    } else if (unique && !survey.table.hasHeader && atEdge && dwarfsOthers(profile, others)) {
      survey.assign(i, Role::ignored, Reason::identifier);
    }
  }
}

}  // namespace perceptron::reading
