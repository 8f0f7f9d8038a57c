#pragma once

#include "web/figures/view.hpp"

namespace perceptron::web::views {

void showMistakes(Page& page, Rect area);
[[nodiscard]] std::vector<Picture> mistakesPictures(const App& app);

inline constexpr View mistakes{.name = mistakesView,
                               .title = Phrase("Mistakes"),
                               .draw = showMistakes,
                               .pictures = mistakesPictures,
                               // The plot rings the few wrong points of a plane. Rows from a file are wanted by number.
                               .addsTo = [](const Session& session) {
                                 const Problem& problem = session.problem();
                                 const Dataset& data = problem.given(Part::training);
                                 return data.source || data.features.size() > 2 || problem.modelCount() > 1 ||
                                        !problem.rows(Part::test).empty();
                               }};

}  // namespace perceptron::web::views
