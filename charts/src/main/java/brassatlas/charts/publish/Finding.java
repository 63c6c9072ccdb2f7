package brassatlas.charts.publish;

import brassatlas.proof.Verdict;

/** The result of proving one published puzzle, which has a name such as {@code atlas/17}. */
public sealed interface Finding {
    String name();

    /** Both proofs gave this one answer. */
    record Sound(String name, Verdict.Proved proved) implements Finding {}

    /** The reason is a sentence. */
    record Unsound(String name, String reason) implements Finding {}
}
