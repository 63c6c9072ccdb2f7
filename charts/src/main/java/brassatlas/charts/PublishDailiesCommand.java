package brassatlas.charts;

import brassatlas.charts.publish.ChartsFolder;
import brassatlas.charts.publish.Publisher;
import brassatlas.game.Day;
import brassatlas.store.DailyFolder;
import brassatlas.store.DailyRange;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "publish-dailies", description = "Adds proved dailies to every series, after the last published date.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PublishDailiesCommand extends Subcommand {
    private static final Day FIRST_DAILY = new Day(2026, 1, 1);
    private static final Day FIRST_MINI_AND_GRAND = new Day(2026, 12, 1);
    /** What is published stays for good, so a slip in the year must not publish centuries. */
    private static final int MOST_YEARS = 10;

    @Mixin
    FolderOption where;

    @Option(names = "--through", required = true, paramLabel = "DATE", description = "The last date, as yyyy-mm-dd.")
    String through;

    @Override
    public Integer call() {
        Day last = Day.parse(through)
                .orElseThrow(() -> wrongCall("--through takes a date such as 2029-12-31, not '" + through + "'."));
        ChartsFolder folder = where.published();
        Day reached = folder.dailyRange(DailyFolder.FIRST).map(DailyRange::last).orElse(FIRST_DAILY);
        require(
                last.year() - reached.year() <= MOST_YEARS,
                "One call publishes at most " + MOST_YEARS + " more years.");
        Publisher publisher = new Publisher(folder, main.err()::println);
        List<String> report = new ArrayList<>();
        for (DailyFolder dailies : DailyFolder.values()) {
            publisher
                    .appendDailies(dailies, dailies == DailyFolder.FIRST ? FIRST_DAILY : FIRST_MINI_AND_GRAND, last)
                    .ifPresent(added -> report.add(
                            "Published " + added.first() + " to " + added.last() + " in " + dailies.path() + "."));
        }
        if (report.isEmpty()) {
            report.add("Nothing to add: the dailies already reach " + last + ".");
        }
        report.forEach(main.out()::println);
        return Exit.SUCCESS;
    }
}
