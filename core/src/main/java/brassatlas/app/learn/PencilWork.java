package brassatlas.app.learn;

import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.proof.Candidates;
import brassatlas.proof.Checker;
import brassatlas.proof.Hint;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Pencil work on a teaching board. The checker decides what each step removes, so that no diagram can show a deduction
 * that does not follow.
 */
final class PencilWork {
    private final Puzzle puzzle;
    private final BoardLayout layout;
    private final int[] candidates;
    private final List<Integer> pencilled = new ArrayList<>();

    PencilWork(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.layout = BoardView.layoutOf(puzzle, Signs.USUAL);
        this.candidates = Candidates.of(puzzle.givens());
    }

    /** The work so far: a cell with one candidate left has it entered. */
    BoardView view() {
        BoardView view = new BoardView(layout, puzzle.givens()).entries(Candidates.settled(puzzle.size(), candidates));
        pencilled.forEach(cell -> view.notes(cell, candidates[cell]));
        return view;
    }

    void enter(int cell, int digit) {
        candidates[cell] = Digits.of(digit);
    }

    /** Strikes the digit of {@code from} out of those cells of its row and column that are named. */
    Diagram onlyCandidate(int from, List<Integer> cells) {
        List<Line> lines = Line.all(puzzle.size());
        lines.removeIf(
                line -> !line.contains(puzzle.size(), from) || Collections.disjoint(line.cells(puzzle.size()), cells));
        Diagram diagram = deduce(Technique.ONLY_CANDIDATE, Subject.ofCell(from, candidates[from]), lines, cells);
        diagram.view().tone(from, Tone.MATCH);
        return diagram;
    }

    /** Applies one of the two rules of combinations to the cage of this cell. */
    Diagram combinations(Technique technique, int cell) {
        Clue cage = puzzle.cluesAt(cell).get(0);
        return deduce(technique, Subject.ofClues(List.of(puzzle.clues().indexOf(cage))), List.of(), cage.cells());
    }

    /** Applies one of the two rules of lines to these digits, and shows the result in {@code cells}. */
    Diagram inLine(Technique technique, Line line, int digits, List<Integer> cells) {
        return deduce(technique, Subject.ofLines(List.of(line), digits), List.of(line), cells);
    }

    private Diagram deduce(Technique technique, Subject subject, List<Line> lines, List<Integer> cells) {
        int[] removable =
                Checker.ofFiveRules(puzzle).removable(new Step(technique, subject, List.of(), List.of()), candidates);
        BoardView view = view();
        List<Hint.Mark> marks = new ArrayList<>();
        for (int cell : cells) {
            int removed = candidates[cell] & removable[cell];
            candidates[cell] &= ~removed;
            pencilled.add(cell);
            marks.add(new Hint.Mark(cell, candidates[cell], removed, Digits.NONE));
        }
        return new Diagram(
                view.explain(Hint.Explanation.inWords(technique, puzzle.game(), "", "", cells, lines, marks)), marks);
    }
}
