package brassatlas.app;

import static brassatlas.text.Message.translated;

import brassatlas.game.DailySeries;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.store.Daily;
import brassatlas.text.AtlasWords;
import brassatlas.text.DailyWords;
import brassatlas.text.FinishWords;
import brassatlas.text.PathWords;
import brassatlas.text.PuzzleWords;

/** An answer to "what next?": where it leads, and its words. */
public sealed interface Next {
    Route route();

    String title();

    /** Goes under the title. */
    String line();

    /** For a button that stands alone. */
    String label();

    /** A part of a stop on the path. */
    sealed interface Step extends Next {
        Stop stop();

        @Override
        default String title() {
            return stop().name();
        }
    }

    record Lesson(Stop stop) implements Step {
        @Override
        public Route route() {
            return Stop.path(stop.game()).indexOf(stop) == 0
                    ? Route.firstGame(stop.game())
                    : Place.LEARN.route(stop.id() + "/" + stop.game().id());
        }

        @Override
        public String line() {
            return translated(PathWords.LESSON);
        }

        @Override
        public String label() {
            return PathWords.learn(title());
        }
    }

    record Drills(Stop stop) implements Step {
        @Override
        public Route route() {
            return Place.LEARN.route(stop.id() + "/" + stop.game().id() + "/drills");
        }

        @Override
        public String line() {
            return translated(PathWords.DRILLS);
        }

        @Override
        public String label() {
            return PathWords.practise(title());
        }
    }

    record PathBoard(Stop stop, String code) implements Step {
        @Override
        public Route route() {
            return Place.PLAY.route(code);
        }

        @Override
        public String line() {
            return PathWords.board(
                    stop.boards().indexOf(code) + 1, stop.boards().size());
        }

        @Override
        public String label() {
            return translated(stop.boards().indexOf(code) == 0 ? PathWords.FIRST_BOARD : PathWords.NEXT_BOARD);
        }
    }

    /** {@code finished} counts the charts that are. */
    record AtlasChart(int number, int finished) implements Next {
        @Override
        public Route route() {
            return Route.chart(number);
        }

        @Override
        public String title() {
            return AtlasWords.chart(number);
        }

        @Override
        public String line() {
            return AtlasWords.finished(finished);
        }

        @Override
        public String label() {
            return translated(FinishWords.NEXT_CHART);
        }
    }

    record TodaysDaily(DailySeries series, Daily daily) implements Next {
        @Override
        public Route route() {
            return Route.daily(series, daily.day());
        }

        @Override
        public String title() {
            return DailyWords.title(series);
        }

        @Override
        public String line() {
            return PuzzleWords.sizeAndLevel(daily.puzzle().size(), daily.level());
        }

        @Override
        public String label() {
            return FinishWords.next(series);
        }
    }

    /** A board to deal: of the kind played last, or one step up from it. */
    record Fresh(Game game, int size, Level level, boolean isStepUp) implements Next {
        @Override
        public Route route() {
            return Place.NEW.route(game.id() + "/" + size + "/" + level.id());
        }

        @Override
        public String title() {
            return PuzzleWords.sizeAndLevel(size, level);
        }

        @Override
        public String line() {
            return translated(isStepUp ? PathWords.STEP_UP : PathWords.NEW_BOARD);
        }

        @Override
        public String label() {
            return isStepUp ? PathWords.tryKind(title()) : translated(FinishWords.ANOTHER);
        }
    }
}
