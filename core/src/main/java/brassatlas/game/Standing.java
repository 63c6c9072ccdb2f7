package brassatlas.game;

/** What an attempt can earn, or has earned once it is finished. */
public enum Standing {
    /** Outside the atlas there are no records. */
    UNRANKED,
    /** A first attempt, unassisted and uninterrupted: a time, and a claim if it beats the fastest known. */
    CAN_CLAIM,
    /** A time but no claim, because of an {@link Interruption}. */
    RESUMED,
    /** A time but no claim, because the chart was finished with assistance before. */
    LATER_ATTEMPT,
    /** Marks the chart finished, without a time. */
    ASSISTED,
    /** The chart has its time already. Nothing is saved. */
    PRACTICE;

    /** The standing of an attempt that is not practice. */
    public static Standing of(Origin origin, Attempt attempt) {
        if (!(origin instanceof Origin.Chart)) {
            return UNRANKED;
        }
        if (attempt.assisted()) {
            return ASSISTED;
        }
        if (attempt.round() > 0) {
            return LATER_ATTEMPT;
        }
        return attempt.interruption() == Interruption.NONE ? CAN_CLAIM : RESUMED;
    }
}
