package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Game;
import java.util.ArrayList;
import java.util.List;

/** How to work a board. */
public final class ControlsWords {
    public static final String INSTRUMENT = "Controls for";

    private static final String INSPECT =
            "Show a seal’s two pairs; press again for the cell’s next seal. Choosing a digit turns it off.";

    public static final String TOUCH = "Touch or mouse";

    public static final String KEYBOARD = "Keyboard";

    public static final String CONTROLLER = "Controller";

    private ControlsWords() {}

    public static String style(Game game) {
        return game == Game.MATHRAX
                ? translated(
                        "Mathrax is played digit first: the pad holds your brush. Settings can make it cell first.")
                : translated(
                        "Cage games are played cell first: pick the cell, then its digit. Settings can make them digit first.");
    }

    public static List<Passage> byTouch(Game game) {
        List<Passage> passages = new ArrayList<>(game == Game.MATHRAX ? painting() : selecting());
        passages.addAll(inspecting(game, translated(PlayWords.INSPECT)));
        passages.addAll(tools());
        return passages;
    }

    public static List<Passage> byKeyboard(Game game) {
        List<Passage> passages = new ArrayList<>(keys(game == Game.MATHRAX));
        passages.addAll(inspecting(game, "I"));
        return passages;
    }

    private static List<Passage> inspecting(Game game, String control) {
        return game == Game.CALCUDOKU ? List.of() : List.of(new Passage(control, translated(INSPECT)));
    }

    private static List<Passage> painting() {
        return List.of(
                new Passage(
                        translated("Pad"),
                        translated("Choose the brush: a digit, or Erase. It also highlights that digit on the board.")),
                new Passage(translated("Tap"), translated("Apply the brush to a cell.")),
                new Passage(
                        translated("Drag"), translated("Paint many cells as one move, which counts when you let go.")),
                new Passage(translated("Second finger"), translated("Cancel the stroke under way.")),
                new Passage(
                        translated(PlayWords.NOTES),
                        translated(
                                "Paint small notes. A stroke’s first cell decides whether it adds or removes them.")));
    }

    private static List<Passage> selecting() {
        return List.of(
                new Passage(translated("Tap a cell"), translated("Select it, and see its clue enlarged.")),
                new Passage(
                        translated("Tap a digit"),
                        translated("Enter it, and clear it from the notes in that row and column.")),
                new Passage(
                        translated("Drag"), translated("Select several cells. A digit is then noted in all of them.")),
                new Passage(
                        translated("Double tap, or hold"),
                        translated("Select a whole cage or seal. Drag on to add cages and see their total.")),
                new Passage(translated("Hold a digit"), translated("Highlight it everywhere, without entering it.")),
                new Passage(
                        translated(PlayWords.HIGHLIGHT), translated("Keep the next digit that you tap highlighted.")),
                new Passage(translated(PlayWords.NOTES), translated("Make the pad add and remove small notes.")),
                new Passage(translated(PlayWords.ERASE), translated("Take out the cell’s entry, or else its notes.")));
    }

    private static List<Passage> tools() {
        return List.of(
                new Passage(
                        translated(PlayWords.COMBINATIONS),
                        translated("List what can make the clue. Tap to cross one out; Note these writes the rest.")),
                new Passage(
                        translated("One note left"),
                        translated("Where a cell has one note left, a button under the board enters it.")),
                new Passage(
                        translated(TrialWords.SUPPOSE),
                        translated(
                                "Try entries out. Keep makes them yours; Drop takes them back, and restores your notes.")),
                new Passage(
                        translated(BoardWords.ENLARGE),
                        translated("Spread two fingers on the board, or turn the wheel with Ctrl held.")),
                new Passage(
                        translated(PlayWords.MENU),
                        translated("Fill notes, colour cells, or select several cells tap by tap.")));
    }

    private static List<Passage> keys(boolean paints) {
        return List.of(
                new Passage(translated("Arrows"), translated("Move the cursor.")),
                new Passage(
                        translated("1 to 9"),
                        paints
                                ? translated("Choose that digit as the brush, and enter it.")
                                : translated("Enter that digit.")),
                new Passage(
                        translated("Shift + digit"),
                        paints
                                ? translated("Choose the brush without entering it.")
                                : translated("Keep that digit highlighted, or stop.")),
                paints
                        ? new Passage(translated("Enter, Space"), translated("Apply the brush."))
                        : new Passage(translated("Space"), translated("Enter the digit that is kept highlighted.")),
                new Passage(
                        translated("Delete, 0"),
                        paints
                                ? translated("Erase the cell; 0 also makes Erase the brush.")
                                : translated("Erase the cell.")),
                new Passage("N", translated("Turn notes on or off.")),
                new Passage("12, −2", translated("On a board with longer numbers, type each as it is shown.")),
                new Passage(translated("Alt + digit"), translated("Write or remove one note.")),
                new Passage(
                        translated("Shift + arrows"),
                        translated("Select several cells. So does Shift, Ctrl or Cmd with a click.")),
                new Passage("A", translated("Select all of the cage or seal.")),
                new Passage("L, T, F", translated("List the combinations, note these, and fill notes.")),
                new Passage(
                        translated("E, Shift + E"),
                        translated("Where one note is left, enter it: in this cell, or in all.")),
                new Passage("S, K, D", translated("Suppose, then keep or drop.")),
                new Passage("O", translated("Give the selected cells their next colour.")),
                new Passage("M", translated("Enlarge the board, or show it whole.")),
                new Passage("Z, Y", translated("Undo and redo. So do Ctrl or Cmd with Z and Shift + Z.")),
                new Passage("H, C", translated("Hint and Check.")),
                new Passage("P", translated("Pause, except on a chart of the atlas.")),
                new Passage("R", translated("Restart, after asking.")),
                new Passage(translated("Escape"), translated("Cancel the stroke, close what is open, or go back.")));
    }

    public static List<Passage> byController() {
        return List.of(
                new Passage(
                        translated("D-pad"),
                        translated("Move the cursor, and pass over the board’s edge to the pad and tools.")),
                new Passage("A", translated("Enter the brush’s digit. A controller always plays digit first.")),
                new Passage("X", translated("Step the brush to the next digit.")),
                new Passage("Y", translated("Erase the cell.")),
                new Passage("B", translated("Cancel, or go back.")),
                new Passage(translated("Shoulders"), translated("Left undoes, and right redoes.")),
                new Passage(
                        translated("Triggers"), translated("Left turns notes on or off, and right inspects the clue.")),
                new Passage(
                        translated("Press a stick"),
                        translated("Left selects the whole clue, and right jumps between board and panel.")),
                new Passage(translated("Start, Back"), translated("Open the settings, and the rules.")));
    }
}
