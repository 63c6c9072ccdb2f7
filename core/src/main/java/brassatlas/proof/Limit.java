package brassatlas.proof;

import java.util.List;

/** What holds a clue to its ways, or decides where their values go. */
public sealed interface Limit {
    /** The clue alone does. */
    record None() implements Limit {}

    /** A value that the clue repeats cannot share a line with itself. */
    record Repeat() implements Limit {}

    /** Its lines already have some values, which rule out other ways or only decide places. */
    record Lines(List<Sighting> sightings, boolean rulesOutWays) implements Limit {}

    /** None of its open cells can be these values. */
    record Without(List<Integer> values) implements Limit {}

    /** One of its cells can only be these values. */
    record OneCell(int cell, List<Integer> values) implements Limit {}

    /** Only one of its cells can take a value that it needs. */
    record OnePlace(int value) implements Limit {}

    /** These values are ruled out of some of its cells, as drawn. */
    record Struck(List<Integer> values, boolean rulesOutWays) implements Limit {}
}
