package brassatlas.proof;

import java.util.List;

/** What follows from an argument. */
public sealed interface Outcome {
    /** The argument has said it already. */
    record Said() implements Outcome {}

    /** A cell has its digit. */
    sealed interface Decided extends Outcome {
        int cell();

        int value();
    }

    /**
     * A cell is left one value.
     *
     * @param sightings rule out values that the argument leaves it
     * @param gone the other values that the argument leaves it, which the step's facts rule out
     */
    record Digit(int cell, int value, List<Sighting> sightings, List<Integer> gone) implements Decided {}

    /** A cell loses these values, and so has one left, given what is {@code seen} in its lines and the step's facts. */
    record Leaves(int cell, List<Integer> lost, boolean seen, int value) implements Decided {}

    /** Each of the cells is one of these values. */
    record Keep(List<Integer> cells, List<Integer> values) implements Outcome {}

    /** None of the cells is any of these values. */
    record Lose(List<Integer> cells, List<Integer> values) implements Outcome {}

    /** The cells lose different candidates, which are these in all. */
    record Struck(List<Integer> cells, List<Integer> values) implements Outcome {}

    /** Within a trial, a cell has no candidate left; it may be that the argument leaves it values that it has lost. */
    record DeadEnd(int cell, List<Integer> gone) implements Outcome {}
}
