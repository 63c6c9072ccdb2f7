package brassatlas.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.TestServices;
import brassatlas.app.live.FakeDevice;
import brassatlas.game.FakeTime;
import brassatlas.game.Origin;
import brassatlas.proof.Hint;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.store.Backup;
import brassatlas.store.Stalls;
import brassatlas.store.Stocked;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class StallsTest {
    private final TestServices page = new TestServices();
    private final Stalls stalls = new Stalls(page.services.library());

    @Test
    void aStepCountsOnceHoweverOftenItIsHinted() {
        TestScreen screen = new TestScreen(page, TestScreen.CAGES, Origin.PLAIN);
        Hint hint = screen.explainHint().hint().hint();
        stalls.note(Origin.PLAIN, TestScreen.CAGES.puzzle(), hint);

        assertThat(stalls.worstFirst())
                .containsExactly(new Stalls.Count(hint.key().track(), hint.key().technique(), 1, 1));
    }

    @Test
    void aLongPauseCountsAndAShortOneDoesNot() {
        finishAfter(15, new Origin.Chart(1));
        assertThat(stalls.worstFirst()).isEmpty();

        finishAfter(25, Origin.PLAIN);
        assertThat(stalls.worstFirst()).extracting(Stalls.Count::stalls).containsExactly(1);
    }

    @Test
    void aStallPassesAfterTenMoreBoards() {
        finishAfter(25, Origin.PLAIN);
        for (int board = 1; board <= Stalls.BOARDS; board++) {
            assertThat(stalls.worstFirst()).hasSize(1);
            page.time.pass(FakeTime.HOUR);
            stalls.noteFinish(new Origin.Chart(board), TestScreen.SEALS.puzzle());
        }
        assertThat(stalls.worstFirst()).isEmpty();
    }

    @Test
    void versionOneIsReadAndARestoreAddsItOnce() throws IOException {
        FakeDevice old = new FakeDevice();
        try (InputStream fixture = Stalls.class.getResourceAsStream("stalls-1.txt")) {
            old.library().document("stalls", 1).write(new String(fixture.readAllBytes(), UTF_8).substring(2));
        }
        FakeDevice here = new FakeDevice();
        here.library().document("stalls", 1).write("chart-17 5 mathrax/only-place/3 mathrax/only-place/9\n");

        for (int restore = 0; restore < 2; restore++) {
            Stocked.imported(here, Backup.file(old.library()).text());
            assertThat(new Stalls(here.library()).worstFirst())
                    .containsExactly(
                            new Stalls.Count(Game.CALCUDOKU, Technique.LINE_SUM, 3, 2),
                            new Stalls.Count(Game.MATHRAX, Technique.ONLY_PLACE, 2, 1));
        }
    }

    private void finishAfter(int seconds, Origin origin) {
        TestScreen screen = new TestScreen(page, TestScreen.CAGES, origin);
        page.time.pass(seconds * FakeTime.SECOND);
        screen.finish().play.finish();
        page.engine.replyToAll();
    }
}
