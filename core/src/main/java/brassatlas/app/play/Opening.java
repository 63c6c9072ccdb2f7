package brassatlas.app.play;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Verdict;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.OpeningWords;
import brassatlas.text.ReadingWords;
import brassatlas.text.ShellWords;
import java.util.function.Supplier;

/** How far the opening of a board has come. Its sentences are worded when they are drawn, in the language of then. */
public sealed interface Opening {
    /** The puzzle is being dealt, or else fetched or proved. */
    record Waiting(boolean dealing) implements Opening {
        public String message() {
            return dealing ? translated(OpeningWords.DEALING) : translated(OpeningWords.CHECKING);
        }
    }

    /** What keeps a board from opening. */
    enum Cause {
        NO_CHART,
        NO_DAILY,
        UNREADABLE,
        NOT_DEALT,
        NOT_LOADED
    }

    /** No board opens. */
    record Refused(Cause cause, Supplier<String> details) implements Opening {
        public String title() {
            return switch (cause) {
                case NO_CHART -> translated(OpeningWords.NO_CHART_TITLE);
                case NO_DAILY -> translated(OpeningWords.NO_DAILY_TITLE);
                case UNREADABLE -> translated(OpeningWords.UNREADABLE_TITLE);
                case NOT_DEALT -> translated(OpeningWords.NOT_DEALT_TITLE);
                case NOT_LOADED -> translated(ShellWords.NOT_LOADED_TITLE);
            };
        }

        public String reason() {
            return details.get();
        }

        /** Whether trying again may help. */
        public boolean mayPass() {
            return cause == Cause.NOT_DEALT || cause == Cause.NOT_LOADED;
        }
    }

    /** The puzzle has no single answer, which the workshop may mend. */
    record Unplayable(Puzzle puzzle, Verdict.Unplayable verdict) implements Opening {
        public String reason() {
            return ReadingWords.unplayable(verdict, puzzle);
        }
    }

    /** The puzzle is proved, and its board is open. */
    record Open(PlayPresenter play) implements Opening {}
}
