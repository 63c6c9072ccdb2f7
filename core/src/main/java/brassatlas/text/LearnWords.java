package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Hint;
import brassatlas.puzzle.Digits;

/** The words around the course. The lessons themselves are in {@link LessonWords}. */
public final class LearnWords {
    public static final String TITLE = "Learn";
    public static final String TRACK = "Game";

    public static final String PRACTISE = "Practise";
    public static final String SEEKING = "Making a drill…";
    public static final String NO_DRILL = "No drill could be made. If you are offline, reconnect and try again.";
    public static final String NOT_JUDGED = "That move could not be checked. Try it again.";
    public static final String NOT_SAVED =
            "This browser would not store your progress, so it lasts only until you close the page.";
    public static final String NEXT_DRILL = "Next drill";
    public static final String SKIP = "Skip";
    public static final String SHOW_ME = "Show me";
    public static final String DRILL = "Drill";

    public static final String ASKING = "Your move";

    public static final String MISSED = "Not quite";

    public static final String SOLVED = "Right";

    public static final String SOLVED_AND_LEARNT = "You have learnt this";

    public static final String SHOWN = "One right move";

    private LearnWords() {}

    public static String progress(int solved, int needed) {
        return (solved >= needed
                        ? Message.of("Learnt · {solved} solved")
                        : Message.of("{solved} of {needed} solved at the first try"))
                .with("solved", solved)
                .with("needed", needed)
                .text();
    }

    public static String mode(Hint.Kind mode) {
        return mode == Hint.Kind.ENTER_DIGIT
                ? Message.inContext("verb: to put in a digit", "Enter").text()
                : translated("Cross out");
    }

    public static String modeHelp(Hint.Kind mode) {
        return translated(
                mode == Hint.Kind.ENTER_DIGIT
                        ? "Choose a cell, then the digit to enter."
                        : "Choose a cell, then the digit to cross out.");
    }

    public static String noCandidate(int notes, int digit) {
        return notes == Digits.NONE
                ? translated("This cell has its digit. Choose one with candidates.")
                : translated(
                        "{digit} is not a candidate here. This cell has {candidates}.",
                        digit,
                        BoardWords.digits(notes));
    }
}
