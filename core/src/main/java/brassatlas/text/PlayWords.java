package brassatlas.text;

import brassatlas.api.Internal;
import brassatlas.engine.Verdict;
import brassatlas.play.Board;
import brassatlas.play.Mode;
import brassatlas.play.Origin;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.records.Attempt;
import brassatlas.screen.play.Findings;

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
    public static final String PAUSED = "Paused. The board is hidden and the clock is at rest.";
    public static final String CHALLENGE_LOST = "That was the third mistake, so the challenge is lost.";
    public static final String CARRY_ON = "Carry on relaxed";
    public static final String PLAY_AGAIN = "Play again";
    public static final String FULL_BUT_WRONG = "Every cell is filled, but something is not right yet.";
    public static final String SINGLE_NOTES =
            "These small digits are notes, not entries. Each empty cell has just one.";
    public static final String ENTER_NOTES = "Enter them all";
    public static final String CHOOSING_LOCK =
            "Tap a digit on the pad to keep it highlighted. Highlight again lets it go.";
    public static final String BACK_TO_CORRECT = "Back to the last correct board";

    @Internal
    public static final String MEND_NOTES = "Mend the notes";

    public static final String RESTART_TITLE = "Restart this board?";
    public static final String RESTART_QUESTION =
            "Your entries and notes are cleared. Undo brings them back, and the clock runs on.";
    public static final String RELAXED = "Relaxed";
    public static final String CHALLENGE = "Challenge";
    public static final String MODE = "Mode";
    public static final String MODES =
            "Relaxed play is free of penalties. In a challenge each wrong digit is marked at once, and the third loses. The choice is made before the first move.";

    private PlayWords() {}

    public static String title(Origin origin, Game game) {
        if (origin instanceof Origin.Chart chart) {
            return "Chart " + chart.number();
        }
        return origin instanceof Origin.Daily daily ? DailyWords.title(daily.series()) : PuzzleWords.game(game);
    }

    /** What stands before the level in the bar. The board shows its own size, but only this tells one daily from another. */
    public static String dateOrSize(Origin origin, int size) {
        return origin instanceof Origin.Daily daily ? DateWords.shortDate(daily.day()) + " ·" : PuzzleWords.size(size);
    }

    public static String shareTitle(Verdict.Proved proved) {
        return PuzzleWords.game(proved.puzzle().game()) + ", "
                + PuzzleWords.sizeAndLevel(proved.puzzle().size(), proved.level());
    }

    public static String mode(Attempt attempt) {
        return attempt.mode() == Mode.CHALLENGE
                ? "mistakes " + attempt.mistakes() + "/" + Mode.MISTAKE_LIMIT
                : "relaxed";
    }

    public static String left(int count) {
        return count + " left";
    }

    public static String howToEnter(boolean paints) {
        return paints ? "Choose a digit below, then tap or drag over cells." : "Tap a cell, then a digit below.";
    }

    public static String noClue(Board board, int cell) {
        return board.puzzle().isGiven(cell)
                ? "This " + board.digit(cell) + " is a given, and cannot change."
                : "No seal touches this cell. Its row and column decide it.";
    }

    public static String findings(Findings findings) {
        if (findings.isClean()) {
            return "All correct so far.";
        }
        int wrong = findings.wrong().size();
        int lost = findings.lostNotes().size();
        String entries = wrong == 0
                ? "Your entries are correct."
                : wrong == 1 ? "1 entry is wrong." : wrong + " entries are wrong.";
        return entries
                + (lost == 0
                        ? ""
                        : " In " + PuzzleWords.counted(lost, "cell") + " the notes have lost the true digit.");
    }

    /** Such as "2 × 6", from the digits run together. */
    public static String combination(Clue clue, String digits) {
        boolean signed = clue.operation().hasTarget() && clue.operation() != Operation.HIDDEN;
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < digits.length(); i++) {
            text.append(i == 0 ? "" : signed ? PuzzleWords.sign(clue.operation()) : ", ");
            text.append(digits.charAt(clue.operation().needsTwoCells() ? 1 - i : i));
        }
        return text.toString();
    }

    public static String levelIntro(Verdict.Proved proved) {
        return proved.level() == Level.UNRATED
                ? "This board has one answer, but our techniques do not reach it, so hints may run out."
                : "A level names the techniques that a board needs, not the time that it takes. This one needs:";
    }
}
