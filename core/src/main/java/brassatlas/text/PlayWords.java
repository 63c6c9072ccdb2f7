package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.game.Attempt;
import brassatlas.game.Board;
import brassatlas.game.Mode;
import brassatlas.game.Origin;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import java.util.List;

/** The play screen's tools, panels and questions. */
public final class PlayWords {
    public static final String UNDO = "Undo";
    public static final String REDO = "Redo";
    public static final String ERASE = "Erase";
    public static final String NOTES = "Notes";
    public static final String CHECK = "Check";
    public static final String HINT = "Hint";
    public static final String HIGHLIGHT = "Highlight";
    public static final String INSPECT = "Inspect";
    public static final String INSPECT_SEAL = "Inspect seal";
    public static final String PAUSE = "Pause";
    public static final String RESUME = "Resume";
    public static final String RESTART = "Restart";
    public static final String NEW = "New";
    public static final String SHARE = "Share";
    public static final String PRINT = "Print board";
    public static final String FILL_NOTES = "Fill notes";

    public static final String RULES = "Rules";
    public static final String MENU = "Menu";
    public static final String TOOLS = "Tools";
    public static final String PAD = "Digits";
    public static final String PANEL = "Clues and hints";
    public static final String CLOCK = "Time";
    public static final String COMBINATIONS = "Combinations";
    public static final String TOO_MANY_COMBINATIONS = "This cage has too many combinations to list.";
    public static final String CROSS_OUT = "Tap one to cross it out.";
    public static final String PAUSED = "Paused. The board is hidden and the clock has stopped.";
    public static final String CHALLENGE_LOST = "That was the third mistake, so the challenge is lost.";
    public static final String CARRY_ON = "Carry on relaxed";
    public static final String PLAY_AGAIN = "Play again";
    public static final String FULL_BUT_WRONG = "Every cell is filled, but something is not right yet.";
    public static final String SINGLE_NOTES =
            "These small digits are notes, not entries. Each empty cell has just one.";
    public static final String ENTER_NOTES = "Enter them all";
    public static final String CHOOSING_LOCK = "Tap a digit below to highlight it. Tap Highlight again to stop.";
    public static final String BACK_TO_CORRECT = "Back to the last correct board";

    public static final String MEND_NOTES = "Fix the notes";

    public static final String RESTART_TITLE = "Restart this board?";
    public static final String RESTART_QUESTION =
            "Your entries and notes are cleared. Undo brings them back, and the clock runs on.";
    public static final String RELAXED = "Relaxed";
    public static final String CHALLENGE = "Challenge";
    public static final String MODE = "Mode";
    public static final String MODES =
            "Relaxed play counts no mistakes. A challenge marks each one at once, and the third ends it. Choose before your first move.";

    private PlayWords() {}

    public static String title(Origin origin, Game game) {
        return origin instanceof Origin.Daily daily
                ? DailyWords.title(daily.series())
                : RecordWords.boardName(origin, game);
    }

    /** What stands before the level in the bar. The board shows its own size, but only this tells one daily from another. */
    public static String dateOrSize(Origin origin, int size) {
        return origin instanceof Origin.Daily daily ? DateWords.shortDate(daily.day()) + " ·" : PuzzleWords.size(size);
    }

    public static String shareTitle(Verdict.Proved proved) {
        return translated(
                "{game}, {kind}",
                PuzzleWords.game(proved.puzzle().game()),
                DealWords.sizeAndLevel(proved.puzzle(), proved.level()));
    }

    public static String mode(Attempt attempt) {
        return attempt.mode() == Mode.CHALLENGE
                ? translated("mistakes {made}/{limit}", attempt.mistakes(), Mode.MISTAKE_LIMIT)
                : translated("relaxed");
    }

    /** Describes a key of the pad. It names the digit again, since Orca says this in place of a one-letter name. */
    public static String left(String digit, int count) {
        return Message.plural(count, "{digit}: {count} left", "{digit}: {count} left")
                .with("digit", digit)
                .text();
    }

    public static String howToEnter(boolean paints) {
        return paints
                ? translated("Choose a digit below. Each cell that you tap gets it.")
                : translated("Tap a cell, then a digit below.");
    }

    public static String noClue(Board board, int cell) {
        return board.puzzle().isGiven(cell)
                ? translated(
                        "This {number} is part of the puzzle, and cannot change.",
                        board.puzzle().values().text(board.digit(cell)))
                : translated("No seal touches this cell. Its row and column decide it.");
    }

    /** What Check found: how many entries are wrong, and how many cells have notes without their true digit. */
    public static String findings(int wrong, int lost) {
        if (wrong == 0 && lost == 0) {
            return translated("All correct so far.");
        }
        String entries = wrong == 0
                ? translated("Your entries are correct.")
                : counted(wrong, "{count} entry is wrong.", "{count} entries are wrong.");
        Message notes = Message.plural(
                lost,
                "In {count} cell, your notes leave out the right digit.",
                "In {count} cells, your notes leave out the right digit.");
        return lost == 0 ? entries : Message.sentences(List.of(entries, notes.text()));
    }

    public static String levelIntro(Verdict.Proved proved) {
        return proved.level() == Level.UNRATED
                ? translated("This board has one answer, but our techniques do not reach it, so hints may run out.")
                : translated(
                        "A level names the techniques that a board needs, not the time that it takes. This one needs:");
    }
}
