package brassatlas.app.play;

import static brassatlas.app.live.FakeDevice.entry;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Route;
import brassatlas.app.TestServices;
import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.BoardId;
import brassatlas.game.Comparison;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.FakeTime;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Values;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import brassatlas.store.Backup;
import brassatlas.store.ClaimVerifier;
import brassatlas.store.Fields;
import brassatlas.store.Finishes;
import brassatlas.store.ImportedFile;
import brassatlas.store.Inventory;
import brassatlas.store.Library;
import brassatlas.store.Stocked;
import brassatlas.text.FinishWords;
import brassatlas.text.SavesWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FinishSummaryTest {
    private static final Finishes.Kind KIND = new Finishes.Kind(Game.MATHRAX, 6, Level.EASY, false);

    private final TestServices page = new TestServices();
    private final Library library = page.services.library();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # seconds on earlier boards | on this one | line
                        | 60  | Your first Mathrax 6×6 Easy without help
            99          | 60  | Your best 6×6 Easy, by 39 seconds
            400         | 60  | Your best 6×6 Easy, by 5:40
            50 90       | 60  | Your best 6×6 Easy is 0:50
            50 84 90    | 60  | 24 seconds faster than your usual 6×6 Easy
            50 84 90    | 100 | Your best 6×6 Easy is 0:50
            """)
    void aTimeIsSetAgainstThePlayersOwnOfItsKind(@Nullable String earlier, int seconds, String line) {
        solved(FakeDevice.SMALL, Origin.PLAIN, 1);
        LiveBoard assisted = LiveBoard.open(library, Stocked.numbered(99), Origin.PLAIN);
        assisted.noteHint();
        fill(assisted);
        int board = 0;
        for (String time : Fields.split(earlier == null ? "" : earlier, ' ')) {
            solved(Stocked.numbered(1 << ++board), Origin.PLAIN, Integer.parseInt(time));
        }
        FinishSummary finishSummary =
                new FinishSummary(page.services, solved(Stocked.numbered(1), Origin.PLAIN, seconds));
        assertThat(FinishWords.compared(finishSummary.comparison().orElseThrow(), KIND))
                .isEqualTo(line);
        assertThat(new FinishSummary(page.services, assisted).comparison()).isEmpty();
    }

    @Test
    void aBeginnersBoardIsAKindOfItsOwn() {
        Recipe pairs = new Recipe(
                Game.CALCUDOKU, 4, Level.EASY, Recipe.ALL_OPERATIONS, false, CageSizes.PAIRS, Values.ONE, false);
        solved(dealt(Recipe.of(Game.CALCUDOKU, 4, Level.EASY), 1), Origin.PLAIN, 10);
        List<String> lines = new ArrayList<>();
        for (int seed = 1; seed <= 2; seed++) {
            Verdict.Proved board = dealt(pairs, seed);
            FinishSummary finish = new FinishSummary(page.services, solved(board, Origin.PLAIN, 20 * seed));
            lines.add(FinishWords.compared(
                    finish.comparison().orElseThrow(), Finishes.Kind.of(board.puzzle(), board.level())));
        }

        assertThat(lines)
                .containsExactly("Your first Calcudoku 4×4 Beginner without help", "Your best 4×4 Beginner is 0:20");
    }

    private static Verdict.Proved dealt(Recipe recipe, int seed) {
        return ((Deal.Dealt) new Dealer(new Solver()).deal(recipe, seed)).proved();
    }

    @Test
    void aLeadIsTheDifferenceOfTheTimesAsTheyAreShown() {
        assertThat(FinishWords.compared(Comparison.of(185_900, List.of(202_100L)), KIND))
                .isEqualTo("Your best 6×6 Easy, by 17 seconds");
        assertThat(FinishWords.compared(Comparison.of(185_100, List.of(185_900L)), KIND))
                .isEqualTo("Your best 6×6 Easy, by a whisker");
    }

    @Test
    void theClockOfABoardBegunOnPaperIsNeverGivenAsItsTime() {
        LiveBoard board = LiveBoard.open(library, FakeDevice.SMALL, Origin.PLAIN);
        board.copyIn(entry(0, FakeDevice.SMALL.answer().digit(0)));
        page.time.pass(5 * FakeTime.SECOND);
        fill(board);

        new FinishSummary(page.services, board).shareResult();
        assertThat(page.host.sharedTexts.get(0)).contains("\n4×4 Easy, begun on paper\n");
        assertThat(FinishWords.assisted(board.attempt())).isEqualTo("Begun on paper, so it has no time");
        assertThat(listed()).isEqualTo("Finished with help");

        board.playAgain();
        assertThat(listed()).startsWith("Finished with help. Playing again");
        fill(board);
        assertThat(FinishWords.compared(
                        new FinishSummary(page.services, board).comparison().orElseThrow(), KIND))
                .isEqualTo("The first time round, you had help");
        assertThat(listed()).isEqualTo("Finished with help");
    }

    @Test
    void aTrueTimeIsStillListedAfterTheBoardIsCopiedFromPaper() {
        LiveBoard board = solved(FakeDevice.SMALL, Origin.PLAIN, 30);
        board.playAgain();
        board.copyIn(entry(0, FakeDevice.SMALL.answer().digit(0)));
        fill(board);

        assertThat(listed()).isEqualTo("Finished · 0:30");
    }

    @Test
    void theNextDailyIsNamedAsAPlayerWouldSayIt() {
        assertThat(FinishWords.next(DailySeries.CALCUDOKU)).isEqualTo("Next: today’s Calcudoku");
        assertThat(FinishWords.next(DailySeries.MINI)).isEqualTo("Next: today’s Mini");
    }

    @Test
    void aDailyCountsTheRunAndSharesNoDigit() {
        Day today = page.time.today();
        solved(FakeDevice.SMALL, new Origin.Daily(DailySeries.GRAND, today), 5);
        solved(FakeDevice.SMALL, new Origin.Daily(DailySeries.MINI, today.plusDays(-1)), 5);
        FinishSummary finishSummary = new FinishSummary(
                page.services, solved(FakeDevice.SMALL, new Origin.Daily(DailySeries.CALCUDOKU, today), 65));

        assertThat(finishSummary.streak().orElseThrow().run()).isEqualTo(2);
        finishSummary.shareResult();
        assertThat(page.host.shared).containsExactly(Route.daily(DailySeries.CALCUDOKU, today));
        assertThat(page.host.sharedTexts).containsExactly("""
                Brass Atlas · Daily Calcudoku, 10 March 2026
                4×4 Easy in 1:05
                🟥⬜⬜⬜
                ⬜⬜⬜⬜
                🟩🟩🟩🟩
                🟩🟩🟩🟩""");
    }

    @Test
    void aClaimIsMadeRenamedAndSharedLaterAndOutlivesAFasterTimeAndAMoveToAnotherDevice() {
        solved(FakeDevice.SMALL, FakeDevice.CHART, 30).leave();
        FakeDevice elsewhere = new FakeDevice();
        Stocked.imported(elsewhere, Backup.file(library).text());
        assertThat(elsewhere.library().recordings().find("chart-17"))
                .as("an import earns no claim")
                .get()
                .matches(found -> !elsewhere.library().claims().canClaim(found));

        BoardId chart = new BoardId(FakeDevice.CHART, "");
        RaceForm form = Race.on(page.reloaded().services, chart).form().orElseThrow();
        form.type("Typo");
        form.make();
        library.knownTimes().enter(new KnownTime(17, 1000, "Faster"));

        TestServices later = new TestServices();
        Stocked.imported(
                later.services.library(),
                ImportedFile.read(Backup.file(library).text()),
                origin -> Optional.of(FakeDevice.SMALL.puzzle()));
        form = Race.on(later.services, chart).form().orElseThrow();
        assertThat(form.typedName()).isEqualTo("Typo");
        form.type("Player");
        form.send();
        assertThat(FakeDevice.verify(later.host.shared.get(0).href()))
                .isInstanceOfSatisfying(
                        ClaimVerifier.Verified.class,
                        verified ->
                                assertThat(verified.claim().knownTime()).contains(new KnownTime(17, 30_007, "Player")));
    }

    private String listed() {
        Inventory inventory = new Inventory(library);
        return SavesWords.progress(
                (Inventory.Sound) inventory.item(inventory.names(save -> true).get(0)));
    }

    private LiveBoard solved(Verdict.Proved proved, Origin origin, int seconds) {
        LiveBoard liveBoard = LiveBoard.open(library, proved, origin);
        page.time.pass(seconds * FakeTime.SECOND);
        fill(liveBoard);
        return liveBoard;
    }

    private static void fill(LiveBoard liveBoard) {
        Grid answer = liveBoard.proved().answer();
        for (int cell = 0; cell < answer.cellCount(); cell++) {
            if (liveBoard.board().digit(cell) == 0) {
                liveBoard.play(entry(cell, answer.digit(cell)));
            }
        }
    }
}
