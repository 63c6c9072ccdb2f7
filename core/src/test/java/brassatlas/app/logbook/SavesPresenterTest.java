package brassatlas.app.logbook;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.TestServices;
import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.FakeTime;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.store.Backup;
import brassatlas.store.Inventory;
import brassatlas.store.Library;
import brassatlas.store.SaveStatus;
import brassatlas.store.Stocked;
import org.junit.jupiter.api.Test;

class SavesPresenterTest {
    private final TestServices page = new TestServices();
    private final Library library = page.services.library();

    @Test
    void everyBoardIsReachedAPageAtATimeFromTheNewest() {
        for (int number = 0; number < 45; number++) {
            page.time.pass(FakeTime.SECOND);
            LiveBoard liveBoard = LiveBoard.open(library, Stocked.numbered(number), Origin.PLAIN);
            if (number % 9 == 0) {
                new FakeDevice().finish(liveBoard);
            }
        }
        SavesPresenter saves = new SavesPresenter(page.services, new Inventory(page.services.library()));
        assertThat(saves.remaining()).isEqualTo(25);
        saves.showMore();
        saves.showMore();
        assertThat(saves.items()).hasSize(45);
        assertThat(((Inventory.Sound) saves.items().get(0)).summary().puzzle())
                .isEqualTo(Stocked.numbered(44).puzzle());

        saves.setFilter(SavesPresenter.Filter.FINISHED);
        assertThat(saves.items()).hasSize(5);
    }

    @Test
    void aDeletedChartStartsAfreshWithoutAClaimAndItsTimeCannotBeDeleted() {
        LiveBoard.open(library, FakeDevice.SMALL, FakeDevice.CHART).play(FakeDevice.entry(0, 1));
        assertThat(deleteTheFirst().total()).isZero();

        LiveBoard again = LiveBoard.open(library, FakeDevice.SMALL, FakeDevice.CHART);
        assertThat(again.canUndo()).isFalse();
        assertThat(again.standing()).isEqualTo(Standing.RESUMED);
        new FakeDevice().finish(again);
        assertThat(deleteTheFirst().total()).isEqualTo(1);
    }

    @Test
    void deletingADamagedSaveKeepsWhatWasPlayedInItsPlace() {
        page.storage.values().put("board:chart-17", "rubbish");
        LiveBoard.open(library, FakeDevice.SMALL, FakeDevice.CHART).play(FakeDevice.entry(0, 1));
        assertThat(Backup.file(library).text()).contains("rubbish", "|chart-17|");

        assertThat(deleteTheFirst().items()).singleElement().isInstanceOf(Inventory.Sound.class);
        assertThat(LiveBoard.open(library, FakeDevice.SMALL, FakeDevice.CHART).saveStatus())
                .isEqualTo(SaveStatus.SAVED);
        assertThat(page.reloaded().services.library().chart(17).filled()).isEqualTo(9);
    }

    private SavesPresenter deleteTheFirst() {
        SavesPresenter saves = new SavesPresenter(page.services, new Inventory(page.services.library()));
        saves.askToDelete(saves.items().get(0));
        saves.confirmDelete();
        return saves;
    }
}
