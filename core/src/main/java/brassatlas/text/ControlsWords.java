package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Game;
import brassatlas.screen.help.Instrument;
import java.util.ArrayList;
import java.util.List;

/** How to work a board. */
public final class ControlsWords {
    public static final String INSTRUMENT = "Controls for";

    private static final String INSPECT =
            "Show a seal’s two pairs; press again for the cell’s next seal. Choosing a digit turns it off.";

    private ControlsWords() {}

    public static String name(Instrument instrument) {
        return switch (instrument) {
            case TOUCH -> "Touch or mouse";
            case KEYBOARD -> "Keyboard";
            case CONTROLLER -> "Controller";
        };
    }

    public static String style(Game game) {
        return game == Game.MATHRAX
                ? "Mathrax is played digit first: the pad holds your brush. Settings can make it cell first."
                : "Cage games are played cell first: pick the cell, then its digit. Settings can make them digit first.";
    }

    /** Each passage's title is a gesture, a key or a button. */
    public static List<Passage> of(Instrument instrument, Game game) {
        boolean paints = game == Game.MATHRAX;
        List<Passage> passages = new ArrayList<>(
                switch (instrument) {
                    case TOUCH -> paints ? painting() : selecting();
                    case KEYBOARD -> keys(paints);
                    case CONTROLLER -> controller();
                });
        if (game != Game.CALCUDOKU && instrument != Instrument.CONTROLLER) {
            passages.add(new Passage(
                    instrument == Instrument.TOUCH ? translated(PlayWords.INSPECT) : "I", translated(INSPECT)));
        }
        if (instrument == Instrument.TOUCH) {
            passages.addAll(tools());
        }
        return passages;
    }

    private static List<Passage> painting() {
        return List.of(
                new Passage("Pad", "Choose the brush: a digit, or Erase. It also highlights that digit on the board."),
                new Passage("Tap", "Apply the brush to a cell."),
                new Passage("Drag", "Paint many cells as one move, which counts when you let go."),
                new Passage("Second finger", "Cancel the stroke under way."),
                new Passage(
                        translated(PlayWords.NOTES),
                        "Paint small notes. A stroke’s first cell decides whether it adds or removes them."));
    }

    private static List<Passage> selecting() {
        return List.of(
                new Passage("Tap a cell", "Select it, and see its clue enlarged."),
                new Passage("Tap a digit", "Enter it, and clear it from the notes in that row and column."),
                new Passage("Drag", "Select several cells. A digit is then noted in all of them."),
                new Passage(
                        "Double tap, or hold",
                        "Select a whole cage or seal. Drag on to add cages and see their total."),
                new Passage("Hold a digit", "Highlight it everywhere, without entering it."),
                new Passage(translated(PlayWords.HIGHLIGHT), "Keep the next digit that you tap highlighted."),
                new Passage(translated(PlayWords.NOTES), "Make the pad add and remove small notes."),
                new Passage(translated(PlayWords.ERASE), "Take out the cell’s entry, or else its notes."));
    }

    private static List<Passage> tools() {
        return List.of(
                new Passage(
                        translated(PlayWords.COMBINATIONS),
                        "List what can make the clue. Tap to cross one out; Note these writes the rest."),
                new Passage("Lone notes", "Where a cell has one note left, a button under the board enters it."),
                new Passage(
                        translated(TrialWords.SUPPOSE),
                        "Try entries out. Keep makes them yours; Drop takes them back, and restores your notes."),
                new Passage(
                        translated(PlayWords.MENU), "Fill notes, colour cells, or select several cells tap by tap."));
    }

    private static List<Passage> keys(boolean paints) {
        return List.of(
                new Passage("Arrows", "Move the cursor."),
                new Passage("1 to 9", paints ? "Choose that digit as the brush, and enter it." : "Enter that digit."),
                new Passage(
                        "Shift + digit",
                        paints ? "Choose the brush without entering it." : "Lock or release that digit’s highlight."),
                paints
                        ? new Passage("Enter, Space", "Apply the brush.")
                        : new Passage("Space", "Enter the locked digit."),
                new Passage("Delete, 0", paints ? "Erase the cell; 0 also makes Erase the brush." : "Erase the cell."),
                new Passage("N", "Turn notes on or off."),
                new Passage("Alt + digit", "Write or remove one note."),
                new Passage("Shift + arrows", "Select several cells. So does Shift, Ctrl or Cmd with a click."),
                new Passage("A", "Select all of the cage or seal."),
                new Passage("L, T, F", "List the combinations, note these, and fill notes."),
                new Passage("E, Shift + E", "Enter this cell’s lone note, or all lone notes."),
                new Passage("S, K, D", "Suppose, then keep or drop."),
                new Passage("O", "Give the selected cells their next colour."),
                new Passage("Z, Y", "Undo and redo. So do Ctrl or Cmd with Z and Shift + Z."),
                new Passage("H, C", "Hint and Check."),
                new Passage("P", "Pause, except on a chart of the atlas."),
                new Passage("R", "Restart, after asking."),
                new Passage("Escape", "Cancel the stroke, close what is open, or go back."));
    }

    private static List<Passage> controller() {
        return List.of(
                new Passage("D-pad", "Move the cursor, and pass over the board’s edge to the pad and tools."),
                new Passage("A", "Enter the brush’s digit. A controller always plays digit first."),
                new Passage("X", "Step the brush to the next digit."),
                new Passage("Y", "Erase the cell."),
                new Passage("B", "Cancel, or go back."),
                new Passage("Shoulders", "Left undoes, and right redoes."),
                new Passage("Triggers", "Left turns notes on or off, and right inspects the clue."),
                new Passage("Press a stick", "Left selects the whole clue, and right jumps between board and panel."),
                new Passage("Start, Back", "Open the settings, and the rules."));
    }
}
