package brassatlas.text;

import static brassatlas.text.Message.translated;

/** The guide of every lesson, and the steps of those in the rules, which speak of their own boards' numbers. */
public final class RuleLessonWords {

    public static final String GUIDE = "Guide";

    public static final String ROW_AND_COLUMN =
            "Each row and column holds 1 to 4 once. This row lacks 2 and 4, and the column has its 4.";
    public static final String PRODUCT_CAGE =
            "3× means that the cage multiplies to 3, so it holds 1 and 3. This column has its 1 already.";
    public static final String DIFFERENCE_CAGE =
            "1− means that the two digits differ by 1. With a 3, that is 2 or 4, and this row has its 4 already.";
    public static final String MULTIPLYING_CAGE =
            "12× means that the cage’s digits multiply to 12. So 3\u00a0×\u00a0?\u00a0=\u00a012.";
    public static final String QUOTIENT_CAGE =
            "2÷ means that the larger digit divided by the smaller is 2. With a 2, that is 1 or 4, and this row has its 1 already.";
    public static final String REPEAT =
            "A cage may hold a digit twice, as long as no row or column does. So 2\u00a0+\u00a04\u00a0+\u00a0?\u00a0=\u00a08.";
    public static final String PRODUCT_SEAL =
            "4× means that each diagonal pair multiplies to 4. So 2\u00a0×\u00a0?\u00a0=\u00a04.";
    public static final String QUOTIENT_SEAL =
            "÷ divides the larger of each diagonal pair by the smaller. So at 1÷ the two are the same.";
    public static final String ODD_SEAL = "O means that all four digits are odd. This row has its 3 already.";
    public static final String FINISH_ROW = "This row lacks just one digit.";
    public static final String FINISH_CAGE = "Now the cage’s other cell.";
    public static final String FINISH_COLUMN = "This column lacks just one digit.";
    public static final String SUM_SEAL =
            "The brass disc is a seal. 5+ means that each diagonal pair around it adds up to 5. So 4\u00a0+\u00a0?\u00a0=\u00a05.";
    public static final String OTHER_DIAGONAL =
            "The seal’s other diagonal adds up to 5 as well. So 2\u00a0+\u00a0?\u00a0=\u00a05.";
    public static final String DIFFERENCE_SEAL =
            "1− means that each diagonal pair differs by 1. This cell is paired with the 1.";
    public static final String EVEN_SEAL = "E means that all four digits are even. This row has its 4 already.";

    public static final String TAP_CELL = "Tap the marked cell.";
    public static final String WHICH_DIGIT = "Which digit goes here? Tap it below.";
    public static final String WHICH_BRUSH = "Choose its digit below, then tap the marked cell.";

    public static final String WHICH_TO_CROSS_OUT = "Tap a digit below to cross it out.";
    public static final String ANSWER = "Tap the answer below.";
    public static final String RIGHT = "That is right.";
    public static final String NOT_THAT = "Not that one.";
    public static final String NOT_YET = "Not yet.";
    public static final String NOT_COUNTED = "Only a drill solved at the first try counts.";
    public static final String LINES_DRILL = "Only one digit is in neither this row nor this column.";
    public static final String DRILL = "Only one digit fits the clue and repeats in no row or column.";
    public static final String SOLVED = "Solved!";

    private RuleLessonWords() {}

    public static String lines(int size) {
        return translated("Each row and column holds 1 to {size} once. The top row lacks just one digit.", size);
    }

    public static String sumCage(int target, int known) {
        return translated(
                "A bold outline is a cage. {target}+ means that its digits add up to {target}. So {known}\u00a0+\u00a0?\u00a0=\u00a0{target}.",
                target,
                known);
    }

    /** Names the digit to enter, or where the pad holds a brush, to choose. */
    public static String tapDigit(int digit) {
        return translated("Tap {digit} below.", digit);
    }

    public static String wrong(int digit) {
        return translated("{digit} does not go there.", digit);
    }

    /** The rule that was just told, used once more. */
    public static String again(String equation) {
        return translated("The same rule again: {equation}.", equation.replace(' ', '\u00a0'));
    }
}
