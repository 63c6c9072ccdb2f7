package brassatlas.proof;

/** What came of dealing a puzzle. */
public sealed interface Deal {
    /** A new puzzle of exactly the kind asked for, with its deduction checked. */
    record Dealt(Verdict.Proved proved) implements Deal {}

    /** Why there is no puzzle. An easier one is never dealt instead. */
    enum Unmet implements Deal {
        /** The recipe is one that {@code Recipe.isDealable} rules out. */
        NOT_OFFERED,
        /** The work budget ran out first. Another seed may do better. */
        NOT_FOUND
    }
}
