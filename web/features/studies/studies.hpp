#pragma once

#include <array>
#include <optional>

#include "web/app/page.hpp"
#include "web/features/studies/messages.hpp"
#include "web/features/studies/study_record.hpp"

namespace perceptron::web::studies {

/// The last study of each kind, and the mail with shell/studies/studies.ts, whose workers run one of them at a time.
class Studies : public Feature {
 public:
  struct Entry {
    StudyRecord record;
    /// Spent on it so far.
    double seconds = 0;
    std::optional<Text> refusal = std::nullopt;
  };

  explicit Studies(Page& page);

  /// Runs the study of a moment that has just opened, and stops one that no longer matches the page.
  bool work() override;

  /// The study of the part in view. Null unless it is of the present data and settings.
  [[nodiscard]] const Entry* current() const;
  /// Whether there is one of other data or settings.
  [[nodiscard]] bool outdated() const { return entryOf(part()).has_value() && current() == nullptr; }
  [[nodiscard]] bool running() const { return running_ == part(); }
  /// Nothing until it can be told.
  [[nodiscard]] std::optional<double> secondsLeft() const;

  /// Goes on from where the current study stopped.
  void start() { start(part()); }
  void stop();

  /// Shows one of these runs of the current study at its end, and the next of them if it is asked again. The setup
  /// that the study is about comes back with the Compare view, unless the user changes that run first.
  void open(Series series, const std::vector<std::uint64_t>& runs);

 private:
  /// Keeps the user's studies while a lesson runs its own. One that was running goes on when they come back.
  void setAside();
  /// Once the user's own app is back.
  void bringBack();
  void start(StudyKind part);
  [[nodiscard]] StudyKind part() const { return page_.app().display().study.part; }
  [[nodiscard]] const std::optional<Entry>& entryOf(StudyKind part) const {
    return entries_[part == StudyKind::repeat];
  }
  [[nodiscard]] std::optional<Entry>& entryOf(StudyKind part) { return entries_[part == StudyKind::repeat]; }
  [[nodiscard]] StudyTask wanted(StudyKind part) const;
  /// The entry that a message is about, or null if that has been stopped since.
  [[nodiscard]] Entry* addressee(std::uint32_t ticket);
  void takeOutcomes(const StudyOutcomes& outcomes);
  void endVisit();

  Page& page_;
  using Entries = std::array<std::optional<Entry>, 2>;
  Entries entries_;
  std::optional<StudyKind> running_;
  std::uint32_t ticket_ = 0;
  std::uint64_t openings_ = 0;
  /// While one of a study's runs is on screen.
  struct Visit {
    Moment home;
    Setup run;
  };
  std::optional<Visit> visit_;
  /// The run that was opened last, and the first of those that it was among.
  struct Opened {
    Series series;
    std::uint64_t first = 0;
    std::uint64_t run = 0;
  };
  std::optional<Opened> opened_;
  struct Aside {
    Entries entries;
    std::optional<StudyKind> running;
    std::uint64_t openings = 0;
    std::optional<Visit> visit;
  };
  std::optional<Aside> aside_;
  /// The first and the latest news since the start. The pace is taken between them, which leaves out starting up.
  struct News {
    double seconds = 0;
    double progress = 0;
  };
  News first_;
  News latest_;
};

}  // namespace perceptron::web::studies
