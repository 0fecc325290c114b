#pragma once

#include "game/app/screen.hpp"

namespace catmaze {

/// Asks who each doubtful player of the file is, and then whether to import it.
Transition start_import(AppServices& app, const go::Import& file);

}  // namespace catmaze
