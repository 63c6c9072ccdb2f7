package brassatlas.scan.grid;

import static brassatlas.scan.grid.Rulings.MARGIN;
import static brassatlas.scan.grid.Rulings.SIDE;
import static brassatlas.scan.grid.Rulings.WIDTH;

import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** Finds whatever looks like a square grid. Only reading its clues can tell whether it is a puzzle. */
public final class GridFinder {
    private static final double LEAST_CLEARNESS = 0.03;

    private static final int LEAST_CELL_PIXELS = 18;

    private GridFinder() {}

    /** The clearest first. Several may be tries at the same grid, and some may be too large to be read. */
    public static List<Candidate> find(Pixels picture) {
        List<Candidate> fits = new ArrayList<>();
        for (Quad outline : Outlines.in(picture)) {
            fits.addAll(fits(picture, outline, 2));
        }
        fits.removeIf(fit -> fit.clearness() < LEAST_CLEARNESS);
        return distinct(fits);
    }

    /** The likeliest grids, however faint, in an outline that is known to hold one. */
    public static List<Candidate> within(Pixels picture, Quad outline) {
        return outline.isSquarish() ? distinct(fits(picture, outline, 3)) : List.of();
    }

    /**
     * Clearer grids on the same lines, a row or a column further in or out. An outline goes astray where a keypad or a
     * heading touches the board.
     */
    public static List<Candidate> around(Pixels picture, Candidate rough) {
        Lattice lattice = rough.lattice();
        List<Candidate> fits = new ArrayList<>();
        for (int left = -1; left <= 1; left++) {
            for (int top = -1; top <= 1; top++) {
                for (int size = lattice.size() - 1; size <= lattice.size() + 1; size++) {
                    Quad outline = lattice.square(left, top, size);
                    boolean near = Math.max(left, top) + size <= lattice.size() + 1
                            && Math.min(left, top) + size >= lattice.size() - 1;
                    if (near && outline.isSquarish()) {
                        fits.addAll(fits(picture, outline, 1));
                    }
                }
            }
        }
        fits.removeIf(fit -> fit.score() < 1.05 * rough.score());
        return distinct(fits);
    }

    private static List<Candidate> distinct(List<Candidate> fits) {
        fits.sort((a, b) -> Double.compare(b.score(), a.score()));
        List<Candidate> kept = new ArrayList<>();
        for (Candidate fit : fits) {
            Lattice lattice = fit.lattice();
            boolean wanted = lattice.cellSide() >= LEAST_CELL_PIXELS;
            for (Candidate other : kept) {
                Lattice known = other.lattice();
                wanted &= known.size() != lattice.size() || !known.rim().isNear(lattice.rim(), 0.12 * known.cellSide());
            }
            if (wanted) {
                kept.add(fit);
            }
        }
        return kept;
    }

    private static List<Candidate> fits(Pixels picture, Quad outline, int most) {
        int pieces = 12;
        Lattice flat = Lattice.of(pieces, (column, row) -> outline.at(1.0 * column / pieces, 1.0 * row / pieces));
        double start = -1.0 * pieces * MARGIN / SIDE;
        int[] shades =
                flat.sample(picture.shadesFor(outline.side() / SIDE), start, start, 1.0 * SIDE / pieces, WIDTH, WIDTH);
        Rulings columns = new Rulings(shades, 1, WIDTH);
        Rulings rows = new Rulings(shades, WIDTH, 1);
        List<Candidate> fits = new ArrayList<>();
        for (int size = Puzzle.MIN_SIZE; size <= Puzzle.LARGEST_SIZE; size++) {
            Rulings.Comb across = columns.comb(size);
            Rulings.Comb down = rows.comb(size);
            Lattice lattice = Lattice.of(size, (column, row) -> {
                double x = columns.bent(across.lines()[column], down.lines()[row]);
                double y = rows.bent(down.lines()[row], x);
                return outline.at((x - MARGIN) / SIDE, (y - MARGIN) / SIDE);
            });
            // Lines of text are as even as a grid's, but run only one way.
            double weaker = Math.min(across.score(), down.score());
            fits.add(new Candidate(lattice, weaker + (across.score() + down.score()) / 2));
        }
        fits.sort((a, b) -> Double.compare(b.score(), a.score()));
        return new ArrayList<>(fits.subList(0, most));
    }
}
