package brassatlas.text;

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

    /** Each topic's title is a gesture, a key or a button. */
    public static List<Topic> of(Instrument instrument, Game game) {
        boolean paints = game == Game.MATHRAX;
        List<Topic> topics = new ArrayList<>(
                switch (instrument) {
                    case TOUCH -> paints ? painting() : selecting();
                    case KEYBOARD -> keys(paints);
                    case CONTROLLER -> controller();
                });
        if (game != Game.CALCUDOKU && instrument != Instrument.CONTROLLER) {
            topics.add(new Topic(instrument == Instrument.TOUCH ? PlayWords.INSPECT : "I", INSPECT));
        }
        return topics;
    }

    private static List<Topic> painting() {
        return List.of(
                new Topic("Pad", "Choose the brush: a digit, or Erase. It also highlights that digit on the board."),
                new Topic("Tap", "Apply the brush to a cell."),
                new Topic("Drag", "Paint many cells as one move, which counts when you let go."),
                new Topic("Second finger", "Cancel the stroke under way."),
                new Topic(
                        PlayWords.NOTES,
                        "Paint small notes. A stroke’s first cell decides whether it adds or removes them."));
    }

    private static List<Topic> selecting() {
        return List.of(
                new Topic("Tap a cell", "Select it, and see its clue enlarged."),
                new Topic("Tap a digit", "Enter it, and clear it from the notes in that row and column."),
                new Topic("Hold a digit", "Highlight it everywhere, without entering it."),
                new Topic(PlayWords.HIGHLIGHT, "Keep the next digit that you tap highlighted."),
                new Topic(PlayWords.NOTES, "Make the pad add and remove small notes."),
                new Topic(PlayWords.ERASE, "Take out the cell’s entry, or else its notes."));
    }

    private static List<Topic> keys(boolean paints) {
        return List.of(
                new Topic("Arrows", "Move the cursor."),
                new Topic("1 to 9", paints ? "Choose that digit as the brush, and enter it." : "Enter that digit."),
                new Topic(
                        "Shift + digit",
                        paints ? "Choose the brush without entering it." : "Lock or release that digit’s highlight."),
                paints ? new Topic("Enter, Space", "Apply the brush.") : new Topic("Space", "Enter the locked digit."),
                new Topic("Delete, 0", paints ? "Erase the cell; 0 also makes Erase the brush." : "Erase the cell."),
                new Topic("N", "Turn notes on or off."),
                new Topic("Z, Y", "Undo and redo. So do Ctrl or Cmd with Z and Shift + Z."),
                new Topic("H, C", "Hint and Check."),
                new Topic("P", "Pause, except on a chart of the atlas."),
                new Topic("R", "Restart, after asking."),
                new Topic("Escape", "Cancel the stroke, close what is open, or go back."));
    }

    private static List<Topic> controller() {
        return List.of(
                new Topic("D-pad", "Move the cursor, and pass over the board’s edge to the pad and tools."),
                new Topic("A", "Enter the brush’s digit. A controller always plays digit first."),
                new Topic("X", "Step the brush to the next digit."),
                new Topic("Y", "Erase the cell."),
                new Topic("B", "Cancel, or go back."),
                new Topic("Shoulders", "Left undoes, and right redoes."),
                new Topic("Triggers", "Left turns notes on or off, and right inspects the clue."),
                new Topic("Start, Back", "Open the settings, and the rules."));
    }
}
