package brassatlas.proof;

import java.util.List;

/**
 * One number of a sum, with the sign before it.
 *
 * @param amounts one number, or each that is possible
 * @param cells those that it stands for; none for a total or a target
 */
public record Term(Sign sign, Role role, Shape shape, List<Long> amounts, List<Integer> cells) {
    /** How a term joins those before it. */
    public enum Sign {
        NONE,
        PLUS,
        MINUS,
        TIMES,
        OVER,
        EQUALS
    }

    /** What a term is to its sum. */
    public enum Role {
        TOTAL,
        PART,
        RESULT
    }

    /** What is known of a term's amount. */
    public enum Shape {
        ONE_OF,
        /** The amounts are the digits that add up to it. */
        SUM_OF,
        AT_LEAST,
        AT_MOST,
        ODD,
        EVEN
    }

    public static Term of(Sign sign, Role role, long amount, List<Integer> cells) {
        return new Term(sign, role, Shape.ONE_OF, List.of(amount), cells);
    }
}
