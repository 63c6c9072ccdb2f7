package brassatlas.proof;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Line;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The reason that one step gives. */
public sealed interface Argument {
    /** A line has every value but one. */
    record LastInLine(Line line, int value) implements Argument {}

    /** The row and column of a cell already have these values. */
    record Seen(List<Sighting> sightings) implements Argument {}

    /**
     * A value has one place in a line, or none, once the clues that cannot use it are passed over.
     *
     * @param bySight whether it stands in a line that crosses each other empty cell
     */
    record OnlyPlace(Line line, int value, List<Clue> passedOver, boolean bySight, int places) implements Argument {}

    /** Cells of a line that have only these values (naked), or that are their only places (hidden). */
    record TightSet(Line line, List<Integer> values, boolean naked, int cells) implements Argument {}

    /** A value's places in some lines all lie in the crossing ones. */
    record Crossing(int value, List<Line> lines, List<Line> crossing) implements Argument {}

    /** The ways left to fill a cage or one diagonal of a seal; of the rest, where known digits are left out. */
    record Ways(Clue clue, boolean ofRest, List<Way> ways, Limit limit) implements Argument {}

    /** What some clues allow by themselves: each is a {@link Parity} or its {@link Ways}. */
    record Pencil(List<Argument> clues) implements Argument {}

    /** None of a clue's ways fits any more. They are listed where they are few. */
    record NoWay(Clue clue, List<Way> ways) implements Argument {}

    /** A seal takes only even values, or only odd ones. */
    record Parity(Clue clue) implements Argument {}

    /** A clue's other cells are known, and leave these values to the last. */
    record LastCell(Clue clue, List<Integer> held, List<Integer> left) implements Argument {}

    /** One of a pair of cells has these candidates, which leave those values to the other. */
    record Partner(Clue clue, List<Integer> theirs, List<Integer> left) implements Argument {}

    /** These values would need partners that the other cell of the pair cannot be, or that do not exist. */
    record NoPartner(Clue clue, List<Integer> values, List<Integer> partners) implements Argument {}

    /** These values do not divide what a cage has left to make. */
    record NoFactor(Clue clue, List<Integer> values, long product) implements Argument {}

    /** A cage's other cells add up to at least this amount, or at most. */
    record Bound(Clue clue, int amount, boolean atLeast) implements Argument {}

    /** A value in one cell leaves its cage so many ways, of which none fits. They are listed where they are few. */
    record Leftover(Clue clue, int value, List<Way> ways, int count) implements Argument {}

    /** However a clue is filled, it puts these values in a line. Its ways are listed where they are few. */
    record Claim(
            Clue clue,
            Line line,
            List<Integer> values,
            @Nullable Ways ways) implements Argument {}

    /** A line can get these values only from one clue, which leaves it these ways. */
    record OnlySource(Clue clue, Line line, List<Integer> values, List<Way> ways) implements Argument {}

    /** The other diagonal of a seal needs one of these ways, and the diagonals share no value. */
    record Diagonals(Clue clue, List<Way> theirs) implements Argument {}

    /**
     * Values in some cells of a clue would leave a neighbour none of its ways.
     *
     * @param theirs the neighbour's ways, where they are few
     * @param blocking the clue's ways with those values, where they are few
     */
    record Neighbours(
            Clue clue, Clue other, @Nullable Ways theirs, List<Way> blocking, List<Integer> cells, List<Integer> values)
            implements Argument {}

    /**
     * Lines have a known sum or product; the step's sum shows its parts.
     *
     * @param total of all the lines for a sum, and of each for a product
     * @param overshoots whether the sum finds a cell beyond the lines, as what their cages make over the total
     * @param aside a clue whose ways explain its part, or that the result narrows
     * @param share what the result leaves to several cells, where no aside says it
     */
    record Total(
            List<Line> lines,
            boolean product,
            long total,
            boolean overshoots,
            @Nullable Aside aside,
            @Nullable Share share)
            implements Argument {}

    /**
     * What a total leaves to a clue's cells within its lines.
     *
     * @param narrowed whether the sum has other results too, which those cells cannot make
     * @param ways of those cells alone, where they are few
     */
    record Share(Term amount, boolean narrowed, List<Way> ways) {}

    /** A clue's ways, as a part of a total or as what the total leaves it. */
    record Aside(Clue clue, List<Way> ways, boolean result) {}

    /** Lines hold a prime factor so many times, of which the other parts take at least, or at most, so many. */
    record Factors(List<Line> lines, int prime, int count, int taken, boolean atLeast) implements Argument {}

    /** A trial begins. */
    record Suppose(int cell, int value) implements Argument {}

    /** Within a trial, the digits so far leave each of these cells one value, in turn. */
    record Forced(List<Integer> cells, List<Integer> values) implements Argument {}

    /** A trial has met its dead end. */
    record Refuted(int cell, int value) implements Argument {}
}
