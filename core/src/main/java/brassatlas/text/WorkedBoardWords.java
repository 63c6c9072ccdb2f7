package brassatlas.text;

/** The captions of the handbook's worked Calcudoku, in order. */
public final class WorkedBoardWords {
    public static final String START =
            "Half of this board is given, and four cages remain. Step through it, and try to see each move before it is shown.";
    public static final String SUM = "Begin with 3+. Two different digits add up to 3 in only one way: 1 and 2.";
    public static final String SUM_MEETS_COLUMN =
            "Which goes where? The second column already has its 1, so the cage’s right cell is 2.";
    public static final String SUM_COMPLETED = "A row holds only one 2, which leaves 1 for the corner.";
    public static final String PRODUCT = "Now 6×. With no 6 on a board of four, it must be 2 and 3.";
    public static final String PRODUCT_MEETS_COLUMN = "The first column has a given 3, so the cage’s left cell is 2.";
    public static final String PRODUCT_COMPLETED = "Its partner is the 3, and 2 × 3 = 6.";
    public static final String QUOTIENT =
            "For 4÷, the larger digit must be four times the smaller. Only 4 and 1 will do.";
    public static final String QUOTIENT_MEETS_COLUMN = "The third column has a given 1, so the 4 goes on the left.";
    public static final String QUOTIENT_COMPLETED = "That puts the 1 on the right, and completes the row.";
    public static final String LAST_OF_THIRD_COLUMN =
            "1− could be several pairs, but there is no need to list them. The third column has one place left for its 3.";
    public static final String LAST_OF_FOURTH_COLUMN =
            "Likewise, the last column has one place for its 4. And 4 − 3 = 1, as the cage asks.";
    public static final String SOLVED =
            "Every row, column and cage holds. The board is solved, and nothing was guessed.";

    private WorkedBoardWords() {}
}
