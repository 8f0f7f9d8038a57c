#pragma once

#include <optional>

#include "perceptron/studies/plan.hpp"
#include "web/app/moment.hpp"

namespace perceptron::web {

/// More histograms than six would not fit one above another.
inline constexpr std::size_t mostVersus = 5;

[[nodiscard]] bool canVary(Vary vary, const Setup& setup);
/// Whether a run answers with one plane, which has a bias and a length.
[[nodiscard]] bool hasOnePlane(const Settings& settings, const Dataset& data);

/// The choices as they act on a setup, and as the page shows them: `vary` and `values` are filled in, and what the
/// setup cannot serve, such as new data for a file, gives way to what it can.
[[nodiscard]] StudyChoices inForce(StudyChoices choices, const Setup& setup);

/// Everything that decides a study's results. They are current only while this is what the page is set to.
struct StudyTask {
  DatasetPtr data;
  DatasetPtr test;
  StudyPlan plan;

  bool operator==(const StudyTask&) const = default;
};

/// For the experiment or the learning curves, by `choices.part`.
[[nodiscard]] StudyTask taskOf(const Setup& setup, const StudyChoices& choices);

/// The setup whose one run is this job. A fold or a round becomes a training set and a test set of its own.
[[nodiscard]] Setup setupOfJob(Setup setup, const StudyTask& task, StudyPlan::Job job);

/// Why the task cannot answer what it is asked, if it cannot.
[[nodiscard]] std::optional<Text> flawOf(const StudyTask& task, Measure measure);

/// Says so if the sweep takes the place of a value that an added learner was given.
[[nodiscard]] std::optional<Text> sweptAside(const Setup& setup, const StudyChoices& choices);

/// Cover's C(N, d) / 2^N: the chance that a plane separates N points with random labels. Nothing unless those are the
/// rows that the task trains on at this value.
[[nodiscard]] std::optional<double> coverShare(const StudyTask& task, std::size_t value);

}  // namespace perceptron::web
