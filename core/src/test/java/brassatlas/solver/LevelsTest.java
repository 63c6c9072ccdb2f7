package brassatlas.solver;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.proof.Step;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class LevelsTest {
    private final Solver solver = DealtPuzzles.SOLVER;

    @Provide
    Arbitrary<Verdict.Proved> dealt() {
        return DealtPuzzles.any();
    }

    @Property(tries = 80, seed = "1")
    void noStepRemovesADigitOfTheAnswer(@ForAll("dealt") Verdict.Proved proved) {
        Grid answer = solver.answers(proved.puzzle()).first();
        for (Step step : solver.rate(proved.puzzle()).certificate().steps()) {
            assertThat(step.removals())
                    .isNotEmpty()
                    .noneMatch(removal -> Digits.contains(removal.digits(), answer.digit(removal.cell())));
        }
    }

    @Property(tries = 60, seed = "2")
    void theLevelIsTheLeastRepertoireThatFillsTheGrid(@ForAll("dealt") Verdict.Proved proved) {
        Deduction resumed = solver.deduce(proved.puzzle());
        Level rated = solver.rate(proved.puzzle()).level();
        for (Level level : List.of(Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT, Level.MASTER)) {
            assertThat(resumed.advance(level)).isEqualTo(level.compareTo(rated) >= 0);
        }
    }

    @Property(tries = 40, seed = "3")
    void atAHardStallEveryCandidateLiesInAnArrangementOfItsLines(@ForAll("dealt") Verdict.Proved proved) {
        Deduction deduction = solver.deduce(proved.puzzle());
        deduction.advance(Level.HARD);
        int size = proved.puzzle().size();
        for (Line line : Line.all(size)) {
            int[] used = new int[size * size];
            List<Integer> cells = line.cells(size);
            Cage wholeLine = Cage.standard(Operation.ADD, size * (size + 1) / 2, cells);
            Combinations.forEach(wholeLine, size, deduction.candidates(), Combinations.BUDGET, digits -> {
                for (int place = 0; place < size; place++) {
                    used[cells.get(place)] |= Digits.of(digits[place]);
                }
            });
            assertThat(cells).allMatch(cell -> used[cell] == deduction.candidates()[cell]);
        }
    }

    @Test
    void aPuzzleThatNoTechniqueFillsIsUnrated() {
        assertThat(solver.rate(new Puzzle(Grid.empty(4), List.of(), List.of())).level())
                .isEqualTo(Level.UNRATED);
    }

    @Test
    void effortFallsAsGivensAreAdded() {
        Verdict.Proved proved = DealtPuzzles.deal(Recipe.of(Game.MATHRAX, 6, Level.HARD), 1);
        Grid givens = proved.puzzle().givens();
        for (int cell = 0; cell < givens.cellCount(); cell += 2) {
            givens = givens.with(cell, proved.answer().digit(cell));
        }
        assertThat(solver.rate(new Puzzle(givens, List.of(), proved.puzzle().seals()))
                        .effort())
                .isPositive()
                .isLessThan(solver.rate(proved.puzzle()).effort());
    }
}
