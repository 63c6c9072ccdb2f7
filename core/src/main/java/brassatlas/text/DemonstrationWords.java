package brassatlas.text;

/** The buttons of Watch how to play, and its captions in order. */
public final class DemonstrationWords {
    public static final String TITLE = "Watch how to play";
    public static final String WATCH = "Watch";
    public static final String REPLAY = "Watch again";

    public static final String GOAL =
            "Here is a small chart. Every row and column takes 1 to 4 once each. The green corners are given.";
    public static final String INSPECT_SUM =
            "Inspect shows how a seal works. This 5+ is two sums, one along each diagonal, and each must make 5.";
    public static final String FIRST_ENTRY =
            "The given 1 needs a 4 across the seal. Choose 4 on the pad as your brush, then tap the cell.";
    public static final String INSPECT_EVEN =
            "E wants four even digits. The cells above and beside our 4 cannot repeat it, so both are 2.";
    public static final String FIRST_STROKE =
            "Choose 2, and drag from one cell to the other. A stroke paints each cell whose middle it crosses.";
    public static final String SLIP =
            "A slip: one 2 too many. The clash in the row is marked, and so is the seal, for 2 + 2 is not 5.";
    public static final String UNDO =
            "Undo takes back a whole move. The second diagonal of 5+ has its 2, so this cell wants a 3.";
    public static final String LONG_STROKE =
            "The top row and the left column each lack only a 4. One stroke does both: it is a preview until you let go.";
    public static final String NOTES =
            "The bottom row lacks 1 and 3, but which way round? Turn on Notes to pencil in both, then turn it off.";
    public static final String INSPECT_DIFFERENCE =
            "At 1−, each diagonal differs by 1. Across from the given 4 there can only be a 3.";
    public static final String THREES =
            "With a 3 in the third column, the bottom row must take its 3 in the second. Paint them both.";
    public static final String ONES = "The second row lacks only a 1, and so do the two middle columns.";
    public static final String FINISH =
            "One cell is left. When the grid is full and every line and seal holds, the chart finishes by itself.";

    private DemonstrationWords() {}
}
