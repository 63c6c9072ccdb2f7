package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.game.Event;
import brassatlas.game.Moment;

/** The replay and the review of a solve. */
public final class ReviewWords {
    public static final String REPLAY = "Replay";
    public static final String REVIEW = "Review";
    public static final String SHOW_ME = "Show me";
    public static final String HEAT = "Shaded cells took you longer";
    public static final String STEADY = "A steady solve, with no long pause and no mistake.";
    public static final String UNTIMED = "No mistakes. This board was begun before moves were timed.";
    public static final String PLAY = "Play the replay";
    public static final String STOP = "Pause the replay";
    public static final String EARLIER = "Earlier move";
    public static final String LATER = "Later move";
    public static final String SCRUBBER = "Moves";
    public static final String MOMENTS = "Worth a second look";

    public static final String LOOKING = "Looking for the easiest step…";
    public static final String NO_STEP = "Our techniques find no step here, so this was hard going for anyone.";
    public static final String BACK_TO_REPLAY = "Back to the replay";
    public static final String NEXT_MOMENT = "Next moment";
    public static final String ALL_MOMENTS = "All moments";
    public static final String PRACTISE = "Practise this";
    public static final String GONE_TITLE = "No replay";
    public static final String GONE =
            "This browser holds no replay of that board. Old replays make room for new ones, but every finish stays.";

    private ReviewWords() {}

    public static String headline(Moment moment) {
        int size = moment.board().size();
        Message line = moment.kind() == Moment.Kind.PAUSE
                ? Message.of("Row {row}, column {column} took you {time}.")
                : Message.of("You put a wrong {digit} in row {row}, column {column}.");
        return line.with("time", RecordWords.time(moment.millis()))
                .with("digit", moment.board().puzzle().values().text(moment.digit()))
                .with("row", moment.cell() / size + 1)
                .with("column", moment.cell() % size + 1)
                .text();
    }

    /** Names the technique that was open. */
    public static String easiest(String technique) {
        return translated("Easiest step: {technique}", technique);
    }

    public static String drills(String technique) {
        return translated("Practise this: {technique}", technique);
    }

    public static String speed(int times) {
        return translated("{times}× speed", times);
    }

    public static String position(int step, int steps) {
        return translated("Move {step} of {steps}", step, steps);
    }

    /** Empty for a move that was not timed. */
    public static String clock(int millis) {
        return millis == Event.Timed.UNKNOWN ? "" : RecordWords.time(millis);
    }

    /** What a step did, where the board alone does not show it. */
    public static String event(Event.Mark mark) {
        return translated(
                switch (mark) {
                    case UNDO -> "Undo";
                    case REDO -> "Redo";
                    case SUPPOSE -> "Suppose";
                    case KEEP -> "Keep";
                    case DROP -> "Drop";
                    case RESTART -> "Restart";
                    case HINT -> "After a hint";
                });
    }
}
