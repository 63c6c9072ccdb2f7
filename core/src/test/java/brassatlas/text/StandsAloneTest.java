package brassatlas.text;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.engine.HintMemory;
import brassatlas.engine.HintRequest;
import brassatlas.format.Examples;
import brassatlas.format.PuzzleCode;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.solver.DealtPuzzles;
import brassatlas.solver.hint.Chain;
import brassatlas.solver.hint.HintedGame;
import brassatlas.solver.hint.Hints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * Plays boards by Hint and Apply, with no, random and full notes and with random Undos, and audits every step, folded
 * or not. {@code -Dboards=N} deals more boards, and {@code -Dhints.codes=FILE} plays a file of puzzle codes instead.
 */
class StandsAloneTest {
    private final Hints hints = new Hints(DealtPuzzles.SOLVER);
    private final Random random = new Random(Integer.getInteger("seed", 1));
    private final List<String> faults = new ArrayList<>();
    private int audited;
    private int cited;

    @Test
    void everyStepFollowsFromTheBoardAndItsFactsAndCitesNothingIdly() throws IOException {
        for (Puzzle puzzle : puzzles()) {
            play(puzzle, new int[puzzle.cellCount()]);
            play(puzzle, HintedGame.randomNotes(puzzle, random.nextLong()));
            play(puzzle, HintedGame.fullNotes(puzzle));
        }

        System.out.println("Audited " + audited + " steps, which cite " + cited + " facts");
        assertThat(faults).isEmpty();
        assertThat(cited).isPositive();
    }

    private List<Puzzle> puzzles() throws IOException {
        String file = System.getProperty("hints.codes");
        if (file != null) {
            return Files.readAllLines(Path.of(file)).stream()
                    .map(Examples::read)
                    .toList();
        }
        List<Puzzle> puzzles = new ArrayList<>();
        while (puzzles.size() < Integer.getInteger("boards", 20)) {
            Game game = List.of(Game.values()).get(random.nextInt(Game.values().length));
            Level level = List.of(Level.values()).get(puzzles.size() % 5);
            int size = 4 + random.nextInt(4);
            if (Recipe.isOffered(game, size, level)) {
                puzzles.add(DealtPuzzles.deal(Recipe.of(game, size, level), random.nextInt())
                        .puzzle());
            }
        }
        return puzzles;
    }

    private void play(Puzzle puzzle, int[] notes) {
        Grid answer = DealtPuzzles.SOLVER.answers(puzzle).first();
        HintMemory memory = new HintMemory();
        List<Grid> boards = new ArrayList<>(List.of(puzzle.givens()));
        for (Grid digits = puzzle.givens(); !digits.isFull(); digits = boards.get(boards.size() - 1)) {
            HintRequest request = memory.request(puzzle, digits, cell -> notes[cell]);
            Chain chain = hints.chain(puzzle, digits, request.notes(), request.proved())
                    .orElse(null);
            if (chain == null) {
                faults.add("no hint | " + PuzzleCode.write(puzzle) + " " + digits);
                return;
            }
            Hint hint = chain.hint();
            memory.read(hint, hint.steps().size());
            for (int place = 0; place < hint.steps().size(); place++) {
                Hint.Explanation step = hint.steps().get(place);
                for (String fault : new StepAudit(puzzle, digits, notes, hint.steps(), chain.steps(), place).faults()) {
                    faults.add(String.join(
                            " | ", fault, step.sumText(), step.sentence(), PuzzleCode.write(puzzle) + " " + digits));
                }
                audited++;
                cited += step.facts().size();
            }
            Hint.Conclusion conclusion = hint.conclusion();
            assertThat(conclusion.digit() == answer.digit(conclusion.cell()))
                    .isEqualTo(conclusion.kind() == Hint.Kind.ENTER_DIGIT);
            if (conclusion.kind() == Hint.Kind.ENTER_DIGIT) {
                boards.add(digits.with(conclusion.cell(), conclusion.digit()));
            } else {
                notes[conclusion.cell()] &= ~Digits.of(conclusion.digit());
            }
            if (random.nextInt(8) == 0) {
                boards.subList(Math.max(1, boards.size() - 1 - random.nextInt(4)), boards.size())
                        .clear();
            }
        }
    }
}
