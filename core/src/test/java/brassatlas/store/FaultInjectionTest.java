package brassatlas.store;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.Crossing;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Runs each act once to count its writes, and then again with a fault at the Nth. A seeded sample of N runs by default,
 * with the last writes always in it; {@code -Dfaults.count=10000} runs every N.
 */
class FaultInjectionTest {
    private static final Origin.Chart CHART = new Origin.Chart(3);

    enum Fault {
        ONE_REFUSED,
        ALL_LATER_REFUSED,
        PAGE_ENDS
    }

    /** An act, which remembers what its screen said and checks that against the next page. */
    private interface Act {
        FakeDevice prepare();

        void perform(FakeDevice device, Library page);

        void check(FakeDevice next, List<String> before, List<String> whole);
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void aSolveWithAClaim(Fault fault) {
        inject(fault, () -> new Act() {
            private int filledAndSaved;
            private boolean claimedAndSaved;

            @Override
            public FakeDevice prepare() {
                return Stocked.withEverything();
            }

            @Override
            public void perform(FakeDevice device, Library page) {
                LiveBoard board = LiveBoard.open(page, FakeDevice.SMALL, CHART);
                board.onChange(step -> filledAndSaved = board.saveStatus() == SaveStatus.SAVED
                        ? board.board().digits().filledCount()
                        : filledAndSaved);
                Stocked.doodle(board, 40);
                device.finish(board);
                page.claims().claim(page.recordings().find(CHART.id()).orElseThrow(), "Ada");
                claimedAndSaved = board.saveStatus() == SaveStatus.SAVED;
            }

            @Override
            public void check(FakeDevice next, List<String> before, List<String> whole) {
                boolean finishWritten = next.storage.values().entrySet().stream()
                        .anyMatch(entry -> entry.getKey().contains(CHART.id())
                                && entry.getValue().contains("|1234234134124123|"));
                assertThat(Stocked.contents(next))
                        .containsAll(before.stream()
                                .filter(line -> !line.contains("claim-name") && !line.contains("known-times"))
                                .toList());
                Library library = next.library();
                assertThat(library.knownTimes().fastest(17)).isPresent();
                assertThat(library.chart(3).filled()).isGreaterThanOrEqualTo(filledAndSaved);
                assertThat(library.chart(3).isFinished()).isEqualTo(finishWritten);
                Optional<Recording> recording = library.recordings().find(CHART.id());
                assertThat(recording.filter(library.claims()::canClaim).isPresent())
                        .isEqualTo(finishWritten);
                if (claimedAndSaved) {
                    assertThat(recording.flatMap(library.claims()::nameOn)).contains("Ada");
                }
                recording
                        .flatMap(library.claims()::nameOn)
                        .ifPresent(name ->
                                assertThat(library.knownTimes().fastest(3)).contains(new KnownTime(3, 8000, name)));
                assertThat(next.open(CHART).conflict()).isEmpty();
            }
        });
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void aRestore(Fault fault) {
        FakeDevice source = Stocked.withEverything();
        source.library().document("course", 1).write("a/x=3");
        source.library().document("settings", 1).write("night");
        for (int number = 0; number < 55; number++) {
            source.finish(LiveBoard.open(source.library(), Stocked.numbered(number), Origin.PLAIN));
        }
        ImportedFile backup = ImportedFile.read(Backup.file(source.library()).text());
        inject(
                fault,
                () -> new Act() {
                    private @Nullable Import report;

                    @Override
                    public FakeDevice prepare() {
                        FakeDevice device = Stocked.withFinishes(100, 2);
                        device.library().document("course", 1).write("b/x=2");
                        device.library().document("settings", 1).write("day");
                        device.open(Origin.PLAIN).play(FakeDevice.entry(7, 1));
                        return device;
                    }

                    @Override
                    public void perform(FakeDevice device, Library page) {
                        Import run = Stocked.imported(page, backup, origin -> Optional.of(FakeDevice.SMALL.puzzle()));
                        while (run.question().isPresent()) {
                            Stocked.answer(run, false);
                        }
                        report = run;
                    }

                    @Override
                    public void check(FakeDevice next, List<String> before, List<String> whole) {
                        List<String> now = Stocked.contents(next);
                        if (report == null) {
                            assertThat(now).isIn(before, whole);
                        } else {
                            List<String> added = new ArrayList<>(now);
                            added.removeAll(before);
                            assertThat(added.stream().filter(line -> line.startsWith("save ")))
                                    .hasSize(report.countOf(Import.Outcome.TAKEN));
                            assertThat(added.stream().filter(line -> line.startsWith("replay ")))
                                    .hasSize(56 - report.refusedOf(Import.Part.REPLAYS));
                            assertThat(now.equals(whole)).isEqualTo(report.status() == SaveStatus.SAVED);
                            assertThat(now)
                                    .containsAll(before.stream()
                                            .filter(whole::contains)
                                            .toList());
                        }
                        assertThat(next.open(Stocked.DAILY).conflict()).isEmpty();
                        assertThat(next.storage.keys("import")).isEmpty();
                    }
                },
                true);
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void aMigration(Fault fault) {
        inject(fault, () -> new Act() {
            @Override
            public FakeDevice prepare() {
                FakeDevice device = new FakeDevice();
                try {
                    FormatFixturesTest.stock(device, "storage-1.txt");
                } catch (IOException e) {
                    throw new AssertionError(e);
                }
                device.storage.values().put("document:crossed-out", "1|1m40dVvbw0bic 0:13");
                return device;
            }

            @Override
            public void perform(FakeDevice device, Library page) {
                assertThat(new Inventory(page).saves()).hasSize(3);
            }

            @Override
            public void check(FakeDevice next, List<String> before, List<String> whole) {
                assertThat(Stocked.contents(next)).containsAll(whole);
                assertThat(next.storage.values().keySet())
                        .noneMatch(key -> key.matches("(save|spare|moves):.*|.*crossed-out"));
                LiveBoard board = next.open(Origin.PLAIN);
                assertThat(board.conflict()).isEmpty();
                assertThat(board.board().isCrossedOut(new Crossing(0, List.of(1, 3))))
                        .isTrue();
            }
        });
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void aSet(Fault fault) {
        inject(fault, () -> new Act() {
            private boolean listedAndSaved;
            private boolean joinedAndSaved;

            @Override
            public FakeDevice prepare() {
                return Stocked.withEverything();
            }

            @Override
            public void perform(FakeDevice device, Library page) {
                page.document("set-abcdefgh", 1).write("1 a set");
                listedAndSaved = page.status() == SaveStatus.SAVED;
                LiveBoard board = LiveBoard.open(page, Stocked.numbered(1), Origin.PLAIN);
                board.joinSet("a set/2");
                joinedAndSaved = board.saveStatus() == SaveStatus.SAVED;
                Stocked.doodle(board, 3);
            }

            @Override
            public void check(FakeDevice next, List<String> before, List<String> whole) {
                assertThat(Stocked.contents(next)).containsAll(before);
                assertThat(!listedAndSaved
                                || next.library().documentNames("set-").size() == 1)
                        .isTrue();
                LiveBoard board = LiveBoard.open(next.library(), Stocked.numbered(1), Origin.PLAIN);
                assertThat(board.conflict()).isEmpty();
                if (joinedAndSaved) {
                    assertThat(board.set()).contains("a set/2");
                }
            }
        });
    }

    /** @param mendedByRepeating whether what was refused comes by doing the act again, rather than from the page's memory */
    private static void inject(Fault fault, Supplier<Act> acts, boolean mendedByRepeating) {
        FakeDevice prepared = acts.get().prepare();
        List<String> before = Stocked.contents(copy(prepared));
        FakeDevice clean = copy(prepared);
        acts.get().perform(clean, clean.library());
        int writes = clean.storage.changes();
        List<String> whole = Stocked.contents(clean);
        List<Integer> places = places(writes);
        for (int nth : places) {
            FakeDevice device = copy(prepared);
            switch (fault) {
                case ONE_REFUSED -> device.storage.refuse(nth);
                case ALL_LATER_REFUSED -> device.storage.fillAfter(nth - 1);
                case PAGE_ENDS -> device.storage.endPageAfter(nth);
            }
            Act act = acts.get();
            Library page = null;
            try {
                page = device.library();
                act.perform(device, page);
            } catch (FakeStorage.PageEnded ended) {
                page = null;
            }
            try {
                act.check(copy(device), before, whole);
                device.storage.setFull(false);
                device.storage.refuse(0);
                if (mendedByRepeating) {
                    acts.get().perform(device, device.library());
                } else if (page != null) {
                    assertThat(page.storeHeld()).isEqualTo(SaveStatus.SAVED);
                }
                if (mendedByRepeating || page != null) {
                    assertThat(Stocked.contents(device)).containsAll(whole);
                }
            } catch (AssertionError e) {
                throw new AssertionError(fault + " at write " + nth + " of " + writes, e);
            }
        }
        System.out.println(fault + ": " + places.size() + " of " + writes + " writes");
    }

    private static void inject(Fault fault, Supplier<Act> acts) {
        inject(fault, acts, false);
    }

    private static List<Integer> places(int writes) {
        assertThat(writes).isGreaterThan(10);
        List<Integer> earlier = new ArrayList<>();
        List<Integer> places = new ArrayList<>();
        for (int nth = 1; nth <= writes; nth++) {
            (nth > writes - 10 ? places : earlier).add(nth);
        }
        Collections.shuffle(earlier, new Random(1));
        places.addAll(earlier.subList(0, Math.min(earlier.size(), Integer.getInteger("faults.count", 10))));
        return places;
    }

    private static FakeDevice copy(FakeDevice device) {
        FakeDevice copy = new FakeDevice();
        copy.storage.values().putAll(device.storage.values());
        copy.time.pass(device.time.wallMillis() - copy.time.wallMillis());
        return copy;
    }
}
