#pragma once

#include "web/features/sharing/views/sharing.hpp"

// What the files of this folder ask of each other.
namespace perceptron::web::sharing {

void shareDialog(Page& page);
void earlierWorkDialog(Page& page);
void exportDialogs(Page& page);

/// For a file's name: the data's name without its extension, and then `what`.
[[nodiscard]] std::string fileStem(const Setup& setup, const char* what);
/// Asks the shell for a saved file or a demo.
void savePlayground(Page& page, bool asDemo);

}  // namespace perceptron::web::sharing
