package brassatlas.app.live;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.game.Event;
import brassatlas.game.FakeTime;
import brassatlas.game.History;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.proof.Verdict;
import brassatlas.store.Conflict;
import brassatlas.store.FakeStorage;
import brassatlas.store.Import;
import brassatlas.store.ImportedFile;
import brassatlas.store.Library;
import brassatlas.store.Save;
import brassatlas.store.SaveStatus;
import brassatlas.store.Stocked;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Two tabs and a second device play one board at random, with events of every kind. Every counted move writes a serial
 * number of its own into the notes of the first cells, so the model is just the set of numbers that were reported as
 * saved and that no choice gave up.
 */
class TwoTabsModelTest {
    private static final Verdict.Proved PUZZLE = FakeDevice.rowsToFill(9, 3);
    private static final int STEPS = 80;

    private final FakeStorage shared = new FakeStorage();
    private final FakeTime time = new FakeTime();
    private final List<Tab> tabs = new ArrayList<>();
    private final List<String> files = new ArrayList<>();
    private final Set<Integer> promised = new HashSet<>();
    private Origin origin = Origin.PLAIN;
    private int serial;

    /** {@code -Dtabs.count} gives a longer run. */
    @Test
    void everyMoveReportedAsSavedIsStillThereOrThePlayerWasAsked() {
        int asked = 0;
        for (int seed = 0; seed < Integer.getInteger("tabs.count", 200); seed++) {
            TwoTabsModelTest world = new TwoTabsModelTest();
            asked += world.live(new Random(seed));
            assertThat(world.survivors()).as("seed %d", seed).containsAll(world.promised);
        }
        assertThat(asked).as("conflicts met").isGreaterThan(50);
    }

    private int live(Random random) {
        origin = random.nextBoolean() ? Origin.PLAIN : FakeDevice.CHART;
        tabs.add(new Tab());
        tabs.add(new Tab());
        int asked = 0;
        for (int step = 0; step < STEPS; step++) {
            time.pass(1 + random.nextInt(20));
            Tab tab = tabs.get(random.nextInt(2));
            switch (random.nextInt(20)) {
                case 0, 1, 2, 3 -> tab.move(random);
                case 4 -> tab.reload();
                case 5 -> tab.storage.exchange();
                case 6 -> tab.liveBoard.storageChanged();
                case 7 -> tab.storage.view.fillAfter(random.nextBoolean() ? random.nextInt(4) : Integer.MAX_VALUE);
                case 8 -> tab.liveBoard.pageHidden();
                case 9 -> files.add(playedElsewhere(tab.liveBoard.download().text(), random));
                case 10 ->
                    asked += files.isEmpty() ? 0 : tab.importFile(files.get(random.nextInt(files.size())), random);
                case 11 -> waitAWhile();
                case 12, 13, 14 -> RandomPlay.act(tab.liveBoard, random);
                default -> asked += tab.answer(random);
            }
        }
        return asked;
    }

    /** Lag lasts milliseconds, so anything that takes a person some time finds the tabs agreed on what is stored. */
    private void waitAWhile() {
        for (int pass = 0; pass < 2; pass++) {
            tabs.forEach(tab -> tab.storage.exchange());
        }
        time.pass(10 * FakeTime.SECOND);
    }

    private String playedElsewhere(String file, Random random) {
        Library elsewhere = new Library(new FakeStorage(), time);
        imported(elsewhere, file);
        LiveBoard liveBoard = LiveBoard.open(elsewhere, PUZZLE, origin);
        liveBoard.play(nextMove(random));
        return liveBoard.download().text();
    }

    private static Import imported(Library library, String file) {
        return Stocked.imported(library, ImportedFile.read(file), origin -> Optional.of(PUZZLE.puzzle()));
    }

    /** Some moves are long, so that journals fill several chunks. */
    private Move nextMove(Random random) {
        List<Move.Change> changes = new ArrayList<>(List.of(new Move.Change(0, 0, ++serial << 1)));
        for (int cell = random.nextBoolean() ? 26 : 0; cell > 0; cell--) {
            changes.add(new Move.Change(cell, 0, random.nextInt(512) << 1));
        }
        return Move.of(changes);
    }

    /** The moves of every copy that a new tab shows or asks about. */
    private Set<Integer> survivors() {
        waitAWhile();
        LiveBoard fresh = LiveBoard.open(new Library(shared, time), PUZZLE, origin);
        assertThat(fresh.saveStatus()).isEqualTo(SaveStatus.SAVED);
        Set<Integer> found =
                serials(ImportedFile.read(fresh.download().text()).saves().get(0));
        while (fresh.conflict().isPresent()) {
            found.addAll(serials(fresh.conflict().orElseThrow().other().save()));
            fresh.resolveConflict(true);
        }
        return found;
    }

    private static Set<Integer> serials(Save save) {
        Set<Integer> serials = new HashSet<>();
        History history = new History(PUZZLE.puzzle());
        for (Event.Timed timed : save.journal().events()) {
            history.apply(timed.event());
            serials.add(history.board().notes(0) >> 1);
        }
        return serials;
    }

    private void giveUp(Conflict conflict, boolean keepHere) {
        Set<Integer> dropped = serials((keepHere ? conflict.other() : conflict.here()).save());
        dropped.removeAll(serials((keepHere ? conflict.here() : conflict.other()).save()));
        promised.removeAll(dropped);
    }

    private final class Tab {
        final LaggingStorage storage = new LaggingStorage(shared);
        Library library = new Library(storage, time);
        LiveBoard liveBoard = LiveBoard.open(library, PUZZLE, origin);

        void reload() {
            library = new Library(storage, time);
            liveBoard = LiveBoard.open(library, PUZZLE, origin);
        }

        void move(Random random) {
            if (liveBoard.play(nextMove(random)) && liveBoard.saveStatus() == SaveStatus.SAVED) {
                promised.add(serial);
            }
        }

        int answer(Random random) {
            if (liveBoard.conflict().isEmpty()) {
                return 0;
            }
            waitAWhile();
            liveBoard.storageChanged();
            liveBoard.conflict().ifPresent(conflict -> {
                boolean keepHere = random.nextBoolean();
                giveUp(conflict, keepHere);
                liveBoard.resolveConflict(keepHere);
            });
            waitAWhile();
            return 1;
        }

        int importFile(String file, Random random) {
            liveBoard.leave();
            waitAWhile();
            Import run = imported(library, file);
            int asked = run.conflictsLeft();
            run.conflict().ifPresent(conflict -> {
                boolean keepHere = random.nextBoolean();
                if (!keepHere) {
                    giveUp(conflict, false);
                }
                Stocked.answer(run, keepHere);
            });
            waitAWhile();
            liveBoard = LiveBoard.open(library, PUZZLE, origin);
            return asked;
        }
    }
}
