package brassatlas.puzzle;

/** Thrown where clues do not form a puzzle. Readers turn it into a refusal that names the place. */
public final class FlawedPuzzleException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final Flaw flaw;
    private final int cell;

    FlawedPuzzleException(Flaw flaw, int cell) {
        super(flaw + " at cell " + cell);
        this.flaw = flaw;
        this.cell = cell;
    }

    public Flaw flaw() {
        return flaw;
    }

    /** The cell at fault, or the first cell of the clue at fault. */
    public int cell() {
        return cell;
    }
}
