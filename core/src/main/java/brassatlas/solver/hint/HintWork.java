package brassatlas.solver.hint;

/** Counts the work of one hint, in candidates looked at, so that the same board gets the same hint on every device. */
final class HintWork {
    /** Past this, a search takes the first digit that it finds and stops weighing premises. */
    private static final int CAREFUL = 12_000_000;

    /** Past this, the first trial that fails is taken, and only one chain is edited. */
    private static final int RIVALS = 17_000_000;

    /** Past this, no technique is thought to find anything. */
    private static final int ALL = 1_000_000_000;

    private int spent;
    private int[] scratch = {};

    /** At least this much room for a list that is about to be copied. Every caller gets the same array. */
    int[] scratch(int length) {
        scratch = scratch.length < length ? new int[length] : scratch;
        return scratch;
    }

    void restart() {
        spent = 0;
    }

    void spend(int amount) {
        spent = Math.min(ALL, spent + amount);
    }

    boolean allowsCare() {
        return spent < CAREFUL;
    }

    boolean allowsRivals() {
        return spent < RIVALS;
    }

    boolean isExhausted() {
        return spent == ALL;
    }
}
