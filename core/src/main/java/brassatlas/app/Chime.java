package brassatlas.app;

/** The few quiet sounds of play. */
public enum Chime {
    NOTE,
    ENTRY,
    LINE,
    SOLVED
}
