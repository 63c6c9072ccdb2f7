package brassatlas.app.workshop;

import java.util.List;

/**
 * What the panel says of the draft.
 *
 * @param detail may be empty
 * @param offers the main one last
 */
public record Status(Kind kind, String title, String detail, List<Offer> offers) {
    /** How things stand, for the lamp beside the title. */
    public enum Kind {
        BLANK,
        WAITING,
        NO_ANSWER,
        SEVERAL_ANSWERS,
        ONE_ANSWER,
        UNDECIDED,
        SUGGESTION
    }

    /** A button in the panel. */
    public enum Offer {
        SUGGEST_CLUE,
        SUGGEST_FIX,
        FILL_IN,
        CANCEL,
        DISMISS,
        TAKE,
        TRY_AGAIN,
        PLAY
    }

    static Status of(Kind kind, String title, String detail, Offer... offers) {
        return new Status(kind, title, detail, List.of(offers));
    }
}
