package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A digit has one place left in a line. Simple clues that cannot use it are passed over in the same breath. */
final class OnlyPlacePattern extends Pattern {
    private final Line line;
    private final int digit;

    /** For each position, the table of a clue that plainly cannot put the digit there. */
    private final @Nullable Fillings[] refusals;

    private OnlyPlacePattern(StartingBoard board, Line line, int digit, @Nullable Fillings[] refusals) {
        super(board, board.cells(line));
        this.line = line;
        this.digit = digit;
        this.refusals = refusals;
    }

    static void find(StartingBoard board, Line line, CellGroups groups, int[] candidates, Consumer<Pattern> found) {
        int[] cells = board.cells(line);
        int once = Digits.NONE;
        int twice = Digits.NONE;
        int onceAllowed = Digits.NONE;
        int twiceAllowed = Digits.NONE;
        int settled = Digits.NONE;
        for (int cell : cells) {
            int allowed = candidates[cell] & ~groups.refused(board, cell);
            twice |= once & candidates[cell];
            once |= candidates[cell];
            twiceAllowed |= onceAllowed & allowed;
            onceAllowed |= allowed;
            settled |= Digits.isSingle(candidates[cell]) ? candidates[cell] : Digits.NONE;
        }
        for (int rest = board.all & ~twiceAllowed & ~settled; rest != Digits.NONE; rest &= rest - 1) {
            int digit = rest & -rest;
            if ((twice & digit) == Digits.NONE) {
                found.accept(new OnlyPlacePattern(board, line, digit, new Fillings[cells.length]));
            }
            @Nullable Fillings[] refusals = new Fillings[cells.length];
            for (int i = 0; i < cells.length; i++) {
                refusals[i] = groups.refusal(board, cells[i], digit);
            }
            found.accept(new OnlyPlacePattern(board, line, digit, refusals));
        }
    }

    @Override
    void strike(int[] candidates, int[] struck) {
        int count = 0;
        int place = 0;
        for (int i = 0; i < scope.length; i++) {
            if ((candidates[scope[i]] & digit) != Digits.NONE && refusals[i] == null) {
                count++;
                place = scope[i];
            }
        }
        if (count == 1) {
            struck[place] |= ~digit;
        }
        for (int i = 0; i < scope.length && count == 0; i++) {
            struck[scope[i]] |= board.isPlaced(scope[i]) ? Digits.NONE : board.all;
        }
    }

    @Override
    int weight(int[] premises) {
        return 8
                + Cells.count(scope, cell -> !board.isPlaced(cell)) / 2
                + 4 * passedOver(premises).size();
    }

    @Override
    Step step(int[] premises) {
        return Step.about(Technique.ONLY_PLACE, Subject.ofLines(List.of(line), digit));
    }

    @Override
    List<Step> lemmas(int[] premises) {
        List<Step> lemmas = new ArrayList<>();
        for (int i = 0; i < scope.length; i++) {
            Fillings refusal = refusals[i];
            if (refusal != null && (premises[scope[i]] & digit) != Digits.NONE) {
                Subject clue = Subject.ofClues(List.of(refusal.group.number));
                lemmas.add(new Step(
                        Technique.ORIGINAL_COMBINATIONS, clue, List.of(new Removal(scope[i], digit)), List.of()));
            }
        }
        return lemmas;
    }

    @Override
    Argument argument(int[] premises, int[] needed) {
        List<Integer> barred =
                Cells.where(scope, cell -> !board.isPlaced(cell) && (premises[cell] & digit) == Digits.NONE);
        boolean bySight = !barred.isEmpty() && (Cells.digitsIn(Cells.of(barred), board.sighted) & digit) == Digits.NONE;
        return new Argument.OnlyPlace(
                line,
                board.value(Digits.lowest(digit)),
                passedOver(premises),
                bySight,
                cells(premises).size());
    }

    @Override
    List<Integer> cells(int[] premises) {
        return Cells.where(
                scope, cell -> (premises[cell] & digit) != Digits.NONE && refusals[Cells.indexOf(scope, cell)] == null);
    }

    /** A digit that stands in a crossing line is a plainer reason than a clue, so it stays a premise. */
    @Override
    int[] simplerPremises(int[] candidates, Predicate<int[]> suffice) {
        int[] premises = board.placed.clone();
        for (int i = 0; i < scope.length; i++) {
            int cell = scope[i];
            premises[cell] &= (refusals[i] == null ? candidates[cell] : board.sighted[cell]) | ~digit;
        }
        return premises;
    }

    private List<Clue> passedOver(int[] premises) {
        List<Clue> clues = new ArrayList<>();
        for (int i = 0; i < scope.length; i++) {
            Fillings refusal = refusals[i];
            if (refusal != null && (premises[scope[i]] & digit) != Digits.NONE && !clues.contains(refusal.group.clue)) {
                clues.add(refusal.group.clue);
            }
        }
        return clues;
    }
}
