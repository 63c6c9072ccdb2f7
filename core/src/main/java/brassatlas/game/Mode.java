package brassatlas.game;

/** What a wrong entry costs. */
public enum Mode {
    RELAXED,
    /** Wrong entries are marked at once and counted. */
    CHALLENGE,
    /** Relaxed, after a lost challenge. */
    CARRIED_ON;

    /** The mistake that loses a challenge. */
    public static final int MISTAKE_LIMIT = 3;
}
