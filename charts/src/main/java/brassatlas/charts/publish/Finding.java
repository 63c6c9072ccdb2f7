package brassatlas.charts.publish;

import brassatlas.proof.Verdict;

/** What came of proving one publication, which is named as in {@code atlas/17}. */
public sealed interface Finding {
    String name();

    /** Both proofs gave this one answer. */
    record Sound(String name, Verdict.Proved proved) implements Finding {}

    /** The reason is a sentence. */
    record Unsound(String name, String reason) implements Finding {}
}
