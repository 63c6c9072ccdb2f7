package brassatlas.solver.hint;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.engine.HintMemory;
import brassatlas.engine.HintRequest;
import brassatlas.format.PuzzleCode;
import brassatlas.proof.Candidates;
import brassatlas.proof.Hint;
import brassatlas.proof.HintReply;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.Citation;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A board played to its end by Hint and Apply alone, by someone who reads every step. */
public record HintedGame(List<Hint> hints, Grid digits) {
    /** Checks on the way that each hint makes one right change. The notes are changed as a player's would be. */
    static HintedGame of(Hints engine, Puzzle puzzle, Grid answer, int[] notes) {
        HintMemory memory = new HintMemory();
        List<Hint> hints = new ArrayList<>();
        Grid digits = puzzle.givens();
        while (!digits.isFull()) {
            HintReply reply = next(engine, memory.request(puzzle, digits, cell -> notes[cell]));
            assertThat(reply)
                    .as(() -> "hint " + (hints.size() + 1) + " of " + PuzzleCode.write(puzzle))
                    .isInstanceOf(Hint.class);
            Hint hint = (Hint) reply;
            hints.add(hint);
            memory.read(hint, hint.steps().size());
            int cell = hint.conclusion().cell();
            int digit = hint.conclusion().digit();
            assertThat(digits.digit(cell)).isZero();
            if (hint.conclusion().kind() == Hint.Kind.ENTER_DIGIT) {
                assertThat(digit).isEqualTo(answer.digit(cell));
                digits = digits.with(cell, digit);
            } else {
                assertThat(digit).isIn(Digits.list(notes[cell])).isNotEqualTo(answer.digit(cell));
                notes[cell] &= ~Digits.of(digit);
            }
        }
        return new HintedGame(hints, digits);
    }

    static HintedGame withoutNotes(Hints engine, Verdict.Proved proved) {
        return of(
                engine,
                proved.puzzle(),
                proved.answer(),
                new int[proved.puzzle().cellCount()]);
    }

    public static int[] randomNotes(Puzzle puzzle, long seed) {
        return new Random(seed)
                .ints(puzzle.cellCount())
                .map(bits -> bits & Digits.upTo(puzzle.size()))
                .toArray();
    }

    public static int[] fullNotes(Puzzle puzzle) {
        return Candidates.of(Grid.empty(puzzle.size()));
    }

    /** With its Whys closed. Each cited digit counts as a word. */
    static int words(Hint hint) {
        StringBuilder text = new StringBuilder(hint.pointer());
        List<Integer> shown = Hint.unfolded(hint.steps());
        for (int place : shown) {
            Hint.Explanation step = hint.steps().get(place);
            text.append(" " + step.headline() + " " + step.sumText() + " " + step.sentence());
            for (Citation citation : Citation.of(hint.steps(), shown, place)) {
                text.append(" 0".repeat(Digits.count(citation.digits())) + " " + citation.words()
                        + (citation.proof().isEmpty() ? "" : " Why"));
            }
        }
        return text.toString().split(" +", -1).length;
    }

    List<Hint.Explanation> steps() {
        return hints.stream().flatMap(hint -> hint.steps().stream()).toList();
    }

    static HintReply next(Hints hints, HintRequest request) {
        return hints.next(request.puzzle(), request.digits(), request.notes(), request.proved());
    }
}
