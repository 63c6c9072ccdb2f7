package brassatlas.proof;

/** The plain statement of one technique, for the {@link Checker}. */
interface Check {
    /** Marks in {@code replay} all that the step's technique and subject rule out. */
    void strike(Step step, Replay replay);
}
