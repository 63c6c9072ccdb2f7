package brassatlas.app.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.TestServices;
import brassatlas.format.Examples;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
import brassatlas.store.SaveStatus;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class SavedDraftTest {
    private static final String KEY = "document:workshop";
    private static final String TARGET_KEY = "document:workshop-target";

    /** The fixture is never changed: a new version gets a file of its own. */
    @Test
    void aDraftOfVersionOneIsReadWithItsUndoAndRedo() throws IOException {
        TestWorkshop tester;
        try (InputStream in = Objects.requireNonNull(getClass().getResourceAsStream("draft-1.txt"))) {
            tester = stored(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }

        assertThat(tester.draft())
                .isEqualTo(new Draft(
                        Grid.empty(4).with(15, 3),
                        List.of(
                                Cage.standard(Operation.ADD, 3, List.of(0, 1)),
                                Cage.standard(Operation.SUBTRACT, 1, List.of(2, 3)),
                                Cage.standard(Operation.MULTIPLY, 12, List.of(4, 5, 8)),
                                Cage.standard(Operation.DIVIDE, 2, List.of(6, 7)),
                                Cage.standard(Operation.HIDDEN, 5, List.of(9, 10))),
                        List.of(List.of(12, 13)),
                        List.of(
                                Seal.at(4, 0, Operation.EVEN, 0),
                                Seal.at(4, 2, Operation.ODD, 0),
                                Seal.at(4, 9, Operation.ADD, 5)),
                        Values.of(List.of(
                                Cage.standard(Operation.ADD, 3, List.of(0, 1)),
                                Cage.standard(Operation.SUBTRACT, 1, List.of(2, 3)),
                                Cage.standard(Operation.MULTIPLY, 12, List.of(4, 5, 8)),
                                Cage.standard(Operation.DIVIDE, 2, List.of(6, 7)),
                                Cage.standard(Operation.HIDDEN, 5, List.of(9, 10))))));
        assertThat(tester.type("z").clues()).isEqualTo("o,0,1");
        assertThat(tester.type("yy").draft()).isEqualTo(Draft.blank(3).withGiven(0, 1));
    }

    @Test
    void aTargetWithoutItsSignSurvivesAReloadOnACageAndOnASeal() {
        TestWorkshop cage = TestWorkshop.blank(4).drag(4, 5).type("12").reloaded();
        assertThat(cage.page.storage.values()).containsEntry(TARGET_KEY, "1|0 4 12 4 0000000000000000 o,4,5");
        assertThat(cage.type("x").clues()).isEqualTo("c,*,12,4,5");
        assertThat(cage.page.storage.values()).doesNotContainKey(TARGET_KEY);

        TestWorkshop seal = TestWorkshop.blank(4).type("s").press("ArrowDown").type("5");
        seal.workshop.leave();
        assertThat(seal.reloaded().type("+").clues()).isEqualTo("s,+,5,4");
    }

    @Test
    void aTargetThatWasCancelledOrBelongsToAnotherDraftStaysAway() {
        TestWorkshop cancelled = TestWorkshop.blank(4).drag(0, 1).type("7");
        TestWorkshop other = TestWorkshop.blank(4).drag(0, 4);
        other.page
                .storage
                .values()
                .put(TARGET_KEY, cancelled.page.storage.values().get(TARGET_KEY));
        cancelled.workshop.escape();

        assertThat(cancelled.reloaded().workshop.labeller().typed()).isEmpty();
        assertThat(other.reloaded().workshop.labeller().typed()).isEmpty();
    }

    @Test
    void aDamagedDraftFallsBackToTheLastSoundState() {
        assertThat(stored("1|x\n4 0000000000000000 o,0,1\n4 00000").clues()).isEqualTo("o,0,1");
        assertThat(stored("1|0\nrubbish").drag(0, 1).reloaded().clues()).isEqualTo("o,0,1");
    }

    @Test
    void aDraftFromANewerVersionIsLeftAsItIs() {
        TestWorkshop tester = stored("2|unknown").drag(0, 1);

        assertThat(tester.workshop.saveStatus()).isEqualTo(SaveStatus.NEWER);
        assertThat(tester.page.storage.values()).containsEntry(KEY, "2|unknown");
    }

    @Test
    void withStorageFullTheWorkGoesOnAndIsSavedOnceThereIsRoom() {
        TestWorkshop tester = TestWorkshop.blank(4);
        tester.page.storage.setFull(true);
        tester.drag(0, 1).workshop.storageChanged();
        assertThat(tester.workshop.saveStatus()).isEqualTo(SaveStatus.FULL);

        tester.page.storage.setFull(false);
        assertThat(tester.type("3+").reloaded().clues()).isEqualTo("c,+,3,0,1");
    }

    @Test
    void anotherTabsEditArrivesAndCanBeUndoneHere() {
        TestWorkshop first = TestWorkshop.blank(9).drag(79, 80).type("1");
        first.reloaded().workshop.startBlank(3);

        first.workshop.storageChanged();

        assertThat(first.board().size()).isEqualTo(3);
        assertThat(first.type("z").clues()).isEqualTo("o,79,80");
    }

    @Test
    void theOldestStatesAreForgotten() {
        TestWorkshop tester = TestWorkshop.blank(4).type("g" + "12".repeat(DraftHistory.MAX_STATES) + "3");

        assertThat(tester.page.storage.values().get(KEY).lines()).hasSize(1 + DraftHistory.MAX_STATES);
        assertThat(tester.reloaded().type("z").draft().givens().digit(0)).isEqualTo(2);
    }

    @Test
    void aLinkStartsFromItsPuzzleOnceAndLeavesTheEarlierDraftOneUndoAway() {
        TestWorkshop earlier = TestWorkshop.blank(4).drag(0, 1);

        TestWorkshop linked = new TestWorkshop(earlier.page.reloaded(), Examples.MATHRAX_ID).replied();

        assertThat(linked.draft()).isEqualTo(Draft.of(Examples.read(Examples.MATHRAX_ID)));
        assertThat(linked.workshop.cursor().layer()).isEqualTo(Layer.SEALS);
        assertThat(linked.page.host.addresses).containsExactly(Place.WORKSHOP.route());
        assertThat(linked.reloaded().type("z").draft()).isEqualTo(earlier.draft());
    }

    @Test
    void aTextThatIsRefusedStaysInTheBoxAndTheDraftIsUntouched() {
        TestWorkshop earlier = TestWorkshop.blank(4).drag(0, 1);

        TestWorkshop linked = new TestWorkshop(earlier.page.reloaded(), "6dh#123").replied();

        assertThat(linked.workshop.dialog()).isEqualTo(WorkshopDialog.PASTE);
        assertThat(linked.workshop.pasteBox().text()).isEqualTo("6dh#123");
        assertThat(linked.workshop.pasteBox().refusal()).contains("seed");
        assertThat(linked.draft()).isEqualTo(earlier.draft());
    }

    private static TestWorkshop stored(String document) {
        TestServices page = new TestServices();
        page.storage.values().put(KEY, document);
        return new TestWorkshop(page, "");
    }
}
