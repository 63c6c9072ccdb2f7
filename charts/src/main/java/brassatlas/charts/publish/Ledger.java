package brassatlas.charts.publish;

import brassatlas.game.Day;
import brassatlas.store.Atlas;
import brassatlas.store.Daily;
import brassatlas.store.DailyFolder;
import brassatlas.store.DailyRange;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A digest of each batch, written when it is published, which shows whether any of it has changed since. */
final class Ledger {
    static final String PATH = "ledger.txt";

    private final ChartsFolder folder;

    Ledger(ChartsFolder folder) {
        this.folder = folder;
    }

    void recordAtlas() {
        append(atlasLine());
    }

    void recordDailies(DailyFolder where, DailyRange batch) {
        append(dailiesLine(where, batch));
    }

    /** A sentence for each thing that is not as it was published. */
    List<String> changes() {
        List<String> lines = folder.read(PATH).lines().toList();
        List<String> changes = new ArrayList<>();
        if (!lines.contains(atlasLine())) {
            changes.add("The atlas is not the one that " + PATH + " records.");
        }
        for (DailyFolder where : DailyFolder.values()) {
            changes.addAll(changes(where, lines));
        }
        return changes;
    }

    private List<String> changes(DailyFolder where, List<String> lines) {
        List<String> changes = new ArrayList<>();
        Set<Day> recorded = new TreeSet<>();
        for (String line : lines) {
            batchOf(where, line).ifPresent(batch -> {
                recorded.addAll(ChartsFolder.days(batch));
                if (!line.equals(dailiesLine(where, batch))) {
                    changes.add("The " + where.path() + " from " + batch.first() + " to " + batch.last()
                            + " have changed since they were published.");
                }
            });
        }
        if (!List.copyOf(recorded).equals(folder.days(where))) {
            changes.add("The dates in " + where.rangePath() + " are not those that " + PATH + " records.");
        }
        return changes;
    }

    private static Optional<DailyRange> batchOf(DailyFolder where, String line) {
        String[] words = line.split(" ");
        return words.length == 4 && words[0].equals(where.path())
                ? Day.parse(words[1]).flatMap(first -> Day.parse(words[2]).map(last -> new DailyRange(first, last)))
                : Optional.empty();
    }

    private String atlasLine() {
        return "atlas " + digest(new Atlas(folder.charts()).text());
    }

    private String dailiesLine(DailyFolder where, DailyRange batch) {
        return where.path() + " " + batch.first() + " " + batch.last() + " "
                + digest(Daily.monthText(folder.dailies(where, batch)));
    }

    private void append(String line) {
        folder.write(PATH, folder.read(PATH) + line + "\n");
    }

    private static String digest(String text) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
