package brassatlas.scan;

import brassatlas.scan.grid.EdgeInk;
import brassatlas.scan.grid.FlatBoard;
import brassatlas.scan.grid.FlatBoard.Colour;
import brassatlas.scan.label.ClueWindow;
import brassatlas.scan.label.Guess;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Tells walls from plain lines. Publishers mark them by thickness, darkness, a doubled outline, a gap or the cages' colours,
 * so it measures each of those, and takes the measure and the threshold that best give each cage one label. Every
 * disagreement with the picture has a cost, and the cheapest walls are the reading.
 */
final class WallReader {
    /** For taking a typical wall as open, or a typical line as a wall. */
    private static final double EDGE_COST = 4;

    /** A little less, so that a plain wall stands even where a label is missing. */
    private static final double NO_LABEL_COST = 3.8;

    /** There is ink where the label should be. */
    private static final double UNREAD_LABEL_COST = 2;

    /** A cell on its own may show its digit in the middle instead. */
    private static final double NO_LABEL_BUT_DIGIT_COST = 0.7;

    private static final double SPARE_LABEL_COST = 5;

    /** A bare number may be a player's note. */
    private static final double SPARE_NUMBER_COST = 2;

    private static final double SIGN_ON_LONE_CELL_COST = 2.5;
    private static final double MISPLACED_LABEL_COST = 1;

    /** Walls that cost less than this more than the best are doubted. */
    private static final double DOUBT_MARGIN = 1.5;

    /** With the edges that are unsure, or were taken against their looks. */
    record Result(Walls walls, List<Doubt> doubts, double cost) {}

    /** For each edge, from -1 for a plain line to 1 for a wall. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Looks(double[] votes, double cost) {}

    private final int size;
    private final List<Integer> edges;
    private final Inscriptions inscriptions;

    /** For each cell, the chance that it has a label. */
    private final double[] labelled;

    /** What it costs for each cell to hold a cage's label, to stand alone, or to do neither. */
    private final double[] cageCosts;

    private final double[] loneCosts;
    private final double[] spareCosts;

    WallReader(Inscriptions inscriptions) {
        this.inscriptions = inscriptions;
        size = inscriptions.board.size();
        edges = Walls.innerEdges(size);
        labelled = new double[size * size];
        cageCosts = new double[size * size];
        loneCosts = new double[size * size];
        spareCosts = new double[size * size];
        for (int cell = 0; cell < labelled.length; cell++) {
            labelled[cell] = 1;
            for (Guess guess : inscriptions.at(ClueWindow.LABEL, cell)) {
                labelled[cell] -= guess.text().isEmpty() ? guess.chance() : 0;
            }
            double signed = inscriptions.chance(ClueWindow.LABEL, cell, clue -> !clue.isBare());
            spareCosts[cell] = signed * SPARE_LABEL_COST + (labelled[cell] - signed) * SPARE_NUMBER_COST;
            double missing = inscriptions.hasInk(ClueWindow.LABEL, cell) ? UNREAD_LABEL_COST : NO_LABEL_COST;
            double alone = inscriptions.hasInk(ClueWindow.DIGIT, cell) ? NO_LABEL_BUT_DIGIT_COST : missing;
            cageCosts[cell] = (1 - labelled[cell]) * missing;
            loneCosts[cell] = (1 - labelled[cell]) * alone + signed * SIGN_ON_LONE_CELL_COST;
        }
    }

    Result read() {
        Looks best = new Looks(new double[2 * size * size], Double.MAX_VALUE);
        for (double[] measure : measures()) {
            Looks looks = split(measure);
            best = looks.cost() < best.cost() ? looks : best;
        }
        double[] votes = best.votes();
        Walls walls = new Walls(size, edge -> votes[edge] > 0);
        for (Walls better = improved(walls, votes); better != walls; better = improved(walls, votes)) {
            walls = better;
        }
        return new Result(walls, doubts(walls, votes), cost(walls, votes));
    }

    /** As square roots, so that a few very bold edges, such as those of a selected cage, do not stand far apart. */
    private double[][] measures() {
        FlatBoard board = inscriptions.board;
        List<Colour> fills = new ArrayList<>();
        for (int cell = 0; cell < size * size; cell++) {
            fills.add(board.colour(cell, 0.14, 45, 80));
        }
        double[][] measures = new double[5][2 * size * size];
        for (int edge : edges) {
            int beyond = Walls.beyond(size, edge);
            EdgeInk crossing = board.crossing(beyond % size, beyond / size, edge % 2 == 0);
            Colour near = fills.get(edge / 2);
            Colour far = fills.get(beyond);
            measures[0][edge] = Math.sqrt(crossing.mass());
            measures[1][edge] = Math.sqrt(crossing.darkness());
            measures[2][edge] = Math.sqrt(crossing.doubling());
            measures[3][edge] = Math.sqrt(1 + Math.abs(near.shade() - far.shade()) + 2 * near.hueDistanceTo(far));
            measures[4][edge] = Math.sqrt(crossing.gapMass());
        }
        return measures;
    }

