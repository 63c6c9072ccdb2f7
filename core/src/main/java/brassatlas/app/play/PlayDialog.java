package brassatlas.app.play;

/** The dialogs that open over the board. */
public enum PlayDialog {
    NONE,
    MENU,
    RESTART,
    /** Asks before the board of a lost challenge is wiped. */
    PLAY_AGAIN,
    /** Asks before assistance costs a chart its time. */
    ASSISTANCE,
    SETTINGS,
    RULES,
    /** The techniques that this board needs. */
    LEVEL,
    /** What this attempt can still earn, or the choice of a challenge. */
    STANDING,
    NEW,
    RACE,
    PRINT,
    HANDOVER,
    /** The puzzle as a picture, or as HTML for another site. */
    PUBLISH,
    /** The rest of the menu. */
    MORE
}
