package brassatlas.text;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.engine.HintMemory;
import brassatlas.engine.HintRequest;
import brassatlas.engine.Responder;
import brassatlas.format.PuzzleCode;
import brassatlas.proof.Deal;
import brassatlas.proof.Hint;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Values;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads hints as a player does, in English, and works out all that they say again. {@code -Dhints=20000} reads more. */
class TrueHintsTest {
    private static final int HINTS = Integer.getInteger("hints", 1_500);

    /** Its hint 17 lists the ways of a cage that has a digit already. */
    private static final String PARTLY_FILLED = "1c8B3amh4QFMg4US1gaEQENI0CkeE107H8URzoPAfKs9oqL04ZJydPxv";

    private final Solver solver = new Solver();
    private final Responder engine = new Responder();
    private final Random random = new Random(Integer.getInteger("seed", 1));
    private final List<String> faults = new ArrayList<>();
    private int hintsRead;
    private int stepsRead;

    @Test
    void everySumProductAndListIsTrueInEveryGameAndSetOfValues() {
        Dealer dealer = new Dealer(solver);
        int boards = 0;
        while (hintsRead < HINTS) {
            if (dealer.deal(recipe(boards), random.nextInt()) instanceof Deal.Dealt dealt) {
                readAll(dealt.proved(), boards++ % 3 == 2, sentence -> sentence);
            }
        }
        System.out.println("Read " + hintsRead + " hints of " + stepsRead + " steps on " + boards + " boards");
        assertThat(faults).isEmpty();
    }

    @Test
    void aPartlyFilledCageIsSpokenOfAsTheRest() {
        assertThat(faultsWhenWorded(sentence -> sentence)).isEmpty();
        assertThat(faultsWhenWorded(sentence -> sentence.replace("rest of the 48×", "48×")))
                .anyMatch(fault -> fault.contains("48× needs 2×6 or 3×4"));
    }

