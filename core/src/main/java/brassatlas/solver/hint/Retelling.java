package brassatlas.solver.hint;

import brassatlas.proof.Measure;
import brassatlas.proof.Step;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** Finds the easiest patterns of a step's own technique that remove what it does. */
final class Retelling {
    private final StartingPoint ground;
    private final CellGroups pieces;
    private final Abridger abridger;

    Retelling(Puzzle puzzle, Grid board, int[] candidates) {
        ground = new StartingPoint(puzzle, board, candidates);
        // Every candidate is on show, as if it were a note.
        System.arraycopy(candidates, 0, ground.notes, 0, candidates.length);
        pieces = new CellGroups(puzzle);
        pieces.restart(ground);
        abridger = new Abridger(ground, pieces.work);
    }

    /** No pages where the step does not follow. */
    List<HintStep> pages(Step step) {
        int[] wanted = Trail.struckBy(List.of(step), ground.known.length);
        List<Link> links = step.technique() == Technique.TRIAL ? trial(step) : cover(patterns(step), wanted.clone());
        return StepLayout.of(ground, abridger.story(links, ground.known, wanted));
    }

    private List<Link> trial(Step step) {
        int cell = step.subject().cell();
        ChainSearch stalled = new ChainSearch(ground, pieces.work, List.of(), ground.known);
        ChainSearch inner = new ChainSearch(
                stalled,
                new Repertoire(ground, pieces, Level.EXPERT).withSights(),
                cell,
                step.subject().digits());
        inner.lookEverywhere();
        inner.run();
        return inner.ends().isEmpty()
                ? List.of()
                : List.of(link(new TrialPattern(
                        ground,
                        cell,
                        step.subject().digits(),
                        inner.ends().get(0).chain())));
    }

    private List<Pattern> patterns(Step step) {
        Technique technique = step.technique();
        List<Pattern> patterns = new ArrayList<>();
        if (technique == Technique.ONLY_CANDIDATE) {
            patterns.add(new Sight(ground, step.subject().cell()));
        }
        for (Lookout lookout : new Repertoire(ground, pieces, technique.level()).lookouts) {
            if (lookout.technique() == technique) {
                lookout.finder().find(ground.known, patterns::add);
            }
        }
        if (technique == Technique.CLUE_PAIR) {
            // A patient player may compare longer lists than any lookout does.
            Fillings own = pieces.clues.get(step.subject().clue()).fillings(ground, ground.known, Combinations.BUDGET);
            Fillings other =
                    pieces.clues.get(step.subject().clues().get(1)).fillings(ground, ground.known, Combinations.BUDGET);
            if (own != null && other != null) {
                Neighbours.find(ground, own, other, false, pieces.work, ground.known, patterns::add);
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
            Fillings table = pieces.clues.get(clue).fillings(ground, ground.known, CellGroup.FEW_TRIES);
            if (table != null) {
                tables.add(table);
            }
        }
        Measure measure = Measure.of(step.technique());
        List<Line> lines = step.subject().lines();
        List<Share> shares =
                Share.cut(ground, measure, Cells.of(step.subject().lineCells(ground.size)), tables, ground.known, 1);
        LineTotal.Band band = new LineTotal.Band(
                lines, measure, lines.size() * measure.lineTotal(ground.puzzle.values(), ground.size), shares);
        LineTotal.find(ground, band, true, ground.known, patterns::add);
        LineTotal.find(ground, band, false, ground.known, patterns::add);
    }

    /** Takes the pattern that removes the most for its weight, until all that is wanted is removed. */
    private List<Link> cover(List<Pattern> patterns, int[] wanted) {
        List<Link> links = new ArrayList<>();
        while (true) {
            Pattern best = null;
            int bestWorth = 0;
            for (Pattern pattern : patterns) {
                int[] struck = pattern.struckBy(ground.known);
                int count = 0;
                for (int cell : pattern.scope) {
                    count += Digits.count(struck[cell] & wanted[cell]);
                }
                int worth = count == 0 ? 0 : 1 + 1000 * count / pattern.weight(ground.known);
                if (worth > bestWorth) {
                    best = pattern;
                    bestWorth = worth;
                }
            }
            if (best == null) {
                return links;
            }
            links.add(link(best));
            int[] struck = best.struckBy(ground.known);
            for (int cell : best.scope) {
                wanted[cell] &= ~struck[cell];
            }
        }
    }

    private static Link link(Pattern pattern) {
        return new Link(pattern, new int[pattern.scope.length], List.of(), 0, false);
    }
}
