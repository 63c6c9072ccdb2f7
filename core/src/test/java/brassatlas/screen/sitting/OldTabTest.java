package brassatlas.screen.sitting;

import static brassatlas.screen.sitting.Device.CHART;
import static brassatlas.screen.sitting.Device.SMALL;
import static brassatlas.screen.sitting.Device.entry;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.play.FakeTime;
import brassatlas.play.Move;
import brassatlas.records.Standing;
import brassatlas.save.Conflict;
import brassatlas.save.Stocked;
import brassatlas.save.Summary;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The update has arrived in one tab, while another plays on with the first release. */
class OldTabTest {
    private final Device device = new Device();
    private final ReleasedTab old = new ReleasedTab(device.storage, device.time, SMALL, CHART);

    @Test
    void itsMovesAreStillSavedAndTheNewTabFollowsOrAsks() {
        old.play(entry(0, 1));
        Sitting updated = device.open(CHART);
        assertThat(old.play(entry(1, 2))).isTrue();
        updated.storageChanged();
        assertThat(updated.board().digits().toString()).startsWith("120");

        updated.play(Move.colouring(List.of(2), 1));
        assertThat(old.play(entry(3, 4))).isTrue();
        Conflict conflict = device.open(CHART).conflict().orElseThrow();
        assertThat(conflict.here().board()).isEqualTo(updated.board());
        assertThat(conflict.other().board().digits().toString()).startsWith("1204");
    }

    @Test
    void itsFinishStands() {
        device.open(CHART).pageHidden();
        for (int cell = 0; cell < 8; cell++) {
            device.time.pass(FakeTime.SECOND);
            old.play(entry(cell, SMALL.answer().digit(cell)));
        }
        assertThat(device.library().chart(17).millis()).isEqualTo(8000);
        assertThat(device.open(CHART).standing()).isEqualTo(Standing.PRACTICE);
        assertThat(device.library().newest(1)).extracting(Summary::finished).containsExactly(true);
    }

    @Test
    void givingUpAChartThatItSeesAsEmptyRemovesNothingNew() {
        Sitting updated = device.open(CHART);
        Stocked.doodle(updated, Stocked.LONG_GAME);
        old.tell("leave", true);
        assertThat(device.open(CHART).board()).isEqualTo(updated.board());
    }
}