    @Test
    void aLineIsSaidToHaveOnlyTheDigitsThatItShows() {
        // With some notes, a folded step leaves another cell of column 1 one candidate.
        Puzzle puzzle = PuzzleCode.parse("2c54lj84Rhb0y8qbaEigFmN05").orElseThrow();
        for (int tries = 0; tries < 60; tries++) {
            readAll((Verdict.Proved) solver.examine(puzzle), true, sentence -> sentence);
        }
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a reason's own cell beside the framed ones, 1s6jtah8AjGid2NKYy3MLf10H52nf480gw011QAKYY",
        "a diagonal with one digit supposed, 1m700000000245IBKmw48j4ac0JXY",
        "a cage with a cell that is empty but has one digit left, 2c9hagx210k6iyF2ww8igV110yil4yipiijSkGo8UAcx4ctlaoDAFtz0TdlXiIdMQguAExkzIEznC2pqEbuQCb2rOPGo0y5b"
    })
    void rarePositionsAreWordedTruly(String position, String code) {
        readAll((Verdict.Proved) solver.examine(PuzzleCode.parse(code).orElseThrow()), false, sentence -> sentence);

        assertThat(faults).as(position).isEmpty();
    }

    @Test
    void notesDoNotLeadPastADigitInPlainSightToAHarderStep() {
        Puzzle puzzle = PuzzleCode.parse("2c64iAEAF44NAqFBHlQ2Ugmj71zQ1w8H6N").orElseThrow();
        Grid digits = Grid.parse(6, "634125165342312654451006526400243000");
        Map<Integer, Integer> notes = Map.of(21, 86, 22, 32, 28, 92, 29, 60, 33, 74, 34, 4, 35, 110);
        HintRequest request = HintRequest.of(puzzle, digits, cell -> notes.getOrDefault(cell, 0));

        Hint hint = (Hint) request.decodeReply(engine.reply(request.encode()));

        assertThat(hint.steps()).extracting(Hint.Explanation::headline).containsExactly("Last digit");
    }

    @Test
    void theReaderNoticesAMissingWayAndArithmeticThatItDoesNotKnow() {
        assertThat(faultsWhenWorded(sentence -> sentence.replace("2×6 or 3×4", "2×6")))
                .anyMatch(fault -> fault.startsWith("false"));
        assertThat(faultsWhenWorded(sentence -> sentence + " Twice 2 is 4."))
                .isNotEmpty()
                .allMatch(fault -> fault.startsWith("arithmetic that cannot be read"));
    }

    private List<String> faultsWhenWorded(UnaryOperator<String> wording) {
        faults.clear();
        readAll((Verdict.Proved) solver.examine(PuzzleCode.parse(PARTLY_FILLED).orElseThrow()), false, wording);
        return faults;
    }

    /** Mathrax, Sealed cages and Calcudoku with each set of values, in turn. */
    private Recipe recipe(int turn) {
        int kind = turn % (Values.values().length + 2) - 2;
        Game game = kind >= 0 ? Game.CALCUDOKU : kind == -1 ? Game.SEALED : Game.MATHRAX;
        int size = random.nextInt(20) == 0 ? 8 + random.nextInt(3) : 4 + random.nextInt(4);
        Level level = List.of(Level.values()).get(random.nextInt(size > 7 ? 3 : 5));
        Recipe recipe = Recipe.of(game, size, level, Recipe.ALL_OPERATIONS, kind >= 0 && random.nextInt(4) == 0);
        if (kind >= 0) {
            boolean longCages = random.nextInt(4) == 0;
            CageSizes cages = size < 7 && random.nextInt(6) == 0 ? CageSizes.LARGE : CageSizes.USUAL;
            recipe = new Recipe(
                    game,
                    size,
                    level,
                    recipe.operations(),
                    recipe.hidden(),
                    cages,
                    List.of(Values.values()).get(kind),
                    longCages);
        }
        return recipe.isDealable() ? recipe : recipe(turn);
    }

    private void readAll(Verdict.Proved proved, boolean withNotes, UnaryOperator<String> wording) {
        Puzzle puzzle = proved.puzzle();
        int[] notes = random.ints(puzzle.cellCount())
                .map(bits -> withNotes ? bits & ((2 << puzzle.size()) - 2) : 0)
                .toArray();
        HintMemory memory = new HintMemory();
        Grid digits = puzzle.givens();
        for (int number = 1; !digits.isFull(); number++, hintsRead++) {
            HintRequest request = memory.request(puzzle, digits, cell -> notes[cell]);
            Hint hint = (Hint) request.decodeReply(engine.reply(request.encode()));
            memory.read(hint, hint.steps().size());
            List<Hint.Mark> supposed = List.of();
            for (Hint.Explanation step : hint.steps()) {
                Hint.Explanation worded = withSentence(step, wording.apply(step.sentence()));
                boolean inTrial = step.headline().startsWith("Trial of ");
                SeenBoard board = new SeenBoard(puzzle, digits, proved.answer(), inTrial ? supposed : List.of());
                for (String fault : new SentenceReader(board, worded).faults()) {
                    faults.add(String.join(
                            " | ",
                            fault,
                            step.headline(),
                            step.sumText(),
                            worded.sentence(),
                            "hint " + number + (withNotes ? " with notes" : "") + " of " + PuzzleCode.write(puzzle)));
                }
                supposed = inTrial ? step.drawing().ghosts() : List.of();
                stepsRead++;
            }
            Hint.Conclusion conclusion = hint.conclusion();
            if (conclusion.kind() == Hint.Kind.ENTER_DIGIT) {
                digits = digits.with(conclusion.cell(), conclusion.digit());
            } else {
                notes[conclusion.cell()] &= ~(1 << conclusion.digit());
            }
        }
    }

    private static Hint.Explanation withSentence(Hint.Explanation step, String sentence) {
        return new Hint.Explanation(
                step.technique(),
                step.track(),
                sentence,
                step.cells(),
                step.lines(),
                step.marks(),
                step.folded(),
                step.headline(),
                step.sum(),
                step.drawing(),
                step.facts(),
                step.progress());
    }
}
