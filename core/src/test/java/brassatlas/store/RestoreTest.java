package brassatlas.store;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.FakeTime;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
import brassatlas.store.legacy.Migration;
import brassatlas.text.ImportWords;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What a restore merges, asks and leaves alone. */
class RestoreTest {
    private static final ImportedFile SIXTY = backupOf(0, 60);
    private static final ImportedFile OVERLAPPING = backupOf(30, 60);

    private final FakeDevice here = new FakeDevice();
    private final FakeDevice there = new FakeDevice();

    @Test
    void claimsTimesAndCourseProgressAreMergedAndOnlySettingsAndTheDraftAreAskedAbout() {
        stock(there, "Theirs", "a/x=3 b/x=1 seals", "night", "their draft");
        there.library().activity().setOn(false);
        there.library().document("set-b", 1).write("1 theirs");
        here.time.pass(FakeTime.SECOND);
        here.library().activity().setOn(true);
        here.library().document("set-a", 1).write("1 mine");
        LiveBoard slower = here.open(FakeDevice.CHART);
        slower.play(FakeDevice.entry(0, 1));
        here.time.pass(FakeTime.HOUR);
        here.finish(slower);
        here.claim(slower, "Mine");
        write(here, "b/x=3 c/x=2", "day", "my draft");

        Import run = Stocked.imported(here, Backup.file(there.library()).text());
        assertThat(run.question()).contains(Import.Part.SETTINGS);
        Stocked.answer(run, false);
        assertThat(run.question()).contains(Import.Part.DRAFT);
        assertThat(read("settings")).isEqualTo("day");
        Stocked.answer(run, true);

        Library library = here.library();
        assertThat(library.recordings().find("chart-17").flatMap(library.claims()::nameOn))
                .contains("Mine");
        assertThat(library.knownTimes().fastest(17)).contains(new KnownTime(17, 8000, "Theirs"));
        assertThat(library.activity().isOn()).isTrue();
        assertThat(library.documentNames("set-")).containsExactly("set-a", "set-b");
        assertThat(List.of("course", "settings", "workshop", "claim-name"))
                .map(this::read)
                .containsExactly("b/x=3 c/x=2 a/x=3", "night", "my draft", "Mine");
        assertThat(ImportWords.report(run))
                .contains("Brought in: fastest times, lessons and drills, worksheet sets and settings.");
    }

    @Test
    void whatDoesNotFitIsCountedAndDisplacesNothing() {
        FakeDevice full = Stocked.withFinishes(0, 30);
        List<String> before = Stocked.contents(full);
        full.storage.limitTo(full.storage.size() + 2000);
        Library page = full.library();
        ImportedFile file = ImportedFile.read(
                Backup.file(Stocked.withFinishes(30, 170).library()).text());
        Import run = Stocked.imported(page, file, origin -> Optional.empty());

        int taken = run.countOf(Import.Outcome.TAKEN);
        assertThat(taken).isPositive().isEqualTo(new Inventory(full.library()).size() - 30);
        assertThat(Stocked.contents(full)).containsAll(before);
        assertThat(ImportWords.title(file, run)).isEqualTo("Backup partly restored");
        assertThat(ImportWords.warnings(file, run))
                .contains((170 - taken) + " boards could not be stored.", "170 replays could not be stored.");
        assertThat(page.holdsAnything()).isFalse();
    }

    @Test
    void replaysBeyondTheBoundAreLeftOutAndThoseHereStay() {
        FakeDevice device = Stocked.withFinishes(0, 30);
        List<String> before = Stocked.contents(device);
        Import run = Stocked.imported(
                device, Backup.file(Stocked.withFinishes(30, 175).library()).text());
        assertThat(run.replaysBeyondBound()).isEqualTo(5);
        assertThat(Stocked.contents(device)).containsAll(before);
        assertThat(device.storage.keys(Recordings.PREFIX)).hasSize(Recordings.MAX_COUNT);
    }

    @Test
    void cancellingAtAnyPointLeavesItUndoneAndAnotherTabsStartOnlyDelaysIt() {

        int interrupted = 0;
        for (int writes : new int[] {0, 1, 2, 60, 110}) {
            for (boolean cancel : new boolean[] {true, false}) {
                FakeDevice device = Stocked.withFinishes(100, 1);
                List<String> before = Stocked.contents(device);
                Import run = restoring(device, SIXTY);
                int stop = device.storage.changes() + writes;
                while (device.storage.changes() < stop) {
                    assertThat(run.advance()).isTrue();
                }
                interrupted += device.storage.keys(SaveKeys.HEAD).size() > 1 ? 1 : 0;
                if (cancel) {
                    run.cancel();
                    assertThat(device.storage.keys(SaveKeys.HEAD)).hasSize(1);
                }
                assertThat(Stocked.contents(device)).isEqualTo(before);
                Stocked.answer(run, true);
                assertThat(new Inventory(device.library()).size()).isEqualTo(cancel ? 1 : 61);
            }
        }
        assertThat(interrupted).isEqualTo(6);
    }

