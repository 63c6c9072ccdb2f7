package brassatlas.app.logbook;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.TestServices;
import brassatlas.game.DailySeries;
import brassatlas.game.FakeTime;
import brassatlas.puzzle.Game;
import org.junit.jupiter.api.Test;

class ArchivePresenterTest {
    private final TestServices page = new TestServices();

    @Test
    void itListsThePublishedDatesUpToTodayAndNoOthers() {
        ArchivePresenter archive = new ArchivePresenter(page.services, "2027-05");
        assertThat(archive.entries(DailySeries.of(Game.MATHRAX)))
                .hasSize(10)
                .allMatch(entry -> entry.daily().isPresent());
        assertThat(archive.pager().canStep(1)).isFalse();

        archive.step(-12);
        assertThat(archive.entries(DailySeries.of(Game.CALCUDOKU))).hasSize(31);
        assertThat(page.host.addresses).containsExactly(Place.ARCHIVE.route("2026-01"));
    }

    @Test
    void itEndsWithTheLastPublicationAndIsEmptyBeforeTheFirst() {
        page.time.shiftWall(-100 * FakeTime.DAY);
        assertThat(new ArchivePresenter(page.services, "").state()).isEqualTo(ArchivePresenter.State.NOTHING_YET);

        page.time.shiftWall(36_500 * FakeTime.DAY);
        ArchivePresenter archive = new ArchivePresenter(page.services, "");
        assertThat(archive.entries(DailySeries.of(Game.MATHRAX)))
                .isNotEmpty()
                .allMatch(entry -> entry.daily().isPresent());
        assertThat(archive.pager().canStep(1)).isFalse();
    }

    @Test
    void aLaterSeriesHasOnlyItsOwnDatesAndIsKeptInTheAddress() {
        page.time.shiftWall(365 * FakeTime.DAY);
        ArchivePresenter archive = new ArchivePresenter(page.services, "2026-11/grand");
        assertThat(archive.entries(archive.chosen())).isEmpty();

        archive.step(1);
        assertThat(archive.entries(DailySeries.GRAND))
                .hasSize(31)
                .allMatch(entry -> entry.daily().orElseThrow().puzzle().size() >= 8);
        assertThat(page.host.addresses).containsExactly(Place.ARCHIVE.route("2026-12/grand"));
    }

    @Test
    void aFailedLoadCanBeTriedAgain() {
        page.offline = true;
        ArchivePresenter archive = new ArchivePresenter(page.services, "");
        assertThat(archive.state()).isEqualTo(ArchivePresenter.State.NOT_LOADED);
        page.offline = false;
        archive.load();
        assertThat(archive.state()).isEqualTo(ArchivePresenter.State.READY);
    }
}
