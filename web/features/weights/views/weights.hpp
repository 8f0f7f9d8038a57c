#pragma once

#include "web/figures/view.hpp"

namespace perceptron::web::views {

void showWeights(Page& page, Rect area);
[[nodiscard]] std::vector<Picture> weightsPictures(const App& app);

inline constexpr View weights{.name = "weights",
                              .title = Phrase("Weights"),
                              .draw = showWeights,
                              .pictures = weightsPictures,
                              .addsTo = [](const Session& session) {
                                const Problem& problem = session.problem();
                                return problem.terms().size() > 2 || problem.modelCount() > 1 ||
                                       session.now().form(Weights::answer).ownInputs;
                              }};

}  // namespace perceptron::web::views
