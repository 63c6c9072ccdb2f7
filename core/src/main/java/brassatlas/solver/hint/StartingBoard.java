package brassatlas.solver.hint;

import brassatlas.proof.Candidates;
import brassatlas.proof.Certificate;
import brassatlas.proof.CertificateCode;
import brassatlas.proof.Checker;
import brassatlas.proof.Measure;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a hint starts from. Each array holds a digit set for every cell. */
final class StartingBoard {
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

    /** What earlier hints alone left each cell. */
    final int[] recalled;

    /** The player's notes. */
    final int[] notes;

    /** The digits that a cell's notes leave out. They make a step cheap, and are never taken for facts. */
    final int[] unnoted;

    /** The remembered steps that the checker accepts and that still remove something, a code for each group. */
    final List<String> remembered = new ArrayList<>();

    private final LinePart.@Nullable Amounts[] cellSums;
    private final LinePart.@Nullable Amounts[] cellProducts;

    /** A board in play. A remembered step that does not follow is dropped, so no premise is ever taken on trust. */
    StartingBoard(Puzzle puzzle, Grid digits, List<Integer> noted, List<String> proved, Checker checker) {
        this(puzzle, digits, Candidates.of(digits));
        for (int cell = 0; cell < placed.length; cell++) {
            if (isPlaced(cell)) {
                Step sighting =
                        new Step(Technique.ONLY_CANDIDATE, Subject.ofCell(cell, placed[cell]), List.of(), List.of());
                sighting.removing(checker.removable(sighting, sighted)).applyTo(sighted);
            } else if (noted.get(cell) != Digits.NONE) {
                notes[cell] = noted.get(cell) & all;
                unnoted[cell] = all & ~noted.get(cell);
            }
        }
        System.arraycopy(sighted, 0, known, 0, known.length);
        for (String code : proved) {
            recall(code, checker);
        }
    }

    /** A position whose candidates are all on show, as in a drill. */
    StartingBoard(Puzzle puzzle, Grid digits, int[] candidates) {
        this.puzzle = puzzle;
        size = puzzle.size();
        values = puzzle.values();
        cellSums = new LinePart.Amounts[1 << size];
        cellProducts = new LinePart.Amounts[1 << size];
        all = Digits.upTo(size);
        placed = Candidates.of(digits);
        sighted = placed.clone();
        known = candidates.clone();
        recalled = placed.clone();
        notes = new int[candidates.length];
        unnoted = new int[candidates.length];
    }

    /** What one cell can give to a total, for each digit set (halved) as far as it has been worked out. */
    LinePart.@Nullable Amounts[] cellAmounts(Measure measure) {
        return measure == Measure.SUM ? cellSums : cellProducts;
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

    private void recall(String code, Checker checker) {
        boolean useful = false;
        for (Step step : CertificateCode.read(code).map(Certificate::steps).orElse(List.of())) {
            for (Removal removal : step.removals()) {
                if (removal.cell() >= known.length) {
                    return;
                }
            }
            Step rest = step.within(known);
            if (!rest.removals().isEmpty() && checker.follows(rest, known)) {
                rest.applyTo(known);
                step.applyTo(recalled);
                useful = true;
            }
        }
        if (useful) {
            remembered.add(code);
        }
    }
}
