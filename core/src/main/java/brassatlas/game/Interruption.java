package brassatlas.game;

/** The first thing that made an attempt a resumed one. Saves hold these by place: only append. */
public enum Interruption {
    NONE,
    /** Read back from its save: after a reload, or in a second tab. */
    REOPENED,
    /** The player went to another screen. */
    LEFT,
    /** Another tab opened it while this one had it. */
    SECOND_TAB,
    IMPORTED,
    /** An earlier look at the chart, given up without a move, lasted more than ten seconds. */
    LOOKED,
    /** It was begun on paper, and its digits were copied in, so the clock has missed part of the solve. */
    COPIED
}
