package brassatlas.charts;

import brassatlas.charts.publish.Audit;
import brassatlas.charts.publish.ChartsFolder;
import brassatlas.charts.publish.Finding;
import brassatlas.charts.publish.Records;
import brassatlas.store.KnownTimes;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "verify", description = "Proves everything published again, by the checker and by Sat4j.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class VerifyCommand extends Subcommand {
    @Mixin
    FolderOption where;

    @Option(names = "--json", description = "Print each puzzle as a line of JSON.")
    boolean json;

    private boolean failed;

    @Override
    public Integer call() {
        ChartsFolder folder = where.published();
        Audit audit = new Audit(folder);
        main.err().println("Proving the atlas");
        report("charts", audit.atlas());
        main.err().println("Proving the dailies");
        report("dailies", audit.dailies());
        audit.changes().forEach(this::fail);
        replay(new Records(folder));
        return failed ? Exit.FAILURE : Exit.SUCCESS;
    }

    private void report(String what, List<Finding> findings) {
        int sound = 0;
        for (Finding finding : findings) {
            if (finding instanceof Finding.Unsound unsound) {
                fail(unsound.name() + ": " + unsound.reason());
            } else {
                sound++;
            }
            if (json) {
                main.out().println(toJson(finding).line());
            }
        }
        summarise(sound + " of " + findings.size() + " " + what + " proved twice.");
    }

    private void replay(Records records) {
        records.faults().forEach(this::fail);
        if (!records.isListCurrent()) {
            fail(KnownTimes.PUBLISHED_FILE + " does not match the claims. Run add-claims to make it again.");
        }
        summarise(records.count() + (records.count() == 1 ? " record" : " records") + " replayed.");
    }

    private void summarise(String sentence) {
        (json ? main.err() : main.out()).println(sentence);
    }

    private void fail(String message) {
        failed = true;
        main.err().println(message);
    }

    private static Json toJson(Finding finding) {
        Json line = finding instanceof Finding.Sound sound
                ? PuzzleJson.of(sound.proved().puzzle(), sound.proved())
                : PuzzleJson.error(((Finding.Unsound) finding).reason());
        return line.with("name", finding.name());
    }
}
