package brassatlas.charts.publish;

import brassatlas.game.Day;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Atlas;
import brassatlas.store.Daily;
import brassatlas.store.DailyFolder;
import brassatlas.store.DailyRange;
import brassatlas.store.Deductions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Adds to what is published, and never changes any of it. */
public final class Publisher {
    private final ChartsFolder folder;
    private final Ledger ledger;
    private final Consumer<String> progress;

    public Publisher(ChartsFolder folder, Consumer<String> progress) {
        this.folder = folder;
        this.ledger = new Ledger(folder);
        this.progress = progress;
    }

    public void publishAtlas() {
        if (folder.has(Atlas.PATH)) {
            throw new CannotPublish(folder.root() + " already has an atlas, and a published atlas never changes."
                    + " Name an empty folder with --folder to make it again.");
        }
        Map<String, String> files = AtlasCurator.curate(progress);
        Atlas atlas = Atlas.parse(files.getOrDefault(Atlas.PATH, "")).orElseThrow();
        requireSound(atlas.charts().stream()
                .map(chart -> Prover.prove(chart, files.getOrDefault(Deductions.path(chart.number()), "")))
                .toList());
        files.forEach(folder::write);
        ledger.recordAtlas();
    }

    /** Adds a folder's dailies through {@code last}, and returns their dates. Empty where they reach that far already. */
    public Optional<DailyRange> appendDailies(DailyFolder where, Day firstEver, Day last) {
        List<String> changes = ledger.changes();
        if (!changes.isEmpty()) {
            throw new CannotPublish(String.join("\n", changes) + "\nNothing was added. Restore the files first.");
        }
        Optional<DailyRange> published = folder.dailyRange(where);
        Day previous = published.map(DailyRange::last).orElse(firstEver.plusDays(-1));
        if (!last.isAfter(previous)) {
            return Optional.empty();
        }
        DailyRange batch = new DailyRange(previous.plusDays(1), last);
        List<Daily> dailies = new ArrayList<>(folder.dailies(where));
        List<Daily> added = make(where, batch);
        progress.accept("Proving " + added.size() + " dailies");
        requireSound(where.series().stream()
                .flatMap(series -> added.parallelStream()
                        .filter(daily -> daily.game() == series.game())
                        .map(daily -> Prover.prove(series, daily))
                        .toList()
                        .stream())
                .toList());
        dailies.addAll(added);
        // The index goes after the months: until it is written, the new dates are not published.
        Map<String, List<Daily>> months =
                dailies.stream().collect(Collectors.groupingBy(daily -> where.monthPath(daily.day())));
        months.keySet()
                .retainAll(added.stream()
                        .map(daily -> where.monthPath(daily.day()))
                        .collect(Collectors.toSet()));
        months.forEach((path, month) -> folder.write(path, Daily.monthText(month)));
        folder.write(where.rangePath(), new DailyRange(published.orElse(batch).first(), last).text());
        ledger.recordDailies(where, batch);
        return Optional.of(batch);
    }

    private List<Daily> make(DailyFolder where, DailyRange batch) {
        List<Puzzle> published = new ArrayList<>();
        folder.charts().forEach(chart -> published.add(chart.puzzle()));
        for (DailyFolder any : DailyFolder.values()) {
            folder.dailies(any).forEach(daily -> published.add(daily.puzzle()));
        }
        DailyMaker maker = new DailyMaker(published);
        List<Daily> made = new ArrayList<>();
        for (Day day : ChartsFolder.days(batch)) {
            if (made.isEmpty() || day.day() == 1) {
                progress.accept("Making " + where.monthPath(day));
            }
            where.series().forEach(series -> made.add(maker.make(series, day)));
        }
        return made;
    }

    private static void requireSound(List<Finding> findings) {
        for (Finding finding : findings) {
            if (finding instanceof Finding.Unsound unsound) {
                throw new CannotPublish(unsound.name() + ": " + unsound.reason() + " Nothing was published.");
            }
        }
    }
}
