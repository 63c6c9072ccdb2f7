package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Term;
import brassatlas.proof.Way;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Values;
import java.util.List;

/** A hint's numbers and sums. They stand as sums in every language. */
public final class SumWords {
    /** A longer list of amounts is cut short. */
    public static final int MAX_AMOUNTS = 4;

    private static final int MAX_BADGE = 7;

    private SumWords() {}

    public static String sign(Term term) {
        return switch (term.sign()) {
            case NONE -> "";
            case PLUS -> "+";
            case MINUS -> "−";
            case TIMES -> "×";
            case OVER -> "÷";
            case EQUALS -> term.shape() == Term.Shape.AT_LEAST ? "≥" : term.shape() == Term.Shape.AT_MOST ? "≤" : "=";
        };
    }

    /** A term as it stands in its sum. */
    public static String term(Term term) {
        if (term.sign() == Term.Sign.EQUALS && term.amounts().size() == 1) {
            return number(term.amounts().get(0));
        }
        boolean alone = term.sign() == Term.Sign.NONE || term.sign() == Term.Sign.EQUALS;
        boolean compound = term.amounts().size() > 1
                || (!term.amounts().isEmpty() && term.amounts().get(0) < 0);
        return alone || !compound ? amount(term) : "(" + amount(term) + ")";
    }

    /** A term as it stands on the board. */
    public static String badge(Term term) {
        if (term.role() == Term.Role.RESULT) {
            return term.cells().size() == 1 ? "" : "?";
        }
        return amount(term).length() <= MAX_BADGE ? amount(term) : "";
    }

    /** Such as "2, 3 and 5". */
    static String allOf(List<Integer> values) {
        return Message.allOf(numbers(values));
    }

    /** Such as "2, 3 or 5". */
    static String oneOf(List<Integer> values) {
        return Message.oneOf(numbers(values));
    }

    public static String number(long number) {
        return number < 0 ? "−" + -number : String.valueOf(number);
    }

    /** Such as "2×6 or 3×4". One way of two digits is just those digits. */
    static String ways(List<Way> ways) {
        if (ways.size() == 1 && ways.get(0).values().size() <= 2) {
            List<Integer> values = Lists.sorted(ways.get(0).values(), (a, b) -> a - b);
            if (values.size() == 1 || !values.get(0).equals(values.get(1))) {
                return allOf(values);
            }
        }
        return Message.oneOf(Lists.map(ways, SumWords::way));
    }

    static String way(Way way) {
        List<String> terms = Lists.map(way.values(), Values::termText);
        return String.join(way.operation().hasTarget() ? PuzzleWords.sign(way.operation()) : "&", terms);
    }

    /** The numbers of some lines, such as "2 and 3". */
    static String lines(List<Line> lines) {
        return allOf(Lists.map(lines, line -> line.index() + 1));
    }

    static String amount(Term term) {
        List<String> amounts = Lists.map(
                term.amounts(),
                amount -> term.shape() == Term.Shape.SUM_OF && term.amounts().size() > 1
                        ? Values.termText(amount.intValue())
                        : number(amount));
        return switch (term.shape()) {
            case ONE_OF ->
                amounts.size() <= MAX_AMOUNTS
                        ? Message.oneOf(amounts)
                        : amounts.get(0) + ", " + amounts.get(1) + " … " + amounts.get(amounts.size() - 1);
            case SUM_OF -> String.join("+", amounts);
            case AT_LEAST -> "≥" + amounts.get(0);
            case AT_MOST -> "≤" + amounts.get(0);
            case ODD -> translated("odd");
            case EVEN -> translated("even");
        };
    }

    private static List<String> numbers(List<Integer> values) {
        return Lists.map(values, Values::numberText);
    }
}
