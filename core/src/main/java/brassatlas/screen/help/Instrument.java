package brassatlas.screen.help;

/** What a player works the board with. */
public enum Instrument {
    TOUCH,
    KEYBOARD,
    CONTROLLER
}
