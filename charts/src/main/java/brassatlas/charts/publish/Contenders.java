package brassatlas.charts.publish;

import brassatlas.engine.Series;
import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Symmetry;
import brassatlas.solver.Answers;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Deals rated puzzles, none of which is a turn or mirror of a published one. */
final class Contenders {
    private final Solver solver = new Solver();
    private final Dealer dealer = new Dealer(solver);
    private final Set<String> published = new HashSet<>();

    /** Up to {@code count} different puzzles, from the least effort; fewer where the recipe has no more. */
    List<Contender> deal(Recipe recipe, int seed, int count) {
        Series series = new Series(seed);
        List<Contender> contenders = new ArrayList<>();
        while (contenders.size() < count && !series.isExhausted()) {
            series.take(dealer.deal(recipe, series.nextSeed()))
                    .filter(proved -> isFresh(proved.puzzle()))
                    .ifPresent(proved -> contenders.add(rated(proved.puzzle(), proved.answer())));
        }
        contenders.sort(Contender.BY_EFFORT);
        return contenders;
    }

    Contender rated(Puzzle puzzle, Grid answer) {
        return new Contender(puzzle, answer, solver.rate(puzzle));
    }

    /** Whether the puzzle would lose its single answer without its seals of this kind. */
    boolean needs(Puzzle puzzle, Operation kind) {
        List<Seal> others =
                puzzle.seals().stream().filter(seal -> seal.operation() != kind).toList();
        return solver.answers(new Puzzle(puzzle.givens(), puzzle.cages(), others))
                        .count()
                == Answers.Count.SEVERAL;
    }

    boolean isFresh(Puzzle puzzle) {
        return !published.contains(key(puzzle));
    }

    void markPublished(Puzzle puzzle) {
        published.add(key(puzzle));
    }

    /** The same text for a puzzle and for each of its turns and mirrors, and for no other puzzle. */
    static String key(Puzzle puzzle) {
        return Symmetry.ALL.stream()
                .map(symmetry -> PuzzleCode.write(symmetry.apply(puzzle)))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }
}
