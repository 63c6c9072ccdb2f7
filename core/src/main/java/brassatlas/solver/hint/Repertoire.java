package brassatlas.solver.hint;

import brassatlas.proof.Measure;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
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

    /** Whether patterns may lean on placed digits alone, as on an Easy board. */
    private final boolean original;

    Repertoire(StartingPoint ground, CellGroups pieces, Level level) {
        this.ground = ground;
        this.pieces = pieces;
        this.level = level;
        original = level == Level.EASY;
        for (Technique technique : Technique.values()) {
            addScanners(technique);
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

    private void addScanners(Technique technique) {
        boolean isOwn = level.compareTo(technique.level()) >= 0;
        boolean isTotal = technique == Technique.LINE_SUM || technique == Technique.LINE_PRODUCT;
        if (!isOwn && (original || !isTotal)) {
            return;
        }
        switch (technique) {
            case ONLY_CANDIDATE, TRIAL -> {
                // Placed digits leave their lines before any search, and trials begin only where it stalls.
            }
            case ONLY_PLACE -> Line.all(ground.size).forEach(this::addOnlyPlace);
            case ORIGINAL_COMBINATIONS, CURRENT_COMBINATIONS -> {
                if (technique == combinations()) {
                    addClues();
                }
            }
            case LINE_SUM, LINE_PRODUCT -> {
                for (int count = 1; count <= Measure.MAX_LINES && count < ground.size; count++) {
                    lookouts.addAll(new Bands(ground, pieces).lookouts(Measure.of(technique), count, isOwn));
                }
            }
            case LINE_ARRANGEMENTS -> Line.all(ground.size).forEach(this::addSets);
            case CLUE_CLAIMS_DIGIT -> Line.all(ground.size).forEach(this::addClaims);
            case LINE_CLAIMS_DIGIT -> Line.all(ground.size).forEach(this::addOnlySources);
            case CROSSING_LINES -> List.of(2, 3, 4).forEach(this::addCrossingLines);
            case CLUE_PAIR -> pieces.clues.forEach(this::addPairs);
        }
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
                    findForClue(table, original ? ground.placed : candidates, found);
                }
            });
            if (piece.isOneSum() && piece.cells.length > 2) {
                add(combinations(), Math.max(16, FLOORS[tier]), piece.cells, (candidates, found) -> {
                    Fillings table = table(piece, candidates, tries);
                    if (table != null) {
                        findByCell(table, candidates, found);
                    }
                });
            }
        }
    }

    /** What the clue rules out as a whole. */
    private void findForClue(Fillings table, int[] candidates, Consumer<Pattern> found) {
        if (Misfit.suits(table.piece)) {
            found.accept(new Misfit(ground, table, original));
        }
        if (!table.piece.isOneSum()) {
            return;
        }
        List<Integer> open = Cells.where(table.cells, cell -> !Digits.isSingle(candidates[cell]));
        if (open.size() == 2) {
            found.accept(new Partner(ground, table, open.get(0), open.get(1), original));
            found.accept(new Partner(ground, table, open.get(1), open.get(0), original));
        } else if (open.size() < 2) {
            for (int cell : open.isEmpty() ? Cells.where(table.cells, cell -> !ground.isPlaced(cell)) : open) {
                found.accept(new Partner(ground, table, cell, Subject.NO_CELL, original));
            }
            return;
        }
        int ways = table.wayCount(candidates);
        if (ways <= Fillings.MAX_WAYS && table.piece.clue.operation().hasTarget()) {
            found.accept(new FewWays(ground, table, Math.max(1, ways), open.size() > 2, original));
            if (ways < CluePattern.FEW_WAYS) {
                found.accept(new FewWays(ground, table, CluePattern.FEW_WAYS, open.size() > 2, original));
            }
        }
    }

    /** What it rules out of each cell in turn. */
    private void findByCell(Fillings table, int[] candidates, Consumer<Pattern> found) {
        int[] used = table.used(original ? ground.placed : candidates);
        for (int place = 0; place < used.length; place++) {
            int cell = table.cells[place];
            int unused = ground.isPlaced(cell) ? Digits.NONE : candidates[cell] & ~used[place];
            if (unused != Digits.NONE && table.piece.clue.operation() == Operation.ADD) {
                found.accept(new Bound(ground, table, cell, true, original));
                found.accept(new Bound(ground, table, cell, false, original));
            }
            for (; unused != Digits.NONE; unused &= unused - 1) {
                found.accept(new Leftover(ground, table, cell, unused & -unused, original));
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

    private void addClues() {
        pieces.clues.forEach(this::addOwn);
        for (int i = 0; i < pieces.diagonals.size(); i++) {
            addOwn(pieces.diagonals.get(i));
            addNeighbours(pieces.diagonals.get(i), pieces.diagonals.get(i ^ 1));
        }
    }

    private void addPairs(CellGroup piece) {
        int lines = piece.lines();
        for (CellGroup other : pieces.clues) {
            if (other != piece && (lines & other.lines()) != 0) {
                addNeighbours(piece, other);
            }
        }
    }

    private void addOnlyPlace(Line line) {
        add(
                Technique.ONLY_PLACE,
                8,
                Cells.of(line, ground.size),
                (candidates, found) -> OnlyPlacePattern.find(ground, line, pieces, candidates, found));
    }

    private void addSets(Line line) {
        for (int count = 2; count <= Math.max(2, ground.size / 2); count++) {
            int digits = count;
            add(
                    Technique.LINE_ARRANGEMENTS,
                    2 + 7 * count,
                    Cells.of(line, ground.size),
                    (candidates, found) -> TightSet.find(ground, line, digits, candidates, found));
        }
        for (CellGroup piece : overlapping(line)) {
            addClaim(Technique.LINE_ARRANGEMENTS, 13, piece, piece.cells, (table, candidates, found) -> {
                if (piece.isOneSum() && table.wayCount(candidates) == 1) {
                    found.accept(new ClaimedDigits(ground, table, line, true, candidates));
                }
            });
        }
    }

    private void addClaims(Line line) {
        for (CellGroup piece : overlapping(line)) {
            addClaim(
                    Technique.CLUE_CLAIMS_DIGIT,
                    16,
                    piece,
                    piece.cells,
                    (table, candidates, found) ->
                            found.accept(new ClaimedDigits(ground, table, line, false, candidates)));
        }
    }

    private void addOnlySources(Line line) {
        for (CellGroup piece : overlapping(line)) {
            int[] cells = Cells.union(piece.cells, Cells.of(line, ground.size));
            addClaim(
                    Technique.LINE_CLAIMS_DIGIT,
                    22,
                    piece,
                    cells,
                    (table, candidates, found) -> Need.find(ground, table, line, candidates, found));
        }
    }

    /** The clues with two empty cells or more in the line. */
    private List<CellGroup> overlapping(Line line) {
        List<CellGroup> overlapping = new ArrayList<>(pieces.clues);
        overlapping.removeIf(piece ->
                Cells.where(piece.cells, cell -> line.contains(ground.size, cell) && !ground.isPlaced(cell))
                                .size()
                        < 2);
        return overlapping;
    }

    private void addCrossingLines(int count) {
        add(
                Technique.CROSSING_LINES,
                15 * count,
                Cells.upTo(ground.placed.length),
                (candidates, found) -> XWing.find(ground, count, candidates, found));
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
