package brassatlas.game;

/**
 * A point of a solve that is worth a second look.
 *
 * @param step how many steps had been taken
 * @param millis how long a pause lasted
 * @param cell whose entry ended the pause, or was wrong
 * @param digit that entry
 * @param board as the player saw it just before the entry, or before keeping it
 */
public record Moment(Kind kind, int step, int millis, int cell, int digit, Board board) {
    /** Why it is worth one. */
    public enum Kind {
        /** One of the longest stretches between two entries. */
        PAUSE,
        MISTAKE
    }
}
