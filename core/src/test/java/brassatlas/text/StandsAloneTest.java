package brassatlas.text;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.engine.HintMemory;
import brassatlas.engine.HintRequest;
import brassatlas.format.Examples;
import brassatlas.format.PuzzleCode;
import brassatlas.proof.Drill;
import brassatlas.proof.Hint;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.solver.DealtPuzzles;
import brassatlas.solver.drill.DrillFinder;
import brassatlas.solver.hint.Chain;
import brassatlas.solver.hint.HintedGame;
import brassatlas.solver.hint.Hints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Plays boards by Hint and Apply, with no, random and full notes and with random Undos, and audits every step, folded
 * or not. {@code -Dboards=N} deals more boards, and {@code -Dhints.codes=FILE} plays a file of puzzle codes instead.
 */
class StandsAloneTest {
    private static final String EXPERT = "1c9QViB890i1G9oH0wgkQ7ciy9a4Aohx5y1ykXFqt3kAoqGY3e5GH4lxpai8CrEx8o0xHc";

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

    @Test
    void theAuditNoticesAMissingFactAndAnIdleOne() {
        Puzzle puzzle = Examples.read(EXPERT);
        HintMemory memory = new HintMemory();
        Grid digits = puzzle.givens();
        Chain chain = next(puzzle, digits, memory);
        while (chain.hint().steps().stream().noneMatch(Hint.Explanation::folded)) {
            digits = digits.with(
                    chain.hint().conclusion().cell(), chain.hint().conclusion().digit());
            chain = next(puzzle, digits, memory);
        }
        List<Hint.Fact> facts =
                chain.hint().steps().get(chain.steps().size() - 1).facts();
        Hint.Fact idle = new Hint.Fact(
                1, 1, List.of(new Hint.Mark(puzzle.cellCount() / 2, Digits.NONE, Digits.of(9), Digits.NONE)));

        assertThat(faultsWith(facts, puzzle, digits, chain)).isEmpty();
        assertThat(faultsWith(facts.subList(1, facts.size()), puzzle, digits, chain))
                .contains("does not follow from its rings and facts");
        assertThat(faultsWith(Stream.concat(facts.stream(), Stream.of(idle)).toList(), puzzle, digits, chain))
                .contains("cites idly");
    }

    /** Not "1 5 7 9 left by step 1", after a step that says "The 315× needs 5×7×9". */
    @Test
    void aCitedStepIsSaidToLeaveJustWhatItsOwnPageLeaves() {
        Puzzle puzzle = Examples.read(
                "1s9RgF4O74gAPSw0gau5h4CcEz94ouQ7bLNZa4cSboTwMxYwJhiL9v5h6ne4q8KH02jpE000gA4I3p809gacmgDfA");
        Grid answer = DealtPuzzles.SOLVER.answers(puzzle).first();
        HintMemory memory = new HintMemory();
        int compared = 0;
        for (Grid digits = puzzle.givens(); !digits.isFull(); ) {
            Hint hint = next(puzzle, digits, memory).hint();
            for (int place = 0; place < hint.steps().size(); place++) {
                for (Hint.Fact fact : hint.steps().get(place).facts()) {
                    for (Hint.Mark said : fact.marks()) {
                        assertThat(Digits.list(said.kept())).contains(answer.digit(said.cell()));
                        for (Hint.Mark drawn :
                                hint.steps().get(place - fact.last()).marks()) {
                            if (drawn.cell() == said.cell() && drawn.kept() != Digits.NONE) {
                                assertThat(Digits.list(said.kept())).isSubsetOf(Digits.list(drawn.kept()));
                                compared++;
                            }
                        }
                    }
                }
            }
            digits = digits.with(hint.conclusion().cell(), hint.conclusion().digit());
        }
        assertThat(compared).isPositive();
    }

    @Test
    void aDrillCitesTheStepsThatLedToItsCandidates() {
        int facts = 0;
        for (int seed = 0; seed < 6; seed++) {
            Drill drill = new DrillFinder(DealtPuzzles.SOLVER).find(Technique.LINE_ARRANGEMENTS, Game.MATHRAX, seed);
            SeenBoard board = new SeenBoard(drill.puzzle(), drill.digits(), drill.digits(), List.of());
            for (Hint.Explanation step : drill.solution()) {
                for (Hint.Mark mark : step.marks()) {
                    assertThat(board.numbersOf(mark.faint() & ~step.cited(mark.cell())))
                            .allMatch(number -> board.sees(mark.cell(), number));
                }
                facts += step.facts().size();
            }
        }

        assertThat(facts).isPositive();
    }

    private static List<String> faultsWith(List<Hint.Fact> facts, Puzzle puzzle, Grid digits, Chain chain) {
        List<Hint.Explanation> steps = new ArrayList<>(chain.hint().steps());
        Hint.Explanation last = steps.remove(steps.size() - 1);
        steps.add(new Hint.Explanation(
                last.technique(),
                last.track(),
                last.sentence(),
                last.cells(),
                last.lines(),
                last.marks(),
                false,
                last.headline(),
                last.sum(),
                last.drawing(),
                facts,
                last.progress()));
        return new StepAudit(puzzle, digits, new int[puzzle.cellCount()], steps, chain.steps(), steps.size() - 1)
                .faults();
    }

    private Chain next(Puzzle puzzle, Grid digits, HintMemory memory) {
        HintRequest request = memory.request(puzzle, digits, cell -> Digits.NONE);
        Chain chain =
                hints.chain(puzzle, digits, request.notes(), request.proved()).orElseThrow();
        memory.read(chain.hint(), chain.steps().size());
        return chain;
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
