package brassatlas.proof;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;

/** Every technique: Expert's and trial here, and the five rules through {@link BasicChecks}. */
final class AdvancedChecks implements Check {
    private final BasicChecks basic = new BasicChecks();

    @Override
    public void strike(Step step, Replay replay) {
        Subject subject = step.subject();
        switch (step.technique()) {
            case CLUE_CLAIMS_DIGIT -> clueClaims(subject, replay);
            case LINE_CLAIMS_DIGIT -> lineClaims(subject, replay);
            case LINE_SUM, LINE_PRODUCT -> lineTotal(step, replay);
            case CROSSING_LINES -> crossingLines(subject, replay);
            case CLUE_PAIR -> cluePair(subject, replay);
            case TRIAL -> trial(step, replay);
            case ONLY_CANDIDATE, ONLY_PLACE, ORIGINAL_COMBINATIONS, CURRENT_COMBINATIONS, LINE_ARRANGEMENTS ->
                basic.strike(step, replay);
        }
    }

    private static void clueClaims(Subject subject, Replay replay) {
        Clue clue = replay.clue(subject.clue());
        int[] claimed = {subject.digits()};
        boolean complete = Combinations.forEach(
                clue,
                replay.size,
                replay.candidates,
                Combinations.BUDGET,
                digits -> claimed[0] &= digitsInLine(clue, digits, subject.line(), replay.size));
        for (int cell : subject.line().cells(replay.size)) {
            if (complete && !clue.cells().contains(cell)) {
                replay.strike(cell, claimed[0]);
            }
        }
    }

    private static void lineClaims(Subject subject, Replay replay) {
        Clue clue = replay.clue(subject.clue());
        Line line = subject.line();
        if (clue.cells().containsAll(Candidates.places(replay.candidates, line.cells(replay.size), subject.digits()))) {
            replay.keepOnly(
                    clue,
                    replay.candidates,
                    digits -> (subject.digits() & ~digitsInLine(clue, digits, line, replay.size)) == Digits.NONE);
        }
    }

    private static int digitsInLine(Clue clue, int[] digits, Line line, int size) {
        int inLine = Digits.NONE;
        for (int place = 0; place < digits.length; place++) {
            if (line.contains(size, clue.cells().get(place))) {
                inLine |= Digits.of(digits[place]);
            }
        }
        return inLine;
    }

    private static void lineTotal(Step step, Replay replay) {
        Tally tally =
                Tally.of(step, replay.size, replay.clues(), replay.candidates).orElse(null);
        if (tally == null) {
            return;
        }
        Tally.Part own = tally.own();
        Clue clue = own.clue();
        if (clue != null) {
            replay.keepOnly(clue, replay.candidates, digits -> tally.allows(tally.amountOf(clue, digits)));
            return;
        }
        for (int digit = 1; digit <= replay.size; digit++) {
            if (!tally.allows(tally.measure().amount(Values.of(replay.clues()), digit))) {
                replay.strike(step.subject().cell(), Digits.of(digit));
            }
        }
    }

    private static void crossingLines(Subject subject, Replay replay) {
        if (!subject.hasParallelLines()) {
            return;
        }
        int digit = Digits.of(subject.digit());
        List<Integer> own = subject.lineCells(replay.size);
        List<Line> crossing = subject.crossingLines(replay.size, replay.candidates);
        if (crossing.size() > subject.lines().size()) {
            return;
        }
        for (Line line : crossing.size() == subject.lines().size() ? crossing : Line.all(replay.size)) {
            for (int cell : line.cells(replay.size)) {
                if (!own.contains(cell)) {
                    replay.strike(cell, digit);
                }
            }
        }
    }

    private static void cluePair(Subject subject, Replay replay) {
        Clue clue = replay.clue(subject.clue());
        Clue neighbour = replay.clue(subject.clues().get(1));
        List<int[]> theirs = new ArrayList<>();
        if (Combinations.forEach(
                neighbour, replay.size, replay.candidates, Combinations.BUDGET, digits -> theirs.add(digits.clone()))) {
            replay.keepOnly(clue, replay.candidates, digits -> {
                for (int[] other : theirs) {
                    if (agree(replay.size, clue, digits, neighbour, other)) {
                        return true;
                    }
                }
                return false;
            });
        }
    }

    private static boolean agree(int size, Clue clue, int[] digits, Clue other, int[] otherDigits) {
        for (int i = 0; i < digits.length; i++) {
            int cell = clue.cells().get(i);
            for (int j = 0; j < otherDigits.length; j++) {
                int otherCell = other.cells().get(j);
                if (digits[i] == otherDigits[j] ? Line.shared(size, cell, otherCell) : cell == otherCell) {
                    return false;
                }
            }
        }
        return true;
    }

    private void trial(Step step, Replay replay) {
        int cell = step.subject().cell();
        int digit = Digits.of(step.subject().digit());
        int[] supposed = replay.candidates.clone();
        supposed[cell] &= digit;
        for (Step consequence : step.consequences()) {
            Step rest = consequence.within(supposed);
            if (Candidates.emptyCell(supposed) != Subject.NO_CELL) {
                break;
            }
            if (rest.technique() == Technique.TRIAL
                    || !Checker.follows(this, rest, new Replay(replay.size, replay.clues(), supposed))) {
                return;
            }
            rest.applyTo(supposed);
        }
        if (Candidates.emptyCell(supposed) != Subject.NO_CELL) {
            replay.strike(cell, digit);
        }
    }
}
