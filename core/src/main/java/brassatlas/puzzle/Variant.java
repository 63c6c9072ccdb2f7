package brassatlas.puzzle;

/**
 * How the rules of a Calcudoku depart from the standard game's.
 *
 * @param longCages whether some − and ÷ take three cells or more
 */
public record Variant(Values values, boolean longCages) {
    public static final Variant STANDARD = new Variant(Values.ONE, false);

    public static Variant of(Puzzle puzzle) {
        return new Variant(puzzle.values(), puzzle.hasLongCages());
    }

    public boolean isStandard() {
        return values == Values.ONE && !longCages;
    }
}
