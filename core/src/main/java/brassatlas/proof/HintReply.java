package brassatlas.proof;

/** A {@link Hint}, or why there is none. */
public sealed interface HintReply permits Hint, HintReply.NoHint {
    /** Neither reason gives a digit or a cell away. */
    enum NoHint implements HintReply {
        /** Some entry differs from the answer. */
        WRONG_ENTRY,
        /** No technique finds a digit within its budget, or no cell is empty. */
        STALLED
    }
}
