package brassatlas.proof;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.List;

/** The five rules, in the plainest terms. Where a subject cannot be met at all, everything in it may go. */
final class BasicChecks implements Check {
    @Override
    public void strike(Step step, Replay replay) {
        Subject subject = step.subject();
        switch (step.technique()) {
            case ONLY_CANDIDATE -> onlyCandidate(subject.cell(), replay);
            case ONLY_PLACE -> hiddenSet(subject.line(), Digits.of(subject.digit()), replay);
            case ORIGINAL_COMBINATIONS -> {
                int[] known = Candidates.of(Candidates.settled(replay.size, replay.candidates));
                replay.keepOnly(replay.clue(subject.clue()), known, digits -> true);
            }
            case CURRENT_COMBINATIONS ->
                replay.keepOnly(replay.clue(subject.clue()), replay.candidates, digits -> true);
            case LINE_ARRANGEMENTS -> {
                nakedSet(subject.line(), subject.digits(), replay);
                hiddenSet(subject.line(), subject.digits(), replay);
            }
            case CLUE_CLAIMS_DIGIT, LINE_CLAIMS_DIGIT, LINE_SUM, LINE_PRODUCT, CROSSING_LINES, CLUE_PAIR, TRIAL -> {
                // A technique that this check does not know removes nothing, so its steps are refused.
            }
        }
    }

    private static void onlyCandidate(int cell, Replay replay) {
        if (Digits.isSingle(replay.candidates[cell])) {
            int size = replay.size;
            for (int i = 0; i < size; i++) {
                int inRow = cell / size * size + i;
                int inColumn = i * size + cell % size;
                replay.strike(inRow, inRow == cell ? Digits.NONE : replay.candidates[cell]);
                replay.strike(inColumn, inColumn == cell ? Digits.NONE : replay.candidates[cell]);
            }
        }
    }

    /** A cell cannot take one of these digits if as many other cells have nothing else. */
    private static void nakedSet(Line line, int digits, Replay replay) {
        List<Integer> cells = line.cells(replay.size);
        List<Integer> free = Candidates.places(replay.candidates, cells, ~digits);
        int spare = Digits.count(digits) - (cells.size() - free.size());
        if (spare <= 0) {
            for (int cell : spare == 0 ? free : cells) {
                replay.strike(cell, digits);
            }
        }
    }

    /** A cell cannot take any other digit if that leaves these digits too few places. */
    private static void hiddenSet(Line line, int digits, Replay replay) {
        List<Integer> cells = line.cells(replay.size);
        List<Integer> places = Candidates.places(replay.candidates, cells, digits);
        int spare = places.size() - Digits.count(digits);
        if (spare <= 0) {
            for (int cell : spare == 0 ? places : cells) {
                replay.strike(cell, ~digits);
            }
        }
    }
}
