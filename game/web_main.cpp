#include "game/app/run_game.hpp"
#include "game/screens/router.hpp"

// A page has no command line. Its link arrives as pasted text, once the game is running.
int main() {
    run_game(catmaze::Launch{}, catmaze::route);
}
