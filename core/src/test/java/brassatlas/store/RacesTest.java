package brassatlas.store;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.live.FakeDevice;
import brassatlas.format.Fuzzer;
import brassatlas.game.Aids;
import brassatlas.game.BoardId;
import brassatlas.game.Claim;
import brassatlas.game.DailySeries;
import brassatlas.game.Names;
import brassatlas.game.Origin;
import brassatlas.game.RaceTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RacesTest {
    private static final BoardId PLAIN = BoardId.of(Origin.PLAIN, FakeDevice.SMALL.puzzle());

    private final FakeDevice device = new FakeDevice();
    private final Library library = device.library();
    private final Races races = new Races(library);

    @Test
    void theOldestTimesGiveWayOnABoardAndInAll() {
        for (int friend = 1; friend <= 30; friend++) {
            races.receive(claim(PLAIN, "Friend " + friend, friend));
        }
        assertThat(names(races, PLAIN))
                .hasSize(Races.MAX_ON_A_BOARD)
                .startsWith("Friend 30")
                .endsWith("Friend 11");

        for (int chart = 1; chart <= 300; chart++) {
            races.receive(claim(new BoardId(new Origin.Chart(chart), ""), "e" + "\u0301".repeat(190), 1));
        }

        assertThat(device.storage.get("document:races").length()).isBetween(59_000, Races.MAX_CHARACTERS + 2);
        assertThat(races.boards()).doesNotContain(PLAIN).startsWith(new BoardId(new Origin.Chart(300), ""));
    }

    @Test
    void aRestoreAddsTheTimesThatAreMissingAndASecondChangesNothing() {
        races.receive(claim(PLAIN, "Ada", 1));
        races.receive(claim(PLAIN, "a|b, 100%", 2));
        FakeDevice other = new FakeDevice();
        new Races(other.library()).receive(claim(PLAIN, "Ada", 1));
        new Races(other.library()).receive(claim(PLAIN, "Cy", 3));
        String backup = Backup.file(library).text();

        assertThat(Stocked.imported(other, backup).took(Import.Part.RACES)).isTrue();

        assertThat(names(new Races(other.library()), PLAIN)).containsExactlyInAnyOrder("Ada", "a|b, 100%", "Cy");
        assertThat(Stocked.imported(other, backup).took(Import.Part.RACES)).isFalse();
    }

    @Test
    void aTimeThatStorageRefusesIsKeptAndJoinsWhatAnotherTabStoredMeanwhile() {
        device.storage.setFull(true);
        assertThat(races.receive(claim(PLAIN, "Held", 1))).isEqualTo(SaveStatus.FULL);
        assertThat(names(races, PLAIN)).containsExactly("Held");

        device.storage.setFull(false);
        new Races(device.library()).receive(claim(PLAIN, "Another tab", 2));
        library.storeHeld();

        assertThat(names(new Races(device.library()), PLAIN)).containsExactlyInAnyOrder("Held", "Another tab");
    }

    @Test
    void todaysAreThoseThatCameTodayAndThoseOfTodaysDailies() {
        BoardId tomorrows = new BoardId(
                new Origin.Daily(DailySeries.MINI, device.time.today().plusDays(1)), "");
        races.receive(claim(PLAIN, "Ada", 1));
        races.receive(claim(tomorrows, "Far east", 1));
        assertThat(races.todays()).containsExactly(tomorrows, PLAIN);

        device.time.pass(24 * 3_600_000L);

        assertThat(races.todays()).containsExactly(tomorrows);
    }

    @Test
    void clearingABoardLeavesTheOthersAndTheLastLeavesNothing() {
        BoardId chart = new BoardId(FakeDevice.CHART, "");
        races.receive(claim(PLAIN, "Ada", 1));
        races.receive(claim(chart, "Ada", 1));
        races.clear(PLAIN);
        assertThat(races.boards()).containsExactly(chart);
        races.clear(chart);
        assertThat(device.storage.get("document:races")).isNull();
    }

    @Test
    void aDamagedTableGivesOnlyTimesThatCanBeShown() {
        races.receive(claim(PLAIN, "Ada", 1));
        races.receive(claim(new BoardId(Stocked.DAILY, ""), "🎲", 40));
        List<RaceTime> read = new ArrayList<>();
        new Fuzzer(List.of(device.storage.get("document:races"))).run(text -> {
            device.storage.values().put("document:races", text);
            races.boards().forEach(board -> read.addAll(races.received(board)));
        });
        assertThat(read).isNotEmpty().allSatisfy(time -> {
            assertThat(Names.isFit(time.name())).isTrue();
            assertThat(time.progressAt(time.millis() / 2)).isBetween(0, RaceTime.WHOLE);
            assertThat(time.timeOfQuarters(3)).isBetween(0, time.millis());
        });
    }

    private static List<String> names(Races races, BoardId board) {
        return races.received(board).stream().map(RaceTime::name).toList();
    }

    private static Claim claim(BoardId board, String name, int secondsEachCell) {
        List<Claim.TimedMove> moves = new ArrayList<>();
        for (int cell = 0; cell < 8; cell++) {
            moves.add(new Claim.TimedMove(
                    1000 * secondsEachCell * (cell + 1),
                    FakeDevice.entry(cell, FakeDevice.SMALL.answer().digit(cell))));
        }
        return new Claim(board, name, 8000 * secondsEachCell, Aids.NONE, false, moves);
    }
}
