package brassatlas.game;

/** Something that happens on a board and goes into its log. */
public sealed interface Event permits Move, Crossing, Event.Mark {
    /** Whether it is a step of Undo, or travels along them. A hint and a crossing are neither. */
    default boolean isStep() {
        return this != Mark.HINT && !(this instanceof Crossing);
    }

    /** The events that need no detail. */
    enum Mark implements Event {
        UNDO,
        REDO,
        /** Entries are tentative from here on. */
        SUPPOSE,
        KEEP,
        /** Returns to the board as it was before the supposition. */
        DROP,
        /** Empties the board, crossings included, and ends its supposition. */
        RESTART,
        /** A hint was shown. */
        HINT
    }

    /** An event, and the attempt's clock when it happened. */
    record Timed(int millis, Event event) {
        /** The time of an event that was saved before logs had times. */
        public static final int UNKNOWN = -1;
    }
}
