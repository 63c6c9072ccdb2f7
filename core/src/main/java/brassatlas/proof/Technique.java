package brassatlas.proof;

import brassatlas.puzzle.Level;

/** The ways of deducing, from the easiest. */
public enum Technique {
    ONLY_CANDIDATE(Level.EASY),
    ONLY_PLACE(Level.EASY),
    ORIGINAL_COMBINATIONS(Level.EASY),
    CURRENT_COMBINATIONS(Level.MEDIUM),
    LINE_ARRANGEMENTS(Level.HARD),
    CLUE_CLAIMS_DIGIT(Level.EXPERT),
    LINE_CLAIMS_DIGIT(Level.EXPERT),
    LINE_SUM(Level.EXPERT),
    LINE_PRODUCT(Level.EXPERT),
    CROSSING_LINES(Level.EXPERT),
    CLUE_PAIR(Level.EXPERT),
    TRIAL(Level.MASTER);

    private final Level level;

    Technique(Level level) {
        this.level = level;
    }

    /** The first level whose repertoire holds this technique. */
    public Level level() {
        return level;
    }
}
