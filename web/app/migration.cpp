#include "web/app/migration.hpp"

#include <string>

#include "web/app/variant.hpp"

namespace perceptron::web {

namespace {

bool wouldFitRate(const Settings& settings) { return !withUsualRate(settings).rate; }

void keepRateOfOne(std::string& variant, const Settings& base) {
  if (!variant.empty() && wouldFitRate(applied(base, variant)) && !variant.contains("rate")) variant += ",rate:1";
}

}  // namespace

void migrateToVersion3(Moment& moment) {
  Settings& present = moment.setup.settings;
  if (wouldFitRate(present)) present.rate = 1;
  StudyChoices& study = moment.display.study;
  keepRateOfOne(study.rival, present);
  for (std::string& variant : study.learners) keepRateOfOne(variant, curveBase(present));
  if (study.sweep == "rate") return;
  for (std::string& variant : study.versus) keepRateOfOne(variant, present);
}

}  // namespace perceptron::web
