#include "web/features/studies/study_task.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/studies/problems.hpp"
#include "web/app/variant.hpp"
#include "web/features/studies/sweep.hpp"

namespace perceptron::web {

namespace {

StudyTask curvesTask(const Setup& setup, const StudyChoices& choices) {
  std::vector<Settings> learners;
  Settings base = curveBase(setup.settings);
  assign(base, "initial", nullptr);
  for (const std::string& variant : choices.learners) {
    // Only a learner that cannot do without the present starting weights inherits them.
    const Settings inheriting = applied(curveBase(setup.settings), variant);
    learners.push_back(ruleOf(inheriting).onlyBias ? inheriting : applied(base, variant));
  }
  return {setup.data, nullptr, learningCurves(learners, choices.testShares, choices.rounds, setup.settings.splitSeed)};
}

StudyTask experimentTask(const Setup& setup, const StudyChoices& choices) {
  Settings present = setup.settings;
  present.seed = choices.firstSeed;
  // Rows that were clicked belong to the one run on screen.
  present.visits.clear();
  StudyPlan plan{.learners = {present},
                 .swept = choices.sweep,
                 .runs = choices.runs,
                 .vary = *choices.vary,
                 .analyse = choices.measure == Measure::separable};
  for (const std::string& variant : choices.versus) plan.learners.push_back(applied(present, variant));
  if (choices.plot == StudyPlot::paths) plan.along = choices.measure;
  if (plan.swept.empty()) return {setup.data, setup.test, plan};
  const Setting swept = sweptOption(plan.swept, *setup.data);
  for (const double value : expanded(choices.values, swept.kind == SettingKind::whole)) plan.values.emplace_back(value);
  // No learner keeps a value that it does not train with, so that no legend or file names one.
  if (!isKnob(plan.swept)) {
    for (Settings& learner : plan.learners) swept.put(learner, swept.get({}));
  }
  return {setup.data, setup.test, plan};
}

}  // namespace

bool canVary(Vary vary, const Setup& setup) {
  return (vary != Vary::data || setup.data->generated) && (vary != Vary::split || !setup.test);
}

bool hasOnePlane(const Settings& settings, const Dataset& data) {
  return (settings.classes.empty() ? data.labels.classes : settings.classes).size() == 2 && !isCurved(settings);
}

StudyChoices inForce(StudyChoices choices, const Setup& setup) {
  if (choices.part == StudyKind::curves) {
    choices.plot = StudyPlot::mean;
    choices.measure = Measure::testError;
    return choices;
  }
  choices.vary = choices.vary.value_or(Vary::data);
  if (!canVary(*choices.vary, setup)) choices.vary = Vary::order;
  if (isKnob(choices.sweep) && !std::ranges::contains(sweepable(setup), choices.sweep, &Setting::name))
    choices.sweep.clear();
  if (choices.sweep.empty()) {
    if (choices.plot != StudyPlot::paths || !hasPath(choices.measure)) choices.plot = StudyPlot::histogram;
    return choices;
  }
  if (choices.plot != StudyPlot::median) choices.plot = StudyPlot::mean;
  if (choices.values.empty()) choices.values = usualValues(sweptOption(choices.sweep, *setup.data));
  return choices;
}

StudyTask taskOf(const Setup& setup, const StudyChoices& choices) {
  return choices.part == StudyKind::curves ? curvesTask(setup, choices)
                                           : experimentTask(setup, inForce(choices, setup));
}

Setup setupOfJob(Setup setup, const StudyTask& task, StudyPlan::Job job) {
  const ProblemPtr problem = StudyProblems(task.data, task.plan, task.test).of(job);
  setup.settings = task.plan.settingsOf(job);
  if (task.plan.vary != Vary::folds && task.plan.vary != Vary::rounds) {
    if (!task.data->generated) return setup;
    setup.recipe = task.plan.recipeOf(job, *task.data->generated);
    setup.data = builtInDataset(task.data->generated->name, setup.recipe);
    return setup;
  }
  setup.data = someRows(problem->given(Part::training), problem->rows(Part::training), problem->classes());
  setup.test = someRows(problem->given(Part::test), problem->rows(Part::test));
  const std::string name =
      setup.name + (task.plan.vary == Vary::folds ? "-fold-" : "-split-") + std::to_string(job.run + 1);
  setup.name = name + "-train";
  setup.testName = name + "-test";
  setup.settings.testShare = 0;
  if (setup.origin == Origin::builtIn) setup.origin = Origin::drawn;
  setup.recipe = {};
  // New data, so that it never takes the place of the user's own in the autosave.
  setup.identity = {};
  return setup;
}

std::optional<Text> flawOf(const StudyTask& task, Measure measure) {
  const StudyPlan& plan = task.plan;
  const Settings& first = plan.learners.front();
  const bool splits = first.testShare > 0 || plan.swept == "testShare";
  const bool draws = first.testSize || plan.swept == "testSize";
  if (plan.vary == Vary::split && (!splits || draws))
    return msg("No rows are held out, so no run has a new split. Give the data a test share.");
  if (measure == Measure::testError && !splits && !draws && !task.test && plan.vary != Vary::folds)
    return msg("No rows are held out. Give the data a test share or a test file.");
  const auto flat = [&](const Settings& learner) { return hasOnePlane(learner, *task.data); };
  if ((measure == Measure::bias || measure == Measure::norm) && std::ranges::none_of(plan.learners, flat))
    return msg("This measure needs two classes and a flat boundary. Choose two classes, or another measure.");
  const bool chance =
      std::ranges::any_of(plan.learners, [](const Settings& learner) { return applies(setting("seed"), learner); });
  if (plan.vary == Vary::order && plan.runs > 1 && !chance)
    return msg("This order of rows has no chance in it, so every seed gives the same run.");
  return std::nullopt;
}

std::optional<Text> sweptAside(const Setup& setup, const StudyChoices& choices) {
  if (choices.part != StudyKind::repeat || choices.sweep.empty() || isKnob(choices.sweep)) return std::nullopt;
  const Setting& swept = setting(choices.sweep);
  for (const std::string& variant : choices.versus) {
    const Settings learner = applied(setup.settings, variant);
    if (const Json own = swept.get(learner); own.is_number() && own != swept.get(setup.settings))
      return msg(R"(The sweep sets "{0}" for every learner, so {1} does not use its own value of {2}.)", swept.label,
                 ruleOf(learner).label, own.get<double>());
  }
  return std::nullopt;
}

std::optional<double> coverShare(const StudyTask& task, std::size_t value) {
  const StudyPlan& plan = task.plan;
  if (plan.vary != Vary::data || plan.learners.size() > 1 || task.data->generated->name != "target")
    return std::nullopt;
  if (!plan.swept.empty() && !isKnob(plan.swept)) return std::nullopt;
  const Recipe recipe = plan.recipeOf({.value = value}, *task.data->generated);
  const Settings& settings = plan.learners.front();
  const bool bias = settings.fitBias && settings.x0 > 0;
  if (recipe.noise != 0.5 || (settings.testShare > 0 && !settings.testSize) || settings.polynomial > 1 ||
      !settings.hidden.empty() || !settings.features.empty() ||
      (!bias && (settings.scale != Scale::none || hasInitial(settings))))
    return std::nullopt;
  // The chance of fewer than d heads in N − 1 tosses, by logarithms since the terms overflow.
  const double tosses = *recipe.size - 1;
  const auto terms =
      static_cast<int>(std::clamp(*recipe.dimension + (bias ? 1 : 0), 0.0, std::min(tosses + 1, 2000.0)));
  double logTerm = -tosses * std::log(2);
  double share = 0;
  for (int heads = 0; heads < terms; ++heads) {
    share += std::exp(logTerm);
    logTerm += std::log((tosses - heads) / (heads + 1));
  }
  return std::min(share, 1.0);
}

}  // namespace perceptron::web
