package brassatlas.charts.publish;

import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.store.Atlas;
import brassatlas.store.Chart;
import brassatlas.store.Daily;
import brassatlas.store.DailyFolder;
import brassatlas.store.Deductions;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Proves everything in a folder again, on every processor. */
public final class Audit {
    private final ChartsFolder folder;

    public Audit(ChartsFolder folder) {
        this.folder = folder;
    }

    /** A finding for each chart that there should be, in order. */
    public List<Finding> atlas() {
        Map<Integer, List<Chart>> charts = folder.charts().stream().collect(Collectors.groupingBy(Chart::number));
        return IntStream.rangeClosed(1, Atlas.CHART_COUNT)
                .parallel()
                .mapToObj(number -> charts.containsKey(number)
                        ? Prover.prove(charts.get(number).get(0), folder.read(Deductions.path(number)))
                        : missing(Prover.chartName(number), Atlas.PATH))
                .toList();
    }

    /** A finding for each series on each of its published dates, folder by folder. */
    public List<Finding> dailies() {
        return Stream.of(DailyFolder.values())
                .flatMap(where -> dailies(where).stream())
                .toList();
    }

    private List<Finding> dailies(DailyFolder where) {
        Map<Day, List<Daily>> byDay = folder.dailies(where).stream().collect(Collectors.groupingBy(Daily::day));
        return folder.days(where).parallelStream()
                .flatMap(day ->
                        where.series().stream().map(series -> prove(series, day, byDay.getOrDefault(day, List.of()))))
                .toList();
    }

    private static Finding prove(DailySeries series, Day day, List<Daily> ofThatDay) {
        return ofThatDay.stream()
                .filter(daily -> daily.game() == series.game())
                .findFirst()
                .map(daily -> Prover.prove(series, daily))
                .orElseGet(() -> missing(
                        Prover.dailyName(series, day), DailyFolder.of(series).monthPath(day)));
    }

    /** A sentence for each thing that is no longer as it was published. */
    public List<String> changes() {
        return new Ledger(folder).changes();
    }

    private static Finding missing(String name, String path) {
        return new Finding.Unsound(name, "Its line in " + path + " is missing or damaged.");
    }
}
