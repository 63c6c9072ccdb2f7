package brassatlas.store;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.live.Device;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.FakeTime;
import brassatlas.game.Origin;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Level;
import java.util.List;
import org.junit.jupiter.api.Test;

class BestsTest {
    @Test
    void theFastestUnassistedFinishOfAKindIsItsBestAndNeedsNoActivity() {
        Device device = new Device();
        LiveBoard slow = device.open(Origin.PLAIN);
        slow.play(Device.notes(1, Digits.of(2)));
        device.time.pass(FakeTime.HOUR);
        device.finish(slow);
        device.finish(device.open(Device.CHART));
        LiveBoard hinted = device.open(Stocked.DAILY);
        hinted.noteHint();
        device.finish(hinted);

        Bests bests = Bests.of(new Inventory(device.library()));

        assertThat(List.of(bests.boards(), bests.charts(), bests.dailies())).containsExactly(3, 1, 1);
        long chartTime = device.library().chart(17).millis();
        assertThat(bests.kinds())
                .containsExactly(new Bests.Kind(Device.CHART, Device.SMALL.puzzle(), Level.EASY, chartTime, 2));
    }

    @Test
    void unfinishedBoardsAddNothing() {
        Device device = new Device();
        Stocked.doodle(device.open(Origin.PLAIN), 3);

        assertThat(Bests.of(new Inventory(device.library()))).isEqualTo(new Bests(0, 0, 0, List.of()));
    }
}
