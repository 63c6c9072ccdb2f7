package brassatlas.solver.hint;

import brassatlas.proof.Candidates;
import brassatlas.proof.Certificate;
import brassatlas.proof.CertificateCode;
import brassatlas.proof.Checker;
import brassatlas.proof.Measure;
import brassatlas.proof.Step;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a hint starts from. Each array holds a digit set for every cell. */
final class StartingBoard {
    /** A step that led to what is known, with the candidates before it and the code by which it is remembered. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Told(Step step, int[] before, String code) {
        boolean removesAny(int[] candidates) {
            return !step.within(candidates).removals().isEmpty();
        }
    }

    final Puzzle puzzle;
    final int size;
    final Values values;

    /** Every digit. */
    final int all;

    /** A filled cell's digit, and every digit elsewhere. */
    final int[] placed;

    /** Less the digits that a cell's row and column have. */
    final int[] sighted;

    /** Less what earlier hints proved. */
    final int[] known;

    /** The player's notes. */
    final int[] notes;

    /** The digits that a cell's notes leave out. They make a step cheap, and are never taken for facts. */
    final int[] unnoted;

    /** The remembered steps that the checker accepts and that still remove something, a code for each group. */
    final List<String> remembered = new ArrayList<>();

    /** The steps, in order, that lead from {@link #sighted} to {@link #known}. */
    final List<Told> told = new ArrayList<>();

    /** The codes of steps that no pattern explains on this board. A hint may not rest on them. */
    final List<String> unexplained = new ArrayList<>();

    /** Each cell as a part of a sum, and then of a product, as far as they have been made. */
    final @Nullable LinePart[] loneParts;

    private final int[][] lines;
    private final LinePart.@Nullable Amounts[] cellSums;
    private final LinePart.@Nullable Amounts[] cellProducts;

    /** A board in play. A remembered step that does not follow is dropped, so no premise is ever taken on trust. */
    StartingBoard(Puzzle puzzle, Grid digits, List<Integer> noted, List<String> proved, Checker checker) {
        this(puzzle, digits);
        for (int cell = 0; cell < placed.length; cell++) {
            if (!isPlaced(cell) && noted.get(cell) != Digits.NONE) {
                notes[cell] = noted.get(cell) & all;
                unnoted[cell] = all & ~noted.get(cell);
            }
        }
        int[] checked = sighted.clone();
        for (String code : proved) {
            recall(code, checked, checker);
        }
    }

    /** A drill's position, whose candidates are on show as notes, with the checked steps that led to them. */
    StartingBoard(Puzzle puzzle, Grid digits, int[] candidates, List<Step> trail) {
        this(puzzle, digits);
        for (int cell = 0; cell < placed.length; cell++) {
            notes[cell] = candidates[cell];
            // A digit that has only just been placed may not have left its lines yet.
            sighted[cell] |= candidates[cell];
            known[cell] = sighted[cell];
        }
        trail.forEach(step -> tell(step.within(known), ""));
    }

    private StartingBoard(Puzzle puzzle, Grid digits) {
        this.puzzle = puzzle;
        size = puzzle.size();
        values = puzzle.values();
        cellSums = new LinePart.Amounts[1 << size];
        cellProducts = new LinePart.Amounts[1 << size];
        loneParts = new LinePart[2 * size * size];
        lines = Lists.map(Line.all(size), line -> Cells.of(line, size)).toArray(new int[0][]);
        all = Digits.upTo(size);
        placed = Candidates.of(digits);
        sighted = placed.clone();
        for (int cell = 0; cell < placed.length; cell++) {
            if (isPlaced(cell)) {
                see(cell, placed[cell], sighted);
            }
        }
        known = sighted.clone();
        notes = new int[placed.length];
        unnoted = new int[placed.length];
    }

    /** Takes a cell's digit from the other empty cells of its row and column. */
    void see(int source, int digit, int[] candidates) {
        for (int i = 0; i < 2 * size; i++) {
            int cell = i < size ? source - source % size + i : (i - size) * size + source % size;
            candidates[cell] &= cell == source || isPlaced(cell) ? all : ~digit;
        }
    }

    /** What one cell can give to a total, for each digit set (halved) as far as it has been worked out. */
    LinePart.@Nullable Amounts[] cellAmounts(Measure measure) {
        return measure == Measure.SUM ? cellSums : cellProducts;
    }

    /** A line's cells. The array is shared. */
    int[] cells(Line line) {
        return lines[line.index() + (line.axis() == Line.Axis.ROW ? 0 : size)];
    }

    boolean isPlaced(int cell) {
        return placed[cell] != all;
    }

    /** The digit of each cell that has one candidate, and every digit elsewhere. */
    int[] held(int[] candidates) {
        int[] held = new int[candidates.length];
        for (int cell = 0; cell < held.length; cell++) {
            held[cell] = Digits.isSingle(candidates[cell]) ? candidates[cell] : all;
        }
        return held;
    }

    /** The number that a digit stands for. */
    int value(int digit) {
        return values.value(digit);
    }

    List<Integer> values(int digits) {
        return values.list(digits);
    }

    private void recall(String code, int[] checked, Checker checker) {
        boolean useful = false;
        for (Step step : CertificateCode.read(code).map(Certificate::steps).orElse(List.of())) {
            if (Lists.any(step.removals(), removal -> removal.cell() >= known.length)) {
                return;
            }
            Step rest = step.within(checked);
            if (!rest.removals().isEmpty() && checker.follows(rest, checked)) {
                // Once the steps yield a digit, the later ones wait for it: their proofs would read as if it were
                // placed.
                if (Cells.count(
                                Cells.upTo(known.length),
                                cell -> Digits.isSingle(known[cell]) && known[cell] != sighted[cell])
                        == 0) {
                    tell(rest, code);
                }
                rest.applyTo(checked);
                useful = true;
            }
        }
        if (useful) {
            remembered.add(code);
        }
    }

    private void tell(Step step, String code) {
        if (!step.removals().isEmpty()) {
            told.add(new Told(step, known.clone(), code));
            step.applyTo(known);
        }
    }
}
