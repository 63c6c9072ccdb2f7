package brassatlas.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Route;
import brassatlas.app.TestServices;
import brassatlas.engine.DirectEngine;
import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewBoardTest {
    private final TestServices page = new TestServices();
    private final DirectEngine background = new DirectEngine();
    private final BoardSupply supply = new BoardSupply(page.services, background);
    private final List<Route> dealt = new ArrayList<>();
    private final NewBoard dialog = new NewBoard(supply, Game.CALCUDOKU, dealt::add);

    @Test
    void onlyTheLastOfThreeFastRequestsIsDealt() {
        dialog.deal();
        dialog.deal();
        dialog.choose(dialog.order().withSize(5));
        dialog.deal();
        page.engine.replyToAll();

        assertThat(dealt)
                .singleElement()
                .extracting(
                        route -> PuzzleCode.parse(route.detail()).orElseThrow().size())
                .isEqualTo(5);
    }

    @Test
    void cancelAndFailureDealAndStoreNothing() {
        dialog.deal();
        dialog.cancel();
        assertThat(page.engine.pendingCount()).isZero();

        dialog.deal();
        page.engine.failNext();
        assertThat(dialog.refusal()).isNotEmpty();
        assertThat(dialog.isDealing()).isFalse();
        assertThat(dealt).isEmpty();
        assertThat(page.storage.values()).isEmpty();
    }

    @Test
    void theNextBoardIsReadyAtOnceAndOnlyOnce() {
        supply.prepare(dialog.order());
        background.replyToAll();

        dialog.deal();
        assertThat(dealt).hasSize(1);
        dialog.deal();
        assertThat(dialog.isDealing()).isTrue();
    }

    @Test
    void choicesAreRememberedForEachGameInTheFirstFormat() {
        Order order = new Order(
                Game.CALCUDOKU,
                6,
                Level.MEDIUM,
                OperationPreset.ADD_SUBTRACT,
                false,
                true,
                CageSizes.USUAL,
                Values.ONE,
                false);
        dialog.choose(order);
        dialog.deal();
        page.engine.replyToAll();
        BoardSupply later = new BoardSupply(page.reloaded().services, background);

        assertThat(page.storage.values()).containsEntry("document:new-calcudoku", "1|6 medium add-subtract 0 1");
        assertThat(later.remembered(Game.CALCUDOKU)).isEqualTo(order);
        assertThat(later.remembered(Game.MATHRAX)).isEqualTo(Order.first(Game.MATHRAX));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1|", "1|99 easy all 0 0", "1|4 odd all 0 0", "1|4 easy all 7", "2|9 hard all 0 0"})
    void damagedChoicesGiveTheFirstOrder(String stored) {
        page.storage.values().put("document:new-calcudoku", stored);

        assertThat(supply.remembered(Game.CALCUDOKU)).isEqualTo(Order.first(Game.CALCUDOKU));
    }

    @Test
    void aSmallerSizeShowsTheLevelThatItCanHave() {
        dialog.choose(dialog.order().withSize(9).withLevel(Level.MASTER).withSize(4));

        assertThat(dialog.order().level()).isEqualTo(Level.HARD);
        assertThat(NewBoard.LEVELS)
                .filteredOn(level -> dialog.order().offers(level))
                .containsExactly(Level.EASY, Level.MEDIUM, Level.HARD);
    }

    @Test
    void aWiderOrderIsStoredWholeAndGivesWayWhereItCannotBeDealt() {
        Order order = Order.first(Game.CALCUDOKU)
                .withSize(8)
                .withLevel(Level.MASTER)
                .withKind(CageSizes.LARGE, Values.FIBONACCI, true);
        assertThat(order.level()).isEqualTo(Level.EXPERT);
        assertThat(Order.parse(Game.CALCUDOKU, order.text())).contains(order);
        assertThat(order.withSize(4).cageSizes()).isEqualTo(CageSizes.USUAL);
        assertThat(order.withSize(4)).returns(Values.FIBONACCI, Order::values).returns(true, Order::longCages);
        assertThat(order.withSize(3)).returns(Values.ONE, Order::values).returns(false, Order::longCages);
        assertThat(order.forBeginners().recipe().isDealable()).isTrue();
    }
}
