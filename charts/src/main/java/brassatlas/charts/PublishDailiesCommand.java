package brassatlas.charts;

import brassatlas.calendar.Day;
import brassatlas.catalog.DailyRange;
import brassatlas.charts.publish.ChartsFolder;
import brassatlas.charts.publish.Publisher;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(name = "publish-dailies", description = "Adds proved dailies after the last published date.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PublishDailiesCommand implements Callable<Integer> {
    private static final Day FIRST_DAILY = new Day(2026, 1, 1);
    /** What is published stays for good, so a slip in the year must not publish centuries. */
    private static final int MOST_YEARS = 10;

    @ParentCommand
    Main main;

    @Spec
    CommandSpec spec;

    @Mixin
    FolderOption where;

    @Option(names = "--through", required = true, paramLabel = "DATE", description = "The last date, as yyyy-mm-dd.")
    String through;

    @Override
    public Integer call() {
        Day last = Day.parse(through)
                .orElseThrow(() -> wrongCall("--through takes a date such as 2029-12-31, not '" + through + "'."));
        ChartsFolder folder = where.published();
        if (last.year()
                        - folder.dailyRange()
                                .map(DailyRange::last)
                                .orElse(FIRST_DAILY)
                                .year()
                > MOST_YEARS) {
            throw wrongCall("One call publishes at most " + MOST_YEARS + " more years.");
        }
        main.out()
                .println(new Publisher(folder, main.err()::println)
                        .appendDailies(FIRST_DAILY, last)
                        .map(added -> "Published the dailies from " + added.first() + " to " + added.last() + ".")
                        .orElse("Nothing to add: the dailies already reach " + last + "."));
        return Exit.SUCCESS;
    }

    private ParameterException wrongCall(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
