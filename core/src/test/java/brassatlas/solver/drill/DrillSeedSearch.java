package brassatlas.solver.drill;

import brassatlas.proof.Drill;
import brassatlas.proof.Hint;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Symmetry;
import brassatlas.solver.Solver;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints the cases of {@link DrillSeeds}. */
public final class DrillSeedSearch {
    static final int BOARDS = 40;

    /** A trial that takes longer to tell is too long to find by eye. */
    private static final int MAX_STEPS = 6;

    private static final int SEEDS_TRIED = 1_000_000;
    private static final Solver SOLVER = new Solver();

    private DrillSeedSearch() {}

    public static void main(String[] arguments) {
        for (Game game : List.of(Game.CALCUDOKU, Game.MATHRAX)) {
            System.out.println(game.id());
            for (Technique technique : Technique.values()) {
                System.out.printf("case %s -> \"%s\";%n", technique, seeds(technique, game));
            }
        }
    }

    /** Whether some step can be put into few words, and no step's words strike a digit that would be judged a miss. */
    static boolean isFit(Drill drill) {
        DrillPosition position = DrillPosition.at(drill.puzzle(), drill.round(), SOLVER);
        int[] open = Trail.struckBy(position.open(), drill.puzzle().cellCount());
        return !drill.solution().isEmpty()
                && drill.solution().size() <= MAX_STEPS
                && position.open().stream()
                        .map(step -> position.explain(List.of(step)))
                        .filter(pages -> !pages.isEmpty())
                        .flatMap(pages -> pages.get(pages.size() - 1).marks().stream())
                        .allMatch(mark -> areRightMoves(drill, mark.cell(), mark.removed() & ~open[mark.cell()]));
    }

    private static boolean areRightMoves(Drill drill, int cell, int digits) {
        return Digits.list(digits).stream()
                .map(digit -> new Hint.Conclusion(Hint.Kind.REMOVE_NOTE, cell, digit))
                .allMatch(move -> new Judge(SOLVER)
                        .judge(drill.puzzle(), drill.round(), move)
                        .accepted());
    }

    private static String seeds(Technique technique, Game game) {
        Set<Set<Puzzle>> seen = new HashSet<>();
        return IntStream.range(0, SEEDS_TRIED)
                .filter(seed -> {
                    List<Puzzle> turns = IntStream.range(0, Symmetry.ALL.size())
                            .mapToObj(turn -> new DrillFinder(SOLVER).onBoard(technique, game, seed, turn))
                            .takeWhile(drill ->
                                    drill.filter(DrillSeedSearch::isFit).isPresent())
                            .map(drill -> drill.orElseThrow().puzzle())
                            .toList();
                    return turns.size() == Symmetry.ALL.size() && seen.add(Set.copyOf(turns));
                })
                .limit(BOARDS)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(" "));
    }
}
