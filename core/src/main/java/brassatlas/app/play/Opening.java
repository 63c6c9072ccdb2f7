package brassatlas.app.play;

import brassatlas.puzzle.Puzzle;

/** How far the opening of a board has come. */
public sealed interface Opening {
    /** The puzzle is being fetched, dealt or proved. */
    record Waiting(String message) implements Opening {}

    /** {@code mayPass} is true where trying again may help. */
    record Refused(String title, String reason, boolean mayPass) implements Opening {}

    /** The puzzle has no single answer, which the workshop may mend. */
    record Unplayable(Puzzle puzzle, String reason) implements Opening {}

    /** The puzzle is proved, and its live board has begun. */
    record Open(PlayPresenter play) implements Opening {}
}