    @Test
    void twoTabsThatRestoreAtOnceTakeTurnsAndBothFinish() {
        Random random = new Random(1);
        for (int round = 0; round < 12; round++) {
            FakeDevice device = new FakeDevice();
            List<Import> running = new ArrayList<>(List.of(restoring(device, SIXTY), restoring(device, OVERLAPPING)));
            for (int turn = 0; turn < 3000 && !running.isEmpty(); turn++) {
                Import run = running.get(round == 0 ? turn % running.size() : random.nextInt(running.size()));
                device.time.pass(1);
                if (!run.advance()) {
                    running.remove(run);
                }
            }

            assertThat(running).as("round %d", round).isEmpty();
            assertThat(device.storage.keys("import")).isEmpty();
            assertThat(new Inventory(device.library()).size()).isEqualTo(90);
        }
    }

    @Test
    void aRestoreThatHasStalledIsTakenOverAndCancellingItThenUndoesNothing() {
        Import stalled = restoring(here, SIXTY);
        Import other = restoring(here, OVERLAPPING);
        while (here.storage.keys(SaveKeys.HEAD).size() < 40) {
            assertThat(stalled.advance()).isTrue();
        }
        while (other.advance()) {
            here.time.pass(FakeTime.SECOND);
        }
        stalled.cancel();

        assertThat(other.countOf(Import.Outcome.TAKEN)).isEqualTo(60);
        assertThat(new Inventory(here.library()).size()).isEqualTo(60);
    }

    @Test
    void aSoundBoardPastTheLimitIsNotCalledDamagedAndRubbishIsNotReadToItsEnd() {
        String board = Packed.checked("2|" + "A".repeat(ImportedFile.MAX_LINE_LENGTH));
        assertThat(ImportedFile.read("Brass Atlas progress 1\nsave " + board + "\nend\n")
                        .fault())
                .contains(ImportedFile.Fault.BOARD_TOO_LONG);
        ImportedFile rubbish = ImportedFile.read("Brass Atlas backup 1\n" + "save x\n".repeat(1_500_000));
        assertThat(rubbish.fault()).contains(ImportedFile.Fault.DAMAGED);
        assertThat(rubbish.damagedLines()).isLessThan(11_000);
    }

    @Test
    void aClaimIsNeverRestoredWithoutItsChart() {
        stock(there, "Theirs", "", "night", "their draft");
        String backup = Backup.file(there.library()).text();
        Set<Boolean> claimed = new HashSet<>();
        for (int room = 0; room < 1500; room += 10) {
            FakeDevice device = new FakeDevice();
            device.storage.limitTo(room);
            boolean took = Stocked.imported(device, backup).took(Import.Part.CLAIMS);
            assertThat(!took || device.library().chart(17).isFinished())
                    .as("room for %d", room)
                    .isTrue();
            claimed.add(took);
        }
        assertThat(claimed).hasSize(2);
    }

    @Test
    void aRestoreInWhichOnlyAChoiceFitsSaysSo() {
        there.finish(there.open(Origin.PLAIN));
        there.library().activity().setOn(true);
        String backup = Backup.file(there.library()).text();
        Set<List<String>> reports = new HashSet<>();
        for (int room = 0; room < 300; room += 5) {
            FakeDevice device = new FakeDevice();
            device.storage.limitTo(room);
            Import run = Stocked.imported(device, backup);
            if (run.took(Import.Part.OTHER)) {
                reports.add(ImportWords.report(run));
            }
        }

        assertThat(reports).contains(List.of("Brought in: other choices.")).doesNotContain(List.of());
    }

    @Test
    void aRestoreThatFillsStorageRaisesNoAlarmOverHomesLists() {
        String backup = Backup.file(Stocked.withFinishes(0, 40).library()).text();
        here.storage.limitTo(4000);
        Library page = here.library();
        Stocked.imported(page, ImportedFile.read(backup), origin -> Optional.empty());
        here.storage.setFull(true);

        assertThat(page.newest(5)).hasSize(5);
        assertThat(page.holdsAnything()).isFalse();
    }

    @Test
    void heldCourseProgressJoinsWhatAnotherTabHasRestoredMeanwhile() {
        Library page = here.library();
        here.storage.setFull(true);
        page.document("course", 1).write("a/x=1");
        here.storage.setFull(false);
        there.library().document("course", 1).write("b/x=3");
        Stocked.imported(here, Backup.file(there.library()).text());

        assertThat(page.storeHeld()).isEqualTo(SaveStatus.SAVED);
        assertThat(read("course")).isEqualTo("a/x=1 b/x=3");
    }

    @Test
    void aStartAfterAWholeRestoreAndAWholeFinishHasNothingToRecover() {
        Stocked.imported(here, Backup.file(Stocked.withFinishes(0, 3).library()).text());
        here.finish(here.open(FakeDevice.CHART));
        assertThat(Migration.isDue(Migration.open(here.storage, here.time))).isFalse();
    }

    private static ImportedFile backupOf(int first, int count) {
        return ImportedFile.read(
                Backup.file(Stocked.withFinishes(first, count).library()).text());
    }

    private static Import restoring(FakeDevice device, ImportedFile file) {
        return new Import(device.library(), file, origin -> Optional.empty());
    }

    private static void stock(FakeDevice device, String name, String course, String settings, String draft) {
        LiveBoard chart = device.open(FakeDevice.CHART);
        device.finish(chart);
        device.claim(chart, name);
        write(device, course, settings, draft);
    }

    private static void write(FakeDevice device, String course, String settings, String draft) {
        Map.of("course", course, "settings", settings, "workshop", draft)
                .forEach((name, text) -> device.library().document(name, 1).write(text));
    }

    private String read(String document) {
        return here.library().document(document, 1).read().orElseThrow();
    }
}
