package brassatlas.web.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.engine.DealRequest;
import brassatlas.proof.Deal;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SameDealIT {
    @Test
    void aSeedDealsTheSamePuzzleOnTheJvmAndInBothWorkers() {
        List<DealRequest> requests = new ArrayList<>();
        for (Game game : Game.values()) {
            for (Level level : EnumSet.range(Level.EASY, Level.EXPERT)) {
                requests.add(new DealRequest(Recipe.of(game, 6, level), Integer.MIN_VALUE + requests.size()));
            }
            requests.add(new DealRequest(Recipe.of(game, 9, Level.HARD), Integer.MAX_VALUE));
            Set<Operation> operations = OperationPreset.MULTIPLY_DIVIDE.operations();
            requests.add(new DealRequest(Recipe.of(game, 7, Level.EASY, operations, game != Game.MATHRAX), -1));
        }
        requests.add(new DealRequest(Recipe.of(Game.MATHRAX, 6, Level.MASTER), 1));
        requests.add(new DealRequest(Recipe.of(Game.CALCUDOKU, 3, Level.EASY), 0));
        for (Values values : Values.values()) {
            Recipe recipe = new Recipe(
                    Game.CALCUDOKU, 7, Level.HARD, Recipe.ALL_OPERATIONS, false, CageSizes.LARGE, values, true);
            requests.add(new DealRequest(recipe, 2));
        }
        requests.add(new DealRequest(Recipe.of(Game.CALCUDOKU, 12, Level.HARD), 3));
        requests.add(new DealRequest(Recipe.of(Game.MATHRAX, 12, Level.EASY), 4));
        List<String> expected = new JvmRunner().ask(requests).replies();
        assertThat(expected)
                .doesNotHaveDuplicates()
                .allMatch(reply -> requests.get(0).decodeReply(reply) instanceof Deal.Dealt);

        try (WorkerRunner webAssembly = WorkerRunner.webAssembly(WorkerRunner.FOR_DEALS);
                WorkerRunner javaScript = WorkerRunner.javaScript(WorkerRunner.FOR_DEALS)) {
            assertThat(webAssembly.ask(requests).replies()).isEqualTo(expected);
            assertThat(javaScript.ask(requests).replies()).isEqualTo(expected);
        }
    }
}
