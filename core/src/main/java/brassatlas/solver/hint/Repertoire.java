package brassatlas.solver.hint;

import brassatlas.proof.Measure;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The scanners that a board of some level may use: its own techniques and, from Medium up, plain line totals. */
final class Repertoire {
    /** The floor of the scanners for what a clue rules out as a whole. */
    static final int WHOLE_CLUE = 5;

    /** The tries for a clue that has no table at first, and how far a search has come before it spends them. */
    private static final int[] TRIES = {CellGroup.FEW_TRIES, 400_000, Combinations.BUDGET};

    private static final int[] FLOORS = {0, 90, 400};

    /** The two claims leave a clue alone while it has more fillings than this. */
    private static final int MAX_CLAIMED_FILLINGS = 2_000;

    final List<PatternScanner> scanners = new ArrayList<>();

    private final StartingBoard board;
    private final CellGroups groups;
    private final Level level;

    /** Whether patterns may lean on placed digits alone, as on an Easy board. */
    private final boolean original;

    Repertoire(StartingBoard board, CellGroups groups, Level level) {
        this.board = board;
        this.groups = groups;
        this.level = level;
        original = level == Level.EASY;
        for (Technique technique : Technique.values()) {
            addScanners(technique);
        }
        scanners.sort((a, b) -> a.floor() - b.floor());
    }

