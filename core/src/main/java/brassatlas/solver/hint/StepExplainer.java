package brassatlas.solver.hint;

import brassatlas.proof.Hint;
import brassatlas.proof.Measure;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.PointerWords;
import java.util.ArrayList;
import java.util.List;

/**
 * Explains a given step, as drills and lessons do, with the same arguments, words and pictures as a hint. It finds the
 * easiest patterns of the step's own technique that remove what the step does.
 */
public final class StepExplainer {
    private final StartingBoard board;
    private final CellGroups groups;
    private final ChainPruner pruner;

    private StepExplainer(Puzzle puzzle, Grid digits, int[] candidates) {
        board = new StartingBoard(puzzle, digits, candidates);
        // Every candidate is on show, as if it were a note.
        System.arraycopy(candidates, 0, board.notes, 0, candidates.length);
        groups = new CellGroups(puzzle);
        groups.restart(board);
        pruner = new ChainPruner(board, groups.work);
    }

    /** Words steps that follow one another from these candidates, on a board that shows these digits. */
    public static List<Hint.Explanation> explain(Puzzle puzzle, Grid digits, List<Step> steps, int[] candidates) {
        List<Hint.Explanation> explanations = new ArrayList<>();
        int[] left = candidates.clone();
        for (Step step : steps) {
            for (HintStep laidOut : new StepExplainer(puzzle, digits, left).layOut(step.within(left))) {
                explanations.add(laidOut.worded(puzzle.size(), new Hint.Progress(0, "", List.of())));
            }
            step.applyTo(left);
        }
        return explanations;
    }

    /** Says where to look for one step. */
    public static String pointer(Puzzle puzzle, Step step) {
        return PointerWords.at(
                step.technique(),
                step.subject().lines(),
                clues(puzzle, step),
                focus(puzzle, step).get(0),
                puzzle.size());
    }

    /** The cells that a pointer to the step speaks of. */
    public static List<Integer> focus(Puzzle puzzle, Step step) {
        Subject subject = step.subject();
        List<Integer> cells = new ArrayList<>();
        switch (step.technique()) {
            case ONLY_CANDIDATE -> step.removals().forEach(removal -> cells.add(removal.cell()));
            case TRIAL -> cells.add(subject.cell());
            case ONLY_PLACE, LINE_ARRANGEMENTS, LINE_SUM, LINE_PRODUCT, CROSSING_LINES ->
                cells.addAll(subject.lineCells(puzzle.size()));
            case ORIGINAL_COMBINATIONS, CURRENT_COMBINATIONS, CLUE_CLAIMS_DIGIT, LINE_CLAIMS_DIGIT, CLUE_PAIR ->
                clues(puzzle, step).forEach(clue -> cells.addAll(clue.cells()));
        }
        return cells;
    }

    private static List<Clue> clues(Puzzle puzzle, Step step) {
        List<Clue> clues = new ArrayList<>();
        step.subject().clues().forEach(number -> clues.add(puzzle.clues().get(number)));
        return clues;
    }

    /** Empty where the step does not follow. */
    private List<HintStep> layOut(Step step) {
        int[] wanted = Trail.struckBy(List.of(step), board.known.length);
        List<Link> links = step.technique() == Technique.TRIAL ? trial(step) : cover(patterns(step), wanted.clone());
        return StepLayout.of(board, pruner.chosenSteps(links, board.known, wanted));
    }

    private List<Link> trial(Step step) {
        int cell = step.subject().cell();
        ChainSearch stalled = new ChainSearch(board, groups.work, List.of(), board.known);
        ChainSearch inner = new ChainSearch(
                stalled,
                new Repertoire(board, groups, Level.EXPERT).withPlacedDigits(),
                cell,
                step.subject().digits());
        inner.lookEverywhere();
        inner.run();
        return inner.ends().isEmpty()
                ? List.of()
                : List.of(link(new TrialPattern(
                        board,
                        cell,
                        step.subject().digits(),
                        inner.ends().get(0).chain())));
    }

    private List<Pattern> patterns(Step step) {
        Technique technique = step.technique();
        List<Pattern> patterns = new ArrayList<>();
        if (technique == Technique.ONLY_CANDIDATE) {
            patterns.add(new PlacedDigit(board, step.subject().cell()));
        }
        for (PatternScanner scanner : new Repertoire(board, groups, technique.level()).scanners) {
            if (scanner.technique() == technique) {
                scanner.finder().find(board.known, patterns::add);
            }
        }
        if (technique == Technique.CLUE_PAIR) {
            // A patient player may compare longer lists than any scanner does.
            Fillings own = groups.clues.get(step.subject().clue()).fillings(board, board.known, Combinations.BUDGET);
            Fillings other =
                    groups.clues.get(step.subject().clues().get(1)).fillings(board, board.known, Combinations.BUDGET);
            if (own != null && other != null) {
                Neighbours.find(board, own, other, false, groups.work, board.known, patterns::add);
            }
        }
        if (technique == Technique.LINE_SUM || technique == Technique.LINE_PRODUCT) {
            addOwnCut(step, patterns);
        }
        return patterns;
    }

    /** A step may count a cage with one cell in the lines as a whole, where a hint would take two steps. */
    private void addOwnCut(Step step, List<Pattern> patterns) {
        List<Fillings> tables = new ArrayList<>();
        for (int clue : step.subject().clues()) {
            Fillings table = groups.clues.get(clue).fillings(board, board.known, CellGroup.FEW_TRIES);
            if (table != null) {
                tables.add(table);
            }
        }
        Measure measure = Measure.of(step.technique());
        List<Line> lines = step.subject().lines();
        List<LinePart> parts =
                LinePart.cut(board, measure, Cells.of(step.subject().lineCells(board.size)), tables, board.known, 1);
        LineTotal.Band band = new LineTotal.Band(
                lines, measure, lines.size() * measure.lineTotal(board.puzzle.values(), board.size), parts);
        LineTotal.find(board, band, true, board.known, patterns::add);
        LineTotal.find(board, band, false, board.known, patterns::add);
    }

    /** Takes the pattern that removes the most for its weight, until all that is wanted is removed. */
    private List<Link> cover(List<Pattern> patterns, int[] wanted) {
        List<Link> links = new ArrayList<>();
        while (true) {
            Pattern best = null;
            int bestWorth = 0;
            for (Pattern pattern : patterns) {
                int[] struck = pattern.struckBy(board.known);
                int count = 0;
                for (int cell : pattern.scope) {
                    count += Digits.count(struck[cell] & wanted[cell]);
                }
                int worth = count == 0 ? 0 : 1 + 1000 * count / pattern.weight(board.known);
                if (worth > bestWorth) {
                    best = pattern;
                    bestWorth = worth;
                }
            }
            if (best == null) {
                return links;
            }
            links.add(link(best));
            int[] struck = best.struckBy(board.known);
            for (int cell : best.scope) {
                wanted[cell] &= ~struck[cell];
            }
        }
    }

    private static Link link(Pattern pattern) {
        return new Link(pattern, new int[pattern.scope.length], List.of(), 0, false);
    }
}
