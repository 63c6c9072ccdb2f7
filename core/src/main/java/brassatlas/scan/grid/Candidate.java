package brassatlas.scan.grid;

/**
 * Something that looks like a grid.
 *
 * @param score how well its lines are seen, in all
 */
public record Candidate(Lattice lattice, double score) {
    /** The score for each line, which is near 0.7 for a perfect grid. */
    public double clearness() {
        return score / (2 * (lattice.size() + 1));
    }
}
