package brassatlas.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.TestServices;
import brassatlas.app.play.Order;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import brassatlas.text.ShellWords;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SetMakerTest {
    private final TestServices page = new TestServices();
    private final SetMaker maker = new SetMaker(page.services, new DealMemo());

    @Test
    void dealsDifferentPuzzlesThatRiseEvenly() {
        Classroom.kind(maker)
                .choose(Classroom.kind(maker).order().first().withSize(5).withOperations(OperationPreset.ADD, false));
        Classroom.kind(maker).choose(Classroom.kind(maker).order().rising(true));
        Classroom.count(maker).type("6");
        maker.make();
        page.engine.replyToNext();
        assertThat(maker.isDealing()).isTrue();
        assertThat(maker.dealtCount()).isEqualTo(1);

        List<Sheet.Exercise> exercises = finishedSet().exercises();
        assertThat(exercises)
                .map(Sheet.Exercise::level)
                .containsExactly(Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD);
        assertThat(exercises)
                .map(Sheet.Exercise::puzzle)
                .doesNotHaveDuplicates()
                .flatMap(Puzzle::cages)
                .allMatch(cage -> cage.operation() == Operation.ADD);
    }

    @Test
    void aShortRunStillEndsOnItsLastLevel() {
        SetOrder order = SetOrder.DEFAULT
                .startingWith(SetOrder.DEFAULT.first().withSize(6))
                .upTo(Level.MASTER)
                .withCount(3);
        assertThat(List.of(0, 1, 2))
                .map(index -> order.recipeAt(index).level())
                .containsExactly(Level.EASY, Level.HARD, Level.MASTER);
        assertThat(order.withCount(1).recipeAt(0).level()).isEqualTo(Level.EASY);
    }

    @Test
    void aRunStopsAtTheLastLevelThatCanBeDealt() {
        SetOrder order = SetOrder.DEFAULT.rising(true);
        assertThat(order.last()).isEqualTo(Level.HARD);
        assertThat(order.withGame(Game.MATHRAX).last()).isEqualTo(Level.MEDIUM);
        assertThat(order.withGame(Game.SEALED).first().size()).isEqualTo(5);
        assertThat(order.startingWith(order.first().withSize(3)).canRise()).isFalse();
    }

    @Test
    void cancelStopsTheWorkAndGoesNowhere() {
        maker.make();
        page.engine.replyToNext();
        maker.cancel();
        assertThat(page.engine.pendingCount()).isZero();
        assertThat(page.host.visited).isEmpty();
        assertThat(maker.isDealing()).isFalse();
    }

    @Test
    void offersWhatItHasWhereThereAreTooFewPuzzles() {
        Classroom.kind(maker).choose(Classroom.kind(maker).order().withGame(Game.MATHRAX));
        Classroom.kind(maker).choose(Classroom.kind(maker).order().first().withSize(3));
        Classroom.count(maker).type("120");
        maker.make();
        page.engine.replyToAll();
        assertThat(maker.refusal()).startsWith("Only " + maker.dealtCount() + " different puzzles");
        assertThat(page.host.visited).isEmpty();

        maker.openSet();
        assertThat(finishedSet().exercises()).hasSize(maker.dealtCount());
    }

    @Test
    void saysSoWhereTheEngineFails() {
        maker.make();
        page.engine.failNext();
        assertThat(maker.refusal()).isEqualTo(ShellWords.NOT_LOADED);
        assertThat(maker.isDealing()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "121", "-3", "1.5", "six", "99999999999999999999"})
    void refusesACountThatItDoesNotDeal(String typed) {
        Classroom.count(maker).type(typed);
        maker.make();
        assertThat(maker.refusal()).contains("from 1 to 120");
        assertThat(page.engine.pendingCount()).isZero();
    }

    @Test
    void remembersTheLastOrderAndStyle() {
        Classroom.kind(maker)
                .choose(Classroom.kind(maker).order().withGame(Game.SEALED).rising(true));
        maker.restyle(maker.style().withTitle("Year 4. Ωmega").withPerPage(6));
        Classroom.count(maker).type("1");
        Classroom.count(maker).step(1);
        maker.make();
        page.engine.replyToAll();

        SetMaker later = new SetMaker(page.reloaded().services, new DealMemo());
        assertThat(Classroom.kind(later).order())
                .isEqualTo(Classroom.kind(maker).order());
        assertThat(later.style()).isEqualTo(maker.style());
        assertThat(Classroom.count(later).typed()).isEqualTo("2");
    }

    @Test
    void aReloadKeepsAFormThatHasNotBeenMadeAndAMadeSetTakesItsPlace() {
        maker.form().addGroup();
        maker.form().groups().get(1).rename("Owls");
        Classroom.count(maker).type("1");
        maker.restyle(maker.style().withTitle("Year 4").withOwnWords("Use a pencil."));
        maker.remember();

        SetMaker reloaded = new SetMaker(page.reloadedInPlace().services, new DealMemo());
        assertThat(reloaded.form().plan()).isEqualTo(maker.form().plan());
        assertThat(reloaded.style()).isEqualTo(maker.style());
        assertThat(new SetMaker(page.reloaded().services, new DealMemo())
                        .style()
                        .title())
                .isEmpty();

        maker.make();
        page.engine.replyToAll();
        maker.remember();
        assertThat(new SetMaker(page.reloadedInPlace().services, new DealMemo()).style())
                .isEqualTo(maker.style().withOwnWords(""));
    }

    @Test
    void readsChoicesOfTheFirstVersionAndIgnoresDamagedOnes() {
        page.services.library().document("worksheets", 1).write("2.0.1.0.Week_1.mathrax hard 30 6 medium add 0 0");
        SetMaker stored = new SetMaker(page.services, new DealMemo());
        assertThat(stored.style())
                .isEqualTo(
                        PageStyle.DEFAULT.withTitle("Week 1").withPerPage(2).with(PageStyle.Option.NAME_LINE, false));
        assertThat(Classroom.kind(stored).order())
                .isEqualTo(new SetOrder(
                        new Order(
                                Game.MATHRAX,
                                6,
                                Level.MEDIUM,
                                OperationPreset.ADD,
                                false,
                                false,
                                CageSizes.USUAL,
                                Values.ONE,
                                false),
                        Level.HARD,
                        30));

        page.services.library().document("worksheets", 1).write("2.0.1.0.Week_1.mathrax hard");
        assertThat(Classroom.kind(new SetMaker(page.services, new DealMemo())).order())
                .isEqualTo(SetOrder.DEFAULT);
    }

    private SetPresenter finishedSet() {
        page.engine.replyToAll();
        SetPresenter set = new SetPresenter(
                page.services, new DealMemo(), page.host.visited.get(0).detail());
        page.engine.replyToAll();
        return set;
    }
}
