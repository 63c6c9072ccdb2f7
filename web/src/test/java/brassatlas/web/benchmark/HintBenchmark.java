package brassatlas.web.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.engine.HintMemory;
import brassatlas.engine.HintRequest;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/** Times every hint of some dealt boards, played from start to finish by Hint and Apply alone. */
final class HintBenchmark {
    /** Of each game, at each size and level. */
    private static final int BOARDS = 2;

    private final JvmRunner player;
    private final List<? extends Runner> workers;

    HintBenchmark(JvmRunner player, List<? extends Runner> workers) {
        this.player = player;
        this.workers = workers;
    }

    /** For each worker, its worst p95 at any size and level up to Expert. */
    Map<Runner, Double> run(Map<Recipe, List<Puzzle>> dealt, IntConsumer sizeDone) {
        PrintedTable table = new PrintedTable(
                "Milliseconds and steps a hint, over all games: median / p95 / most.",
                PrintedTable.headings("Board", workers, "Steps", "Hints"));
        Map<Runner, Double> worst = new LinkedHashMap<>();
        for (int size : List.of(6, Puzzle.LARGEST_STANDARD_SIZE, Puzzle.LARGEST_SIZE)) {
            for (Level level :
                    EnumSet.range(Level.EASY, size > Puzzle.LARGEST_STANDARD_SIZE ? Level.EXPERT : Level.MASTER)) {
                List<HintRequest> requests = new ArrayList<>();
                List<Double> steps = new ArrayList<>();
                for (Game game : Game.values()) {
                    dealt.getOrDefault(Recipe.of(game, size, level), List.of()).stream()
                            .limit(BOARDS)
                            .flatMap(puzzle -> play(player, puzzle, requests).stream())
                            .forEach(hint -> steps.add((double) hint.steps().size()));
                }
                List<String> cells = new ArrayList<>(List.of(size + " " + level.id()));
                for (Runner worker : workers) {
                    Runner.Batch batch = worker.ask(requests);
                    assertThat(batch.replies())
                            .as(worker.name())
                            .isEqualTo(player.ask(requests).replies());
                    cells.add(figures(batch.millis()));
                    if (level != Level.MASTER) {
                        worst.merge(worker, batch.millis().p95(), Math::max);
                    }
                }
                cells.addAll(List.of(figures(new Sample(steps)), String.valueOf(requests.size())));
                table.row(cells);
            }
            sizeDone.accept(size);
        }
        return worst;
    }

    /** Gives the hints of someone who reads each through, and adds their requests to the list. */
    private static List<Hint> play(JvmRunner player, Puzzle puzzle, List<HintRequest> requests) {
        List<Hint> hints = new ArrayList<>();
        HintMemory memory = new HintMemory();
        Grid digits = puzzle.givens();
        while (!digits.isFull()) {
            HintRequest request = memory.request(puzzle, digits, cell -> Digits.NONE);
            Hint hint = (Hint) player.reply(request);
            memory.read(hint, hint.steps().size());
            requests.add(request);
            hints.add(hint);
            digits = digits.with(hint.conclusion().cell(), hint.conclusion().digit());
        }
        return hints;
    }

    private static String figures(Sample sample) {
        return PrintedTable.figures(sample.median(), sample.p95(), sample.max());
    }
}
