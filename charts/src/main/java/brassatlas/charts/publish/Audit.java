package brassatlas.charts.publish;

import brassatlas.catalog.Atlas;
import brassatlas.catalog.Chart;
import brassatlas.catalog.Daily;
import brassatlas.catalog.Deductions;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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

    /** A finding for each game on each published date, in order. */
    public List<Finding> dailies() {
        Map<String, List<Daily>> dailies = folder.dailies().stream()
                .collect(Collectors.groupingBy(daily -> Prover.dailyName(daily.game(), daily.day())));
        return folder.dailyRange().map(ChartsFolder::days).orElse(List.of()).parallelStream()
                .flatMap(day -> Daily.GAMES.stream().map(game -> {
                    List<Daily> found = dailies.get(Prover.dailyName(game, day));
                    return found != null
                            ? Prover.prove(found.get(0))
                            : missing(Prover.dailyName(game, day), Daily.path(day));
                }))
                .toList();
    }

    /** A sentence for each thing that is no longer as it was published. */
    public List<String> changes() {
        return new Ledger(folder).changes();
    }

    private static Finding missing(String name, String path) {
        return new Finding.Unsound(name, "Its line in " + path + " is missing or damaged.");
    }
}