    /** Within a trial, each digit that is supposed or forced leaves its lines. */
    List<PatternScanner> withPlacedDigits() {
        List<PatternScanner> all = new ArrayList<>();
        for (int cell : Lists.indices(board.placed.length, cell -> !board.isPlaced(cell))) {
            all.add(new PatternScanner(Technique.ONLY_CANDIDATE, 2, new int[] {cell}, (candidates, found) -> {
                if (Digits.isSingle(candidates[cell])) {
                    found.accept(new PlacedDigit(board, cell));
                }
            }));
        }
        all.addAll(scanners);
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
            case ONLY_PLACE -> Line.all(board.size).forEach(this::addOnlyPlace);
            case ORIGINAL_COMBINATIONS, CURRENT_COMBINATIONS -> {
                if (technique == combinations()) {
                    addClues();
                }
            }
            case LINE_SUM, LINE_PRODUCT -> {
                for (int count = 1; count <= Measure.MAX_LINES && count < board.size; count++) {
                    scanners.addAll(new TotalScanners(board, groups).scanners(Measure.of(technique), count, isOwn));
                }
            }
            case LINE_ARRANGEMENTS -> Line.all(board.size).forEach(this::addSets);
            case CLUE_CLAIMS_DIGIT -> Line.all(board.size).forEach(this::addClaims);
            case LINE_CLAIMS_DIGIT -> Line.all(board.size).forEach(this::addOnlySources);
            case CROSSING_LINES -> List.of(2, 3, 4).forEach(this::addCrossingLines);
            case CLUE_PAIR -> groups.clues.forEach(this::addPairs);
        }
    }

    private void add(Technique technique, int floor, int[] cells, PatternScanner.Finder finder) {
        for (int cell : cells) {
            if (!board.isPlaced(cell)) {
                scanners.add(new PatternScanner(technique, floor, cells, finder));
                return;
            }
        }
    }

    private Technique combinations() {
        return original ? Technique.ORIGINAL_COMBINATIONS : Technique.CURRENT_COMBINATIONS;
    }

    private @Nullable Fillings table(CellGroup group, int[] candidates, int tries) {
        return group.fillings(board, original ? board.placed : candidates, tries);
    }

    private void addOwn(CellGroup group) {
        for (int tier = 0; tier < (group.cells.length > 4 ? TRIES.length : 1); tier++) {
            int tries = TRIES[tier];
            add(combinations(), Math.max(WHOLE_CLUE, FLOORS[tier]), group.cells, (candidates, found) -> {
                Fillings table = table(group, candidates, tries);
                if (table != null) {
                    findForClue(table, original ? board.placed : candidates, found);
                }
            });
            if (group.isOneSum() && group.cells.length > 2) {
                add(combinations(), Math.max(16, FLOORS[tier]), group.cells, (candidates, found) -> {
                    Fillings table = table(group, candidates, tries);
                    if (table != null) {
                        findByCell(table, candidates, found);
                    }
                });
            }
        }
    }

    /** What the clue rules out as a whole. */
    private void findForClue(Fillings table, int[] candidates, Consumer<Pattern> found) {
        if (Misfit.suits(table.group)) {
            found.accept(new Misfit(board, table, original));
        }
        if (!table.group.isOneSum()) {
            return;
        }
        List<Integer> open = Cells.where(table.cells, cell -> !Digits.isSingle(candidates[cell]));
        if (open.size() == 2) {
            found.accept(new Partner(board, table, open.get(0), open.get(1), original));
            found.accept(new Partner(board, table, open.get(1), open.get(0), original));
        } else if (open.size() < 2) {
            for (int cell : open.isEmpty() ? Cells.where(table.cells, cell -> !board.isPlaced(cell)) : open) {
                found.accept(new Partner(board, table, cell, Subject.NO_CELL, original));
            }
            return;
        }
        int ways = table.wayCount(candidates);
        if (ways <= Fillings.MAX_WAYS && table.group.clue.operation().hasTarget()) {
            found.accept(new FewWays(board, table, Math.max(1, ways), open.size() > 2, original));
            if (ways < CluePattern.FEW_WAYS) {
                found.accept(new FewWays(board, table, CluePattern.FEW_WAYS, open.size() > 2, original));
            }
        }
    }

    /** What it rules out of each cell in turn. */
    private void findByCell(Fillings table, int[] candidates, Consumer<Pattern> found) {
        int[] used = table.used(original ? board.placed : candidates);
        for (int place = 0; place < used.length; place++) {
            int cell = table.cells[place];
            int unused = board.isPlaced(cell) ? Digits.NONE : candidates[cell] & ~used[place];
            if (unused != Digits.NONE && table.group.clue.operation() == Operation.ADD) {
                found.accept(new Bound(board, table, cell, true, original));
                found.accept(new Bound(board, table, cell, false, original));
            }
            for (; unused != Digits.NONE; unused &= unused - 1) {
                found.accept(new Leftover(board, table, cell, unused & -unused, original));
            }
        }
    }

    private void addNeighbours(CellGroup group, CellGroup other) {
        boolean oneSeal = group.number == other.number;
        Technique technique = oneSeal ? combinations() : Technique.CLUE_PAIR;
        add(technique, oneSeal ? 18 : 32, group.cellsWith(other), (candidates, found) -> {
            Fillings table = table(group, candidates, CellGroup.FEW_TRIES);
            Fillings theirs = table(other, candidates, CellGroup.FEW_TRIES);
            int[] read = original ? board.placed : candidates;
            if (table != null
                    && theirs != null
                    && (oneSeal
                            || Math.max(table.live(read).length, theirs.live(read).length)
                                    <= Neighbours.MAX_FILLINGS)) {
                Neighbours.find(board, table, theirs, original, groups.work, read, found);
            }
        });
    }

    private void addClues() {
        groups.clues.forEach(this::addOwn);
        for (int i = 0; i < groups.diagonals.size(); i++) {
            addOwn(groups.diagonals.get(i));
            addNeighbours(groups.diagonals.get(i), groups.diagonals.get(i ^ 1));
        }
    }

    private void addPairs(CellGroup group) {

        for (CellGroup other : groups.clues) {
            if (other != group && (group.lines & other.lines) != 0) {
                addNeighbours(group, other);
            }
        }
    }

    private void addOnlyPlace(Line line) {
        add(
                Technique.ONLY_PLACE,
                8,
                board.cells(line),
                (candidates, found) -> OnlyPlacePattern.find(board, line, groups, candidates, found));
    }

    private void addSets(Line line) {
        for (int count = 2; count <= Math.max(2, board.size / 2); count++) {
            int digits = count;
            add(
                    Technique.LINE_ARRANGEMENTS,
                    2 + 7 * count,
                    board.cells(line),
                    (candidates, found) -> TightSet.find(board, line, digits, candidates, found));
        }
        for (CellGroup group : overlapping(line)) {
            addClaim(Technique.LINE_ARRANGEMENTS, 13, group, group.cells, (table, candidates, found) -> {
                if (group.isOneSum() && table.wayCount(candidates) == 1) {
                    found.accept(new ClaimedDigits(board, table, line, true, candidates));
                }
            });
        }
    }

    private void addClaims(Line line) {
        for (CellGroup group : overlapping(line)) {
            addClaim(
                    Technique.CLUE_CLAIMS_DIGIT,
                    16,
                    group,
                    group.cells,
                    (table, candidates, found) ->
                            found.accept(new ClaimedDigits(board, table, line, false, candidates)));
        }
    }

    private void addOnlySources(Line line) {
        for (CellGroup group : overlapping(line)) {
            int[] cells = Cells.union(group.cells, board.cells(line));
            addClaim(
                    Technique.LINE_CLAIMS_DIGIT,
                    22,
                    group,
                    cells,
                    (table, candidates, found) -> OnlySource.find(board, table, line, candidates, found));
        }
    }

    /** The clues with two empty cells or more in the line. */
    private List<CellGroup> overlapping(Line line) {

        IntPredicate isOpen = cell -> line.contains(board.size, cell) && !board.isPlaced(cell);
        return Lists.where(groups.clues, group -> Cells.count(group.cells, isOpen) >= 2);
    }

    private void addCrossingLines(int count) {
        add(
                Technique.CROSSING_LINES,
                15 * count,
                Cells.upTo(board.placed.length),
                (candidates, found) -> XWing.find(board, count, candidates, found));
    }

    private interface TableFinder {
        void find(Fillings table, int[] candidates, Consumer<Pattern> found);
    }

    private void addClaim(Technique technique, int floor, CellGroup group, int[] cells, TableFinder finder) {
        add(technique, floor, cells, (candidates, found) -> {
            Fillings table = table(group, candidates, CellGroup.FEW_TRIES);
            if (table != null && table.live(candidates).length <= MAX_CLAIMED_FILLINGS) {
                finder.find(table, candidates, found);
            }
        });
    }
}
