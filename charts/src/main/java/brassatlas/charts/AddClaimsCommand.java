package brassatlas.charts;

import brassatlas.charts.publish.Records;
import brassatlas.game.Claim;
import brassatlas.game.KnownTime;
import brassatlas.store.ClaimText;
import brassatlas.text.RecordWords;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "add-claims",
        description = "Replays claims, and adds those that are the fastest to the published records.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class AddClaimsCommand extends Subcommand {
    @Mixin
    FolderOption where;

    @Parameters(
            paramLabel = "CLAIM",
            description = "A claim's or race's link, or a file with one claim a line; - is standard input."
                    + " With none, the list of times is made again from the published claims.")
    List<String> sources = new ArrayList<>();

    private boolean failed;

    @Override
    public Integer call() {
        Records records = new Records(where.published());
        if (!records.faults().isEmpty()) {
            throw new CommandFailure(String.join("\n", records.faults()) + "\nMend or remove that first.");
        }
        boolean changed = sources.isEmpty();
        for (int place = 0; place < sources.size(); place++) {
            String source = sources.get(place);
            boolean link = ClaimText.hasLink(source);
            String name = link ? "link " + (place + 1) : Terminal.oneLine(source);
            for (String text : link ? List.of(source) : claimsIn(source)) {
                changed |= add(records, name, text);
            }
        }
        if (changed) {
            records.write();
            main.err().println("Build the site again to show the records.");
        }
        return failed ? Exit.FAILURE : Exit.SUCCESS;
    }

    private List<String> claimsIn(String file) {
        try {
            String text = PuzzleFiles.text(file, main.in());
            List<String> links = text.lines().filter(ClaimText::hasLink).toList();
            return links.isEmpty() ? List.of(text) : links;
        } catch (CommandFailure failure) {
            fail(Terminal.oneLine(file) + ": " + failure.getMessage());
            return List.of();
        }
    }

    private boolean add(Records records, String source, String text) {
        Claim claim =
                records.verify(text, reason -> fail(source + ": " + reason)).orElse(null);
        if (claim == null) {
            return false;
        }
        KnownTime claimed = claim.knownTime().orElseThrow();
        KnownTime standing = records.add(claim);
        boolean stands = standing.equals(claimed);
        String outcome = stands ? " is the record." : " does not beat " + described(standing) + ".";
        main.out().println("Chart " + claimed.chart() + ": " + described(claimed) + outcome);
        return stands;
    }

    private static String described(KnownTime time) {
        return RecordWords.exactTime(time.millis()) + " by " + time.name();
    }

    private void fail(String message) {
        failed = true;
        main.err().println(message);
    }
}
