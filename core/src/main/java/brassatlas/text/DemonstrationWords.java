package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.screen.help.Act;

/** The captions and buttons of Watch how to play. */
public final class DemonstrationWords {
    public static final String TITLE = "Watch how to play";
    public static final String WATCH = "Watch";
    public static final String REPLAY = "Replay";

    private DemonstrationWords() {}

    public static String caption(Act act) {
        return translated(
                switch (act) {
                    case GOAL ->
                        "Here is a small chart from the bench. Every row and column takes 1 to 4 once each. The green corners are given.";
                    case INSPECT_SUM ->
                        "Inspect shows how a seal works. This 5+ is two sums, one along each diagonal, and each must make 5.";
                    case FIRST_ENTRY ->
                        "The given 1 needs a 4 across the seal. Choose 4 on the pad as your brush, then tap the cell.";
                    case INSPECT_EVEN ->
                        "E wants four even digits. The cells above and beside our 4 cannot repeat it, so both are 2.";
                    case FIRST_STROKE ->
                        "Choose 2, and drag from one cell to the other. A stroke paints each cell whose middle it crosses.";
                    case SLIP ->
                        "A slip: one 2 too many. The clash in the row is marked, and so is the seal, for 2 + 2 is not 5.";
                    case UNDO ->
                        "Undo takes back a whole move. The second diagonal of 5+ has its 2, so this cell wants a 3.";
                    case LONG_STROKE ->
                        "The top row and the left column each lack only a 4. One stroke does both: it is a preview until you let go.";
                    case NOTES ->
                        "The bottom row lacks 1 and 3, but which way round? Turn on Notes to pencil in both, then turn it off.";
                    case INSPECT_DIFFERENCE ->
                        "At 1−, each diagonal differs by 1. Across from the given 4 there can only be a 3.";
                    case THREES ->
                        "With a 3 in the third column, the bottom row must take its 3 in the second. Paint them both.";
                    case ONES -> "The second row lacks only a 1, and so do the two middle columns.";
                    case FINISH ->
                        "One cell is left. When the grid is full and every line and seal holds, the chart finishes by itself.";
                });
    }
}
