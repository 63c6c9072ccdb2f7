package brassatlas.drawing;

import static brassatlas.text.Message.translated;

import brassatlas.text.BoardWords;

/** A way in which a cell stands out. Each has a shape of its own as well as a colour. */
public enum Tone {
    CURSOR("cursor"),
    /** In the same cage as the cursor. */
    RELATED("related"),
    /** Holds the highlighted digit. */
    MATCH("match"),
    /** Part of a stroke that is not yet committed. */
    PREVIEW("preview"),
    /** Repeats a digit in a line. */
    CLASH("clash"),
    /** Part of a clue that does not hold. The eye has the clue's label; this is for the screen reader. */
    IN_BROKEN_CLUE("in-broken-clue"),
    WRONG("wrong"),
    /** Its notes lack its true digit. */
    LOST_NOTE("lost-note"),
    /** In a line that an explanation speaks of. */
    LINE("line"),
    /** One of the cells that an explanation speaks of. */
    FOCUS("focus"),
    /** A cell that an explanation's words name, or where its result lands. */
    TARGET("target"),
    FALLING_PAIR("falling"),
    RISING_PAIR("rising"),
    /** In a half-made puzzle, in no cage yet. */
    FREE("free"),
    /** In a line that the last move completed. */
    GLINT("glint"),
    /** On a paused board. */
    CONCEALED("concealed"),
    /** One of several cells that are chosen together. */
    SELECTED("selected"),
    /** Entered under a supposition. */
    TENTATIVE("tentative"),
    /** A placed digit that an explanation leans on. */
    SUPPORT("support"),
    /** Shows a digit that is not on the board: one supposed in a trial, or the one that Apply would enter. */
    GHOST("ghost"),
    /** An explanation takes some of its candidates as gone, because other steps prove it. */
    CITED("cited");

    private final String id;

    Tone(String id) {
        this.id = id;
    }

    @SuppressWarnings("EnumOrdinal") // The bits are never stored.
    int bit() {
        return 1 << ordinal();
    }

    /** The name that the stylesheet knows it by. */
    public String id() {
        return id;
    }

    /** Empty where a screen reader need not hear of it. */
    String spoken() {
        return translated(
                switch (this) {
                    case CLASH -> BoardWords.CLASH;
                    case IN_BROKEN_CLUE -> BoardWords.IN_BROKEN_CLUE;
                    case WRONG -> BoardWords.WRONG;
                    case LOST_NOTE -> BoardWords.LOST_NOTE;
                    case FOCUS, TARGET -> BoardWords.MARKED;
                    case TENTATIVE -> BoardWords.TENTATIVE;
                    default -> "";
                });
    }
}
