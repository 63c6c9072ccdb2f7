package brassatlas.input;

/** Which comes first when entering a digit. */
public enum InputStyle {
    /** The pad holds a brush, which taps and strokes apply. */
    DIGIT_FIRST,
    /** A tap selects a cell, and the pad fills it. */
    CELL_FIRST
}
