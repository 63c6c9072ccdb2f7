package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.charts.publish.Audit;
import brassatlas.charts.publish.ChartsFolder;
import brassatlas.charts.publish.Committed;
import brassatlas.charts.publish.Publisher;
import brassatlas.format.PuzzleCode;
import brassatlas.game.Day;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Atlas;
import brassatlas.store.DailyFolder;
import brassatlas.store.Deductions;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublishingCommandsTest {
    private static final String JANUARY = "dailies/2026-01.txt";

    private ChartsFolder folder;

    @BeforeEach
    void publishThreeDays(@TempDir Path root) throws IOException {
        folder = Committed.copyAtlasTo(root);
        assertThat(run("publish-dailies", "--through", "2026-01-03").exitCode()).isZero();
    }

    @Test
    void everythingCommittedIsProvedTwice() {
        Run run = Run.of("verify", "--json", "--folder", Committed.FOLDER.root().toString());
        assertThat(run.exitCode()).as(run.err()).isZero();
        List<JsonObject> lines = run.json();
        assertThat(lines)
                .hasSize(Atlas.CHART_COUNT
                        + Stream.of(DailyFolder.values())
                                .mapToInt(
                                        where -> Committed.FOLDER.dailies(where).size())
                                .sum());
        assertThat(lines).allMatch(line -> line.get("answers").getAsInt() == 1);
        assertThat(lines.stream().map(line -> line.get("name").getAsString()))
                .startsWith("atlas/1", "atlas/2")
                .contains("atlas/160", "daily/calcudoku/2026-12-25", "daily/mathrax/2028-12-31")
                .contains("daily/mini/2026-12-01", "daily/grand/2028-12-31");
    }

    @Test
    void moreDailiesAreAddedAfterThoseThatStay() {
        String before = folder.read(JANUARY);
        Run run = run("publish-dailies", "--through", "2026-01-05");
        assertThat(run.lines()).containsExactly("Published 2026-01-04 to 2026-01-05 in dailies.");
        assertThat(folder.read(JANUARY)).startsWith(before);
        assertThat(folder.dailies(DailyFolder.FIRST)).hasSize(10);
        assertThat(new Audit(folder).changes()).isEmpty();
    }

    @Test
    void aDateAlreadyPublishedOrAnExistingAtlasIsLeftAlone() {
        String before = folder.read(JANUARY) + folder.read(Atlas.PATH) + folder.read(DailyFolder.FIRST.rangePath());
        assertThat(run("publish-dailies", "--through", "2026-01-02").out()).startsWith("Nothing to add");
        assertThat(run("publish-atlas").exitCode()).isEqualTo(1);
        assertThat(run("publish-dailies", "--through", "2026-02-30").exitCode()).isEqualTo(2);
        assertThat(run("publish-dailies", "--through", "2926-01-01").exitCode()).isEqualTo(2);
        assertThat(folder.read(JANUARY) + folder.read(Atlas.PATH) + folder.read(DailyFolder.FIRST.rangePath()))
                .isEqualTo(before);
    }

    @Test
    void aSoundDailyPutInThePlaceOfAnotherIsNoticedAndBlocksPublishing() {
        replace(
                JANUARY,
                folder.dailies(DailyFolder.FIRST).get(0).code(),
                Committed.FOLDER.dailies(DailyFolder.FIRST).get(14).code());
        Run run = run("verify");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains("6 of 6 dailies");
        assertThat(run.err()).contains("The dailies from 2026-01-01 to 2026-01-03 have changed");
        assertThat(run("publish-dailies", "--through", "2026-01-04").exitCode()).isEqualTo(1);
        assertThat(folder.dailies(DailyFolder.FIRST)).hasSize(6);
    }

    @Test
    void aLaterSeriesGrowsInItsOwnFolderAndIsGuardedLikeTheFirst() {
        String first = folder.read(JANUARY) + folder.read(DailyFolder.FIRST.rangePath());
        Day start = new Day(2026, 12, 1);
        Publisher publisher = new Publisher(folder, progress -> {});
        publisher.appendDailies(DailyFolder.MINI, start, start);
        publisher.appendDailies(DailyFolder.MINI, start, start.plusDays(1));
        assertThat(run("verify").out()).contains("8 of 8 dailies");
        assertThat(folder.read(JANUARY) + folder.read(DailyFolder.FIRST.rangePath()))
                .isEqualTo(first);

        replace("dailies/mini/2026-12.txt", "2026-12-02 easy", "2026-12-02 hard");
        assertThat(run("verify").err())
                .contains("daily/mini/2026-12-02: It is published as hard")
                .contains("The dailies/mini from 2026-12-02 to 2026-12-02 have changed");
    }

    @Test
    void withdrawnDatesAreNoticed() {
        replace(DailyFolder.FIRST.rangePath(), "2026-01-03", "2026-01-02");
        assertThat(new Audit(folder).changes()).singleElement().asString().startsWith("The dates in");
    }

    @Test
    void eachFaultIsNamedAndTheOthersAreStillProved() {
        replace(Atlas.PATH, folder.charts().get(16).code(), "1m4damaged");
        replace(Deductions.path(20), "\n20 1", "\n20 1B");
        replace(JANUARY, "2026-01-02 hard", "2026-01-02 easy");
        replace(
                JANUARY,
                folder.dailies(DailyFolder.FIRST).get(1).code(),
                PuzzleCode.write(new Puzzle(Grid.empty(4), List.of(), List.of())));
        Run run = run("verify", "--json");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.json())
                .hasSize(166)
                .filteredOn(line -> line.has("error"))
                .hasSize(5);
        assertThat(run.err())
                .contains("atlas/17: Its line in atlas/index.txt is missing or damaged.")
                .contains("atlas/20: No checked deduction fills its grid.")
                .contains("daily/mathrax/2026-01-01: No checked deduction fills its grid.")
                .contains("daily/calcudoku/2026-01-02: It is published as easy, but is hard.")
                .contains("The atlas is not the one");
    }

    @Test
    void aCallFromTheWrongPlaceSaysSo() {
        Run run =
                Run.of("verify", "--folder", folder.root().resolve("elsewhere").toString());
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("Run this from the project's root");
    }

    private void replace(String path, String old, String replacement) {
        folder.write(path, folder.read(path).replace(old, replacement));
    }

    private Run run(String... args) {
        List<String> all = new ArrayList<>(List.of(args));
        all.addAll(List.of("--folder", folder.root().toString()));
        return Run.of(all.toArray(String[]::new));
    }
}
