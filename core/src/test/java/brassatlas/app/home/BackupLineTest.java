package brassatlas.app.home;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.TestServices;
import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.logbook.SavesPresenter;
import brassatlas.game.FakeTime;
import brassatlas.game.Origin;
import brassatlas.store.Inventory;
import brassatlas.store.Stocked;
import org.junit.jupiter.api.Test;

class BackupLineTest {
    private final TestServices page = new TestServices();
    private int boards;

    @Test
    void itAsksAtFiveBoardsThenNamesTheBackupUntilTwentyMoreArePlayed() {
        play(4);
        assertThat(line()).isEmpty();
        play(1);
        assertThat(line()).contains("may clear your progress");

        backUp();
        assertThat(line()).isEqualTo("Backup downloaded today");
        page.time.pass(FakeTime.DAY);
        play(19);
        assertThat(line()).startsWith("Backup downloaded on ");
        play(1);
        assertThat(line()).startsWith("You have played a lot since your backup of ");
        backUp();
        assertThat(line()).isEqualTo("Backup downloaded today");
    }

    @Test
    void itNeverAsksWhereTheBrowserHasAgreedToKeepTheSaves() {
        page.storage.setKept(true);
        play(5);
        assertThat(line()).isEmpty();
    }

    private String line() {
        return new BackupLine(page.reloaded().services).text();
    }

    private void backUp() {
        new SavesPresenter(page.services, new Inventory(page.services.library())).backUp();
    }

    private void play(int count) {
        for (int i = 0; i < count; i++) {
            page.time.pass(FakeTime.SECOND);
            LiveBoard.open(page.services.library(), Stocked.numbered(boards++), Origin.PLAIN)
                    .play(FakeDevice.entry(0, 1));
        }
    }
}
