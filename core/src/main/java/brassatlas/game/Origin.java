package brassatlas.game;

import brassatlas.puzzle.Game;

/** Where a board came from. The same puzzle has a separate save for each origin. */
public sealed interface Origin {
    Origin PLAIN = new Plain();

    /** The name in saves and file names. */
    String id();

    /** Dealt, shared, typed or made in the workshop. */
    record Plain() implements Origin {
        @Override
        public String id() {
            return "plain";
        }
    }

    /** A chart of the atlas, numbered from 1. */
    record Chart(int number) implements Origin {
        @Override
        public String id() {
            return "chart-" + number;
        }
    }

    /** A board begun as a date's publication. */
    record Daily(DailySeries series, Day day) implements Origin {
        public Game game() {
            return series.game();
        }

        @Override
        public String id() {
            return series.id() + "-" + day;
        }
    }
}
