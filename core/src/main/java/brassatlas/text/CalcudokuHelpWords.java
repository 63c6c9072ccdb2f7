package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import java.util.List;

/** How to play Calcudoku, and Sealed cages. */
public final class CalcudokuHelpWords {
    public static final String LEDE = "Each cage is a small machine with its result stamped on the lid. Your work is to"
            + " find the digits that drive it.";

    public static final List<Passage> RULES = List.of(
            new Passage(
                    "Rows and columns",
                    "Each holds every digit once: 1 to 4 on a 4×4, 1 to 9 on a 9×9. There are no boxes. A digit on green is given."),
            new Passage(
                    "Cages",
                    "The digits inside a bold outline make its target, in any order. + and × take any number of cells. − and ÷ take two, the larger first, and division is exact. A question mark hides the sign, and any that fits will do."),
            new Passage(
                    "The finish",
                    "When the grid is full and every line and cage holds, the board finishes by itself. Every board has exactly one answer."));

    public static final Passage REPEAT_ALLOWED = new Passage(
            "A cage may repeat a digit", "2 × 3 × 2 makes 12, and the two 2s share neither a row nor a column.");
    public static final Passage REPEAT_REFUSED =
            new Passage("But never within a line", "2 × 2 × 3 makes 12 too, but it puts two 2s in the top row.");

    public static final String LESSON_TITLE = "A worked board";

    public static final String DEDUCTION_TITLE = "Five ways to deduce";
    public static final String DEDUCTION =
            "A cell’s candidates are the digits that it might still hold; at first, all of"
                    + " them. Each rule strikes some out, and a cell with one left has found its digit.";

    public static final String LEVELS_TITLE = "Levels";
    public static final String LEVELS_INTRO = "A level names the techniques that a board needs, and promises no solving"
            + " time. Tap the level’s name above a board to see which.";
    public static final List<Passage> LEVELS = List.of(
            new Passage(DealWords.BEGINNER, "An easy board whose cages all have two cells."),
            new Passage("Easy", "The first three rules are enough."),
            new Passage("Medium", "Also needs the fourth, combinations with current candidates."),
            new Passage("Hard", "Also needs the fifth: pairs, triples and quads within a line."),
            new Passage(
                    "Expert", "Adds six more techniques, such as line sums and X-wings. Learn has a lesson on each."),
            new Passage("Master", "Adds trial: suppose a digit, and follow it until something breaks."),
            new Passage(
                    "Unrated",
                    "A board from elsewhere that has one answer, but lies beyond all of these. You can still play it."));

    public static final String MODES_TITLE = "Modes and aids";
    public static final List<Passage> MODES = List.of(
            new Passage(PlayWords.RELAXED, "The usual mode. A wrong entry is neither flagged nor counted."),
            new Passage(
                    PlayWords.CHALLENGE,
                    "Choose it under More: in New, or in the board’s menu before your first move. A wrong digit is marked at once and counts as a mistake, even if you undo it; notes never count. The third loses the challenge, and you may carry on relaxed."),
            new Passage(
                    PlayWords.HINT,
                    "The first press says where to look. The second says why, step by step, and only Apply changes the board. A hint never relies on your notes."),
            new Passage(
                    PlayWords.CHECK,
                    "Marks wrong entries, and notes that have lost their true digit, and offers to go back to the last correct board."),
            new Passage(
                    PlayWords.COMBINATIONS,
                    "Lists what the selected cell’s cage can hold, for you to cross out. Fill notes, in the menu, pencils in every empty cell as one move."),
            new Passage(
                    PlayWords.PAUSE,
                    "Hides the board and rests the clock. The clock also rests while you are away from the board."));

    public static final String KEEPING_TITLE = "Dailies, paper and saves";
    public static final List<Passage> KEEPING = List.of(
            new Passage(
                    "Dailies",
                    "Each date has four, the same for everyone: a gentle Mini, a large and hard Grand, and a Calcudoku and a Mathrax that climb from an Easy Monday to an Expert Sunday. Finish any one to keep your run of days. They turn over at your own midnight, and the Logbook’s calendar keeps those that you missed."),
            new Passage(
                    "Printing",
                    "Print board, beside the board or in its menu, gives one clean sheet, with your digits and notes only if you tick them. Worksheets, under Make, prints whole sets."),
            new Passage(
                    "If the page closes",
                    "Every move is saved in this browser as you make it, with its Undo. Saved boards, on Home, brings any of them back. Where two tabs disagree, you see both copies and choose."),
            new Passage(
                    "Another device",
                    "Continue elsewhere, in a board’s menu, moves that board by a QR code or a link. To move everything, download a backup from Saved boards and restore it there. Keep a recent backup anyway: clearing the browser’s data clears your saves. Share sends the bare puzzle, without your work."));

    public static final String SEALED_LEDE = "Our own alloy of the two games. Cages cover the grid and seals sit on"
            + " top, and neither alone is enough to settle it.";
    public static final List<Passage> SEALED_RULES = List.of(
            new Passage("Rows and columns", "Each holds every digit once, as in both games."),
            new Passage(
                    "Cages, as in Calcudoku",
                    "The digits inside a bold outline make its target, and may repeat where they share no line."),
            new Passage(
                    "Seals, as in Mathrax",
                    "A seal holds for each of its two diagonal pairs, whatever walls run between them. E is four even digits, and O four odd."),
            new Passage(
                    "Let each finish the other’s work",
                    "Here the 8× cage holds 2 and 4, but the cages never say which way round. The 5+ seal does: its 1 faces a 4, and its 3 faces a 2."));

    private CalcudokuHelpWords() {}

    /** What the diagram of one of the five rules shows. */
    public static String diagram(Technique technique) {
        return switch (technique) {
            case ONLY_CANDIDATE ->
                translated("The corner can only be 3, so no other cell of its row or column can be.");
            case ONLY_PLACE ->
                translated(
                        "The last column needs a 2. The 3− and 7+ cages have no use for one, so it has just one place.");
            case ORIGINAL_COMBINATIONS ->
                translated("Of the digits 1 to 4, only 3 and 4 make 7+ in two cells. The 1s and 2s go.");
            case CURRENT_COMBINATIONS ->
                translated(
                        "With 4 and 1 placed, the top two cells of 12× are down to 2 and 3. The only combination left is 2, 3, 2.");
            case LINE_ARRANGEMENTS ->
                translated(
                        "The 3− cage holds 1 and 4, one way or the other. However the top row is arranged, its other cells can have neither.");
            default -> TechniqueWords.description(technique, Game.CALCUDOKU);
        };
    }
}
