#pragma once

#include <map>
#include <optional>

#include "web/app/page.hpp"
#include "web/features/studies/study_record.hpp"

namespace perceptron::web::studies {

/// The last study of each kind, and the mail with shell/studies/studies.ts, whose workers run one of them at a time.
class Studies : public Feature {
 public:
  explicit Studies(Page& page);

  /// Runs the study of a moment that has just opened, and stops one that no longer matches the page.
  bool work() override;

  /// The study of the part in view. Null unless it is of the present data and settings.
  [[nodiscard]] const StudyRecord* current() const { return holds(part()) ? &shelf_.records.at(part()) : nullptr; }
  /// Whether there is one of other data or settings.
  [[nodiscard]] bool outdated() const { return shelf_.records.contains(part()) && !holds(part()); }
  [[nodiscard]] bool running() const { return shelf_.running == part(); }

  /// Goes on from where the current study stopped.
  void start() { start(part()); }
  void stop();

  /// Shows one of these runs of the current study at its end, and the next of them if it is asked again. The setup
  /// that the study is about comes back with the Compare view, unless the user changes that run first.
  void open(Series series, const std::vector<std::uint64_t>& runs);

 private:
  /// While one of a study's runs is on screen.
  struct Visit {
    Moment home;
    Setup run;
  };
  /// All that is set aside for the user while a lesson runs studies of its own.
  struct Shelf {
    std::map<StudyKind, StudyRecord> records;
    std::optional<StudyKind> running;
    std::uint64_t openings = 0;
    std::optional<Visit> visit;
  };

  /// As a lesson starts or ends. A study that it interrupted then goes on.
  void changeShelf();
  void start(StudyKind part);
  [[nodiscard]] StudyKind part() const { return page_.app().display().study.part; }
  [[nodiscard]] StudyTask wanted(StudyKind part) const;
  /// Whether there is a record of this kind for the present data and settings.
  [[nodiscard]] bool holds(StudyKind part) const;
  void endVisit();

  Page& page_;
  Shelf shelf_;
  std::optional<Shelf> aside_;
  /// The series and the first of the runs that were asked for last, and how often again since.
  std::optional<std::pair<Series, std::uint64_t>> asked_;
  std::size_t askedAgain_ = 0;
};

}  // namespace perceptron::web::studies
