package brassatlas.store;

import static brassatlas.app.live.FakeDevice.CHART;
import static brassatlas.app.live.FakeDevice.entry;
import static brassatlas.store.Stocked.imported;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.DailySeries;
import brassatlas.game.Event;
import brassatlas.game.FakeTime;
import brassatlas.game.Interruption;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import brassatlas.store.Import.Outcome;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportTest {
    private final FakeDevice home = new FakeDevice();
    private final FakeDevice away = new FakeDevice();

    @Test
    void aBackupBringsBackEverythingAndImportingItTwiceChangesNothing() {
        FakeDevice full = Stocked.withEverything();
        String backup = Backup.file(full.library()).text();
        away.time.pass(FakeTime.DAY + 2 * FakeTime.HOUR);

        assertThat(imported(away, backup).countOf(Outcome.TAKEN)).isEqualTo(3);
        Library library = away.library();
        assertThat(library.newest(9)).isEqualTo(full.library().newest(9));
        assertThat(library.document("draft", 1).read()).contains("two\nlines, 100%0A");
        assertThat(library.knownTimes().fastest(17)).contains(new KnownTime(17, 8000, "لاعب 🎲"));
        assertThat(library.activity().days()).hasSize(2);

        Map<String, String> before = Map.copyOf(away.storage.values());
        Import again = imported(away, backup.replace("\n", "\r\n"));
        assertThat(again.countOf(Outcome.ALREADY_HERE)).isEqualTo(3);
        assertThat(again.question()).isEmpty();
        assertThat(away.storage.values()).isEqualTo(before);
    }

    @Test
    void aBoardCanTravelBothWaysAndBeFinishedWithoutAQuestion() {
        LiveBoard started = home.open(Stocked.DAILY);
        started.play(entry(0, 1));
        String outward = started.download().text();
        imported(away, outward);
        away.finish(away.open(Stocked.DAILY));

        assertThat(imported(away, outward).countOf(Outcome.ALREADY_HERE)).isEqualTo(1);
        assertThat(imported(home, Backup.file(away.library()).text()).countOf(Outcome.TAKEN))
                .isEqualTo(1);
        assertThat(home.library()
                        .daily(DailySeries.of(Game.MATHRAX), Stocked.DAILY.day())
                        .isFinished())
                .isTrue();
        assertThat(home.open(Stocked.DAILY).conflict()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDifferentCopyReplacesNothingUntilItIsChosen(boolean keepHere) {
        LiveBoard here = home.open(Origin.PLAIN);
        here.play(entry(0, 1));
        LiveBoard there = away.open(Origin.PLAIN);
        there.play(entry(1, 2));
        away.finish(there);
        Map<String, String> before = Map.copyOf(home.storage.values());

        Import run = imported(home, there.download().text());
        assertThat(run.conflict().orElseThrow().other().board()).isEqualTo(there.board());
        assertThat(home.storage.values()).isEqualTo(before);

        assertThat(run.conflictsLeft()).isEqualTo(1);

        Stocked.answer(run, keepHere);
        assertThat(run.countOf(keepHere ? Outcome.KEPT_HERE : Outcome.TAKEN)).isEqualTo(1);
        LiveBoard reopened = home.open(Origin.PLAIN);
        assertThat(reopened.conflict()).isEmpty();
        assertThat(reopened.board()).isEqualTo((keepHere ? here : there).board());
    }

    @Test
    void aChoiceIsPutAgainIfTheBoardHereMovedOnMeanwhile() {
        LiveBoard here = home.open(Origin.PLAIN);
        here.play(entry(0, 1));
        LiveBoard there = away.open(Origin.PLAIN);
        there.play(entry(0, 2));
        Import run = imported(home, there.download().text());
        here.play(entry(1, 2));

        Stocked.answer(run, false);
        assertThat(run.conflict().orElseThrow().here().board()).isEqualTo(here.board());
    }

    @Test
    void anImportNeverReplacesAFirstTime() {
        LiveBoard slow = home.open(CHART);
        home.time.pass(FakeTime.HOUR);
        home.finish(slow);
        LiveBoard fast = away.open(CHART);
        away.finish(fast);

        assertThat(imported(home, fast.download().text()).countOf(Outcome.KEPT_HERE))
                .isEqualTo(1);
        assertThat(home.library().chart(17).millis()).isEqualTo(slow.attempt().millis());
    }

    @Test
    void anImportedAttemptCannotClaimAndCountsAsNoActivity() {
        LiveBoard started = away.open(CHART);
        started.play(entry(0, 1));
        home.library().activity().setOn(true);
        imported(home, started.download().text());
        LiveBoard resumed = home.open(CHART);
        resumed.play(Event.Mark.UNDO);
        resumed.play(Event.Mark.REDO);
        assertThat(home.library().activity().days()).isEmpty();

        home.finish(resumed);
        assertThat(resumed.attempt().interruption()).isEqualTo(Interruption.IMPORTED);
        assertThat(away.canClaim(resumed)).isFalse();
    }

    @Test
    void anotherPuzzleCannotPassForADaily() {
        LiveBoard other = LiveBoard.open(away.library(), Stocked.numbered(1), Stocked.DAILY);
        away.finish(other);

        assertThat(imported(home, other.download().text()).countOf(Outcome.NOT_PUBLISHED))
                .isEqualTo(1);
        assertThat(home.library().newest(1)).isEmpty();
    }

    @Test
    void aDamagedLineHarmsNoOtherAndACutFileSaysSo() {
        String backup = Backup.file(Stocked.withEverything().library()).text();
        ImportedFile importedFile = ImportedFile.read(
                backup.replace("save 2|chart-17|1", "save 2|chart-18|1").replace("\nend\n", "\n"));

        assertThat(importedFile.saves()).hasSize(2);
        assertThat(importedFile.damagedLines()).isEqualTo(1);
        assertThat(importedFile.isCutShort()).isTrue();
    }

    @Test
    void aFileWithNothingToTakeIsRefusedWithItsReason() {
        String file = home.open(Origin.PLAIN).download().text();
        assertThat(ImportedFile.read(file.substring(0, 60)).fault()).contains(ImportedFile.Fault.CUT_SHORT);
        assertThat(ImportedFile.read(file.replace("easy", "hard")).fault()).contains(ImportedFile.Fault.DAMAGED);
        assertThat(ImportedFile.read(file.replace("progress 1", "progress 2")).fault())
                .contains(ImportedFile.Fault.NEWER);
        assertThat(ImportedFile.read(file.replace("save 2|", "save 9|")).fault())
                .contains(ImportedFile.Fault.NEWER);
        assertThat(ImportedFile.read(file + " ".repeat(ImportedFile.MAX_LENGTH)).fault())
                .contains(ImportedFile.Fault.TOO_LARGE);
        assertThat(ImportedFile.read(Backup.file(away.library()).text()).fault())
                .contains(ImportedFile.Fault.EMPTY);
    }

    @Test
    void aBackupJoinsTheBoardsAndKnownTimesThatAreHereAlready() {
        away.open(new Origin.Chart(3)).play(entry(0, 1));
        away.library().knownTimes().enter(new KnownTime(3, 5000, "A"));
        ImportedFile importedFile = ImportedFile.read(
                Backup.file(Stocked.withEverything().library()).text());

        Import run = Stocked.imported(away.library(), importedFile, origin -> Optional.of(FakeDevice.SMALL.puzzle()));

        assertThat(List.of(importedFile.isBackup(), run.took(Import.Part.ACTIVITY)))
                .containsOnly(true);
        assertThat(run.status()).isEqualTo(SaveStatus.SAVED);
        assertThat(away.library().newest(9)).hasSize(4);
        assertThat(List.of(3, 17)).map(away.library().knownTimes()::fastest).allMatch(Optional::isPresent);
    }

    @Test
    void withStorageFullAnImportSaysSoAndItsBoardCanStillBePlayed() {
        LiveBoard there = away.open(Origin.PLAIN);
        Stocked.doodle(there, Stocked.LONG_GAME);
        home.storage.setFull(true);
        Library page = home.library();

        Import run = Stocked.imported(page, ImportedFile.read(there.download().text()), origin -> Optional.empty());

        assertThat(run.status()).isEqualTo(SaveStatus.FULL);
        assertThat(LiveBoard.open(page, FakeDevice.SMALL, Origin.PLAIN).board()).isEqualTo(there.board());
    }

    @ParameterizedTest
    @ValueSource(strings = {"document draft|", "document " + KnownTimes.DOCUMENT + "|", "activity "})
    void withStorageFullEveryOtherKindOfLineSaysSoToo(String kind) {
        home.library().knownTimes().enter(new KnownTime(3, 5000, "A"));
        home.storage.setFull(true);

        assertThat(imported(home, backupOfOnly(kind)).status()).isEqualTo(SaveStatus.FULL);
    }

    @Test
    void aSaveHereThatCannotBeReadIsNotImportedOver() {
        home.storage.values().put("board:chart-17", "9|from the future");

        LiveBoard there = away.open(CHART);
        there.play(entry(0, 1));
        assertThat(imported(home, there.download().text()).countOf(Outcome.BLOCKED))
                .isEqualTo(1);
        assertThat(home.storage.values()).containsEntry("board:chart-17", "9|from the future");
    }

    @Test
    void linesOfAnUnknownKindOrANewerVersionAreCounted() {
        String file = home.open(Origin.PLAIN).download().text();

        ImportedFile importedFile =
                ImportedFile.read(file.replace("\nend\n", "\n\nmoves:a b\nrubbish\nsave 9|newer\nend\n"));

        assertThat(List.of(importedFile.saves().size(), importedFile.damagedLines(), importedFile.newerSaves()))
                .containsOnly(1);
        assertThat(List.of(importedFile.isBackup(), importedFile.isCutShort())).containsOnly(false);
    }

    @Test
    void aBackupCarriesACopyThatAwaitsAChoiceAndTheQuestionIsPutAgain() {
        LiveBoard first = home.open(Origin.PLAIN);
        LiveBoard second = home.open(Origin.PLAIN);
        first.play(entry(0, 1));
        second.play(entry(1, 2));

        Conflict conflict =
                imported(away, Backup.file(home.library()).text()).conflict().orElseThrow();

        assertThat(conflict.differences()).containsExactly(0, 1);
        assertThat(List.of(conflict.here(), conflict.other())).allMatch(Conflict.Side::canBeKept);
        assertThat(ImportedFile.read(conflict.other().download().text()).saves())
                .singleElement()
                .extracting(save -> save.board(FakeDevice.SMALL.puzzle()))
                .isEqualTo(second.board());
    }

    private static String backupOfOnly(String kind) {
        String backup = Backup.file(Stocked.withEverything().library()).text();
        return Backup.named(
                        "test",
                        Backup.EVERYTHING,
                        backup.lines().filter(line -> line.startsWith(kind)).toList())
                .text();
    }
}