    /** Tries every threshold between two of the measured edges. */
    private Looks split(double[] measure) {
        double[] sorted = new double[edges.size()];
        for (int i = 0; i < sorted.length; i++) {
            sorted[i] = measure[edges.get(i)];
        }
        Arrays.sort(sorted);
        Looks best = new Looks(measure, Double.MAX_VALUE);
        for (int lines = 1; lines < sorted.length; lines++) {
            double threshold = (sorted[lines - 1] + sorted[lines]) / 2;
            double line = sorted[lines / 2];
            double wall = sorted[(lines + sorted.length) / 2];
            if (wall > 1.05 * line && sorted[lines] > sorted[lines - 1]) {
                double[] votes = new double[measure.length];
                double vagueness = 0;
                for (int edge : edges) {
                    votes[edge] = Math.max(-1, Math.min(1, (measure[edge] - threshold) / (0.4 * (wall - line))));
                    vagueness += 1 - Math.abs(votes[edge]);
                }
                double cost = cost(new Walls(size, edge -> votes[edge] > 0), votes) + 0.3 * vagueness + line / wall;
                best = cost < best.cost() ? new Looks(votes, cost) : best;
            }
        }
        return best;
    }

    /** The same walls where no change of one edge is cheaper. */
    private Walls improved(Walls walls, double[] votes) {
        Walls best = walls;
        double least = cost(walls, votes) - 1e-9;
        for (int edge : edges) {
            Walls changed = walls.with(edge, !walls.has(edge));
            double cost = cost(changed, votes);
            if (cost < least) {
                least = cost;
                best = changed;
            }
        }
        return best;
    }

    private List<Doubt> doubts(Walls walls, double[] votes) {
        List<Doubt> doubts = new ArrayList<>();
        double cost = cost(walls, votes);
        int[] firsts = walls.firstCells();
        for (int edge : edges) {
            boolean wall = firsts[edge / 2] != firsts[Walls.beyond(size, edge)];
            Walls changed = walls.with(edge, !walls.has(edge));
            boolean close = !Arrays.equals(changed.firstCells(), firsts) && cost(changed, votes) < cost + DOUBT_MARGIN;
            if (close || (wall ? votes[edge] < 0 : votes[edge] > 0)) {
                doubts.add(new Doubt(
                        edge % 2 == 0 ? Doubt.Subject.RIGHT_EDGE : Doubt.Subject.LOWER_EDGE,
                        edge / 2,
                        wall ? List.of(Doubt.WALL, Doubt.OPEN) : List.of(Doubt.OPEN, Doubt.WALL)));
            }
        }
        return doubts;
    }

    private double cost(Walls walls, double[] votes) {
        int[] firsts = walls.firstCells();
        double cost = 0;
        for (int edge : edges) {
            // A wall with the same cage on both sides is as good as open.
            boolean parts = firsts[edge / 2] != firsts[Walls.beyond(size, edge)];
            cost += EDGE_COST * Math.max(0, parts ? -votes[edge] : votes[edge]);
        }
        int[] counts = new int[firsts.length];
        int[] holders = Arrays.copyOf(firsts, firsts.length);
        for (int cell = 0; cell < firsts.length; cell++) {
            int first = firsts[cell];
            counts[first]++;
            holders[first] = holder(holders[first], cell);
            cost += spareCosts[cell];
        }
        for (int first = 0; first < firsts.length; first++) {
            if (counts[first] > 0) {
                int holder = holders[first];
                cost += (counts[first] == 1 ? loneCosts : cageCosts)[holder] - spareCosts[holder];
                cost += holder == first ? 0 : MISPLACED_LABEL_COST;
            }
        }
        return cost;
    }

    /** The cell of a cage that has its label: the first, unless that has none and another has. */
    int holder(List<Integer> cells) {
        int holder = cells.get(0);
        for (int cell : cells) {
            holder = holder(holder, cell);
        }
        return holder;
    }

    private int holder(int earlier, int later) {
        return labelled[earlier] < 0.2 && labelled[later] > 0.8 ? later : earlier;
    }
}
