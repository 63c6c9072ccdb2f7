package brassatlas.puzzle;

/** Why a set of clues is not a puzzle at all, whatever its answers. */
public enum Flaw {
    SIZE_OUT_OF_RANGE,
    DIGIT_OUT_OF_RANGE,
    TARGET_OUT_OF_RANGE,
    /** A cage with − or ÷ has more than two cells. */
    NEEDS_TWO_CELLS,
    CAGE_IN_PIECES,
    /** A cell lies in two cages, is a given inside a cage, or is off the grid. */
    CAGE_MISPLACED,
    CELL_WITHOUT_CAGE,
    /** A seal is not on an inner corner, or shares its corner with another. */
    SEAL_MISPLACED
}
