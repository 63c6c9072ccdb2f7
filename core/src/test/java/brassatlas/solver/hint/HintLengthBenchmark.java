package brassatlas.solver.hint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.Examples;
import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Recipe;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import java.io.IOException;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Prints how many words a player reads who solves a board by hints alone. It runs only when it is named. */
class HintLengthBenchmark {
    private static final int BOARDS = Integer.getInteger("boards", 12);
    private static final String KEEN = System.getProperty("keen", "/usr/games/sgt-keen");

    private final Solver solver = new Solver();

    @ParameterizedTest
    @CsvSource({"6, HARD", "9, EXPERT", "7, MASTER"})
    void dealtBoards(int size, Level level) {
        for (Game game : List.of(Game.CALCUDOKU, Game.MATHRAX)) {
            Recipe recipe = Recipe.of(game, size, level);
            print(
                    game.id() + " " + size + " " + level.id(),
                    IntStream.range(0, BOARDS)
                            .mapToObj(seed -> ((Deal.Dealt) new Dealer(solver).deal(recipe, seed)).proved()));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 9})
    void keensExtremeBoards(int size) throws IOException {
        Process keen = new ProcessBuilder(KEEN, "--generate", String.valueOf(BOARDS), size + "dx#1").start();
        String ids = new String(keen.getInputStream().readAllBytes(), UTF_8);
        print("Keen " + size + " extreme", ids.lines().map(id -> (Verdict.Proved) solver.examine(Examples.read(id))));
    }

    private void print(String name, Stream<Verdict.Proved> boards) {
        List<IntSummaryStatistics> words = boards.map(
                        board -> HintedGame.withoutNotes(new Hints(solver), board).hints().stream()
                                .mapToInt(HintedGame::words)
                                .summaryStatistics())
                .toList();
        assertThat(words).hasSize(BOARDS);
        System.out.printf(
                "%s: %.0f words a board, %.0f in its longest hint%n",
                name,
                words.stream().mapToLong(IntSummaryStatistics::getSum).average().orElseThrow(),
                words.stream().mapToInt(IntSummaryStatistics::getMax).average().orElseThrow());
    }
}
