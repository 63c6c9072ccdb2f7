package brassatlas.solver.hint;

import brassatlas.proof.Measure;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The lookouts that a board of some level may use: its own techniques and, from Medium up, plain line totals. */
final class Repertoire {
    /** The tries for a clue that has no table at first, and how far a search has come before it spends them. */
    private static final int[] TRIES = {CellGroup.FEW_TRIES, 400_000, Combinations.BUDGET};

    private static final int[] FLOORS = {0, 90, 400};

    /** The two claims leave a clue alone while it has more fillings than this. */
    private static final int MAX_CLAIMED_FILLINGS = 2_000;

    final List<Lookout> lookouts = new ArrayList<>();

    private final StartingPoint ground;
    private final CellGroups pieces;
    private final Level level;
    private final boolean original;
    private final OneClueFinder oneClue;

    Repertoire(StartingPoint ground, CellGroups pieces, Level level) {
        this.ground = ground;
        this.pieces = pieces;
        this.level = level;
        original = level == Level.EASY;
        oneClue = new OneClueFinder(ground, original);
        pieces.clues.forEach(this::addOwn);
        for (int i = 0; i < pieces.diagonals.size(); i++) {
            addOwn(pieces.diagonals.get(i));
            addNeighbours(pieces.diagonals.get(i), pieces.diagonals.get(i ^ 1));
        }
        Line.all(ground.size).forEach(this::addLine);
        for (int count = 1; count <= Measure.MAX_LINES && count < ground.size && !original; count++) {
            lookouts.addAll(new Bands(ground, pieces).lookouts(count, has(Level.EXPERT)));
        }
        for (int count = 2; count <= 4 && has(Level.EXPERT); count++) {
            int lines = count;
            add(
                    Technique.CROSSING_LINES,
                    15 * count,
                    Cells.upTo(ground.placed.length),
                    (candidates, found) -> XWing.find(ground, lines, candidates, found));
        }
        for (CellGroup piece : has(Level.EXPERT) ? pieces.clues : List.<CellGroup>of()) {
            int lines = piece.lines();
            for (CellGroup other : pieces.clues) {
                if (other != piece && (lines & other.lines()) != 0) {
                    addNeighbours(piece, other);
                }
            }
        }
        lookouts.sort((a, b) -> a.floor() - b.floor());
    }

    /** Within a trial, each digit that is supposed or forced leaves its lines. */
    List<Lookout> withSights() {
        List<Lookout> all = new ArrayList<>();
        for (int cell : Cells.where(Cells.upTo(ground.placed.length), cell -> !ground.isPlaced(cell))) {
            all.add(new Lookout(Technique.ONLY_CANDIDATE, 2, new int[] {cell}, (candidates, found) -> {
                if (Digits.isSingle(candidates[cell])) {
                    found.accept(new Sight(ground, cell));
                }
            }));
        }
        all.addAll(lookouts);
        return all;
    }

    private boolean has(Level wanted) {
        return level.compareTo(wanted) >= 0;
    }

    private void add(Technique technique, int floor, int[] cells, Lookout.Finder finder) {
        for (int cell : cells) {
            if (!ground.isPlaced(cell)) {
                lookouts.add(new Lookout(technique, floor, cells, finder));
                return;
            }
        }
    }

    private Technique combinations() {
        return original ? Technique.ORIGINAL_COMBINATIONS : Technique.CURRENT_COMBINATIONS;
    }

    private @Nullable Fillings table(CellGroup piece, int[] candidates, int tries) {
        return piece.fillings(ground, original ? ground.placed : candidates, tries);
    }

    private void addOwn(CellGroup piece) {
        for (int tier = 0; tier < (piece.cells.length > 4 ? TRIES.length : 1); tier++) {
            int tries = TRIES[tier];
            add(combinations(), Math.max(5, FLOORS[tier]), piece.cells, (candidates, found) -> {
                Fillings table = table(piece, candidates, tries);
                if (table != null) {
                    oneClue.find(table, original ? ground.placed : candidates, found);
                }
            });
            if (piece.isOneSum() && piece.cells.length > 2) {
                add(combinations(), Math.max(16, FLOORS[tier]), piece.cells, (candidates, found) -> {
                    Fillings table = table(piece, candidates, tries);
                    if (table != null) {
                        oneClue.findByCell(table, candidates, found);
                    }
                });
            }
        }
    }

    private void addNeighbours(CellGroup piece, CellGroup other) {
        boolean oneSeal = piece.number == other.number;
        Technique technique = oneSeal ? combinations() : Technique.CLUE_PAIR;
        add(technique, oneSeal ? 18 : 32, Cells.union(piece.cells, other.cells), (candidates, found) -> {
            Fillings table = table(piece, candidates, CellGroup.FEW_TRIES);
            Fillings theirs = table(other, candidates, CellGroup.FEW_TRIES);
            int[] read = original ? ground.placed : candidates;
            if (table != null
                    && theirs != null
                    && (oneSeal
                            || Math.max(table.live(read).length, theirs.live(read).length)
                                    <= Neighbours.MAX_FILLINGS)) {
                Neighbours.find(ground, table, theirs, original, pieces.work, read, found);
            }
        });
    }

    private void addLine(Line line) {
        int[] cells = Cells.of(line, ground.size);
        add(
                Technique.ONLY_PLACE,
                8,
                cells,
                (candidates, found) -> OnlyPlacePattern.find(ground, line, pieces, candidates, found));
        for (int count = 2; count <= Math.max(2, ground.size / 2) && has(Level.HARD); count++) {
            int digits = count;
            add(
                    Technique.LINE_ARRANGEMENTS,
                    2 + 7 * count,
                    cells,
                    (candidates, found) -> TightSet.find(ground, line, digits, candidates, found));
        }
        for (CellGroup piece : has(Level.HARD) ? pieces.clues : List.<CellGroup>of()) {
            int open = 0;
            for (int cell : piece.cells) {
                open += line.contains(ground.size, cell) && !ground.isPlaced(cell) ? 1 : 0;
            }
            if (open > 1) {
                addOverlap(piece, line, Cells.union(piece.cells, cells));
            }
        }
    }

    private void addOverlap(CellGroup piece, Line line, int[] cells) {
        addClaim(Technique.LINE_ARRANGEMENTS, 13, piece, piece.cells, (table, candidates, found) -> {
            if (piece.isOneSum() && table.wayCount(candidates) == 1) {
                found.accept(new ClaimedDigits(ground, table, line, true, candidates));
            }
        });
        if (has(Level.EXPERT)) {
            addClaim(
                    Technique.CLUE_CLAIMS_DIGIT,
                    16,
                    piece,
                    piece.cells,
                    (table, candidates, found) ->
                            found.accept(new ClaimedDigits(ground, table, line, false, candidates)));
            addClaim(
                    Technique.LINE_CLAIMS_DIGIT,
                    22,
                    piece,
                    cells,
                    (table, candidates, found) -> Need.find(ground, table, line, candidates, found));
        }
    }

    private interface TableFinder {
        void find(Fillings table, int[] candidates, Consumer<Pattern> found);
    }

    private void addClaim(Technique technique, int floor, CellGroup piece, int[] cells, TableFinder finder) {
        add(technique, floor, cells, (candidates, found) -> {
            Fillings table = table(piece, candidates, CellGroup.FEW_TRIES);
            if (table != null && table.live(candidates).length <= MAX_CLAIMED_FILLINGS) {
                finder.find(table, candidates, found);
            }
        });
    }
}
