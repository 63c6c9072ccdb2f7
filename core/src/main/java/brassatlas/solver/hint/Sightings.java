package brassatlas.solver.hint;

import brassatlas.proof.Sighting;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts down missing candidates to digits that stand in their lines, naming as few lines as it can. */
final class Sightings {
    /** The cells whose digits are seen. */
    final List<Integer> witnesses = new ArrayList<>();

    /** For each cell, the missing candidates that no line accounts for. */
    final int[] unseen;

    private final List<Sighting> sightings = new ArrayList<>();

    /** A cell with one candidate in {@code state} counts as filled. */
    Sightings(StartingBoard board, int[] state, int[] missing) {
        unseen = missing.clone();
        for (Line line = best(board.size, state); line != null; line = best(board.size, state)) {
            int[] cells = board.cells(line);
            int seen = Digits.NONE;
            for (int cell : cells) {
                if (seenFrom(cell, cells, state) > 0) {
                    seen |= state[cell];
                    witnesses.add(cell);
                }
            }
            for (int cell : cells) {
                unseen[cell] &= ~seen;
            }
            sightings.add(new Sighting(line, board.values(seen)));
        }
    }

    static Sightings ofCell(StartingBoard board, int[] state, int cell, int digits) {
        int[] missing = new int[state.length];
        missing[cell] = digits;
        return new Sightings(board, state, missing);
    }

    /** Rows come first. */
    List<Sighting> list() {
        return Lists.sorted(
                sightings, (a, b) -> a.line().axis().compareTo(b.line().axis()));
    }

    List<Line> lines() {
        return Lists.map(sightings, Sighting::line);
    }

    boolean accountForAll() {
        return !Cells.any(unseen);
    }

    private @Nullable Line best(int size, int[] state) {
        Line best = null;
        int most = 0;
        for (Line line : Line.all(size)) {
            int[] cells = Cells.of(line, size);
            int seen = 0;
            for (int cell : cells) {
                seen += seenFrom(cell, cells, state);
            }
            if (seen > most) {
                best = line;
                most = seen;
            }
        }
        return best;
    }

    private int seenFrom(int source, int[] line, int[] state) {
        int count = 0;
        for (int i = 0; i < line.length && Digits.isSingle(state[source]); i++) {
            count += line[i] != source && (unseen[line[i]] & state[source]) != Digits.NONE ? 1 : 0;
        }
        return count;
    }
}
