package brassatlas.charts.publish;

import brassatlas.game.Claim;
import brassatlas.game.KnownTime;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.ClaimText;
import brassatlas.store.ClaimVerifier;
import brassatlas.store.KnownTimes;
import brassatlas.text.ClaimWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The published records: the fastest claim of each chart, and the short list of times that the atlas loads. */
public final class Records {
    private static final String CLAIMS_FILE = "records/claims.txt";
    private static final String CLAIMS_TITLE = "brass-atlas claims 1";
    private static final String FASTEST_TITLE = "brass-atlas fastest 1";

    private final ChartsFolder folder;
    private final Map<Integer, Puzzle> charts = new HashMap<>();
    private final Map<Integer, Claim> fastest = new TreeMap<>();
    private final List<String> faults = new ArrayList<>();

    /** Replays every published claim. */
    public Records(ChartsFolder folder) {
        this.folder = folder;
        folder.charts().forEach(chart -> charts.put(chart.number(), chart.puzzle()));
        List<String> lines = folder.read(CLAIMS_FILE).lines().toList();
        for (int line = 0; line < lines.size(); line++) {
            if (!lines.get(line).isBlank() && !lines.get(line).equals(CLAIMS_TITLE)) {
                ClaimVerifier.Result result = verify(lines.get(line));
                if (result instanceof ClaimVerifier.Verified verified) {
                    add(verified.claim());
                } else {
                    faults.add(
                            CLAIMS_FILE + ":" + (line + 1) + ": " + ClaimWords.refusal((ClaimVerifier.Refusal) result));
                }
            }
        }
    }

    public ClaimVerifier.Result verify(String claim) {
        return ClaimVerifier.verify(claim, number -> Optional.ofNullable(charts.get(number)));
    }

    public int count() {
        return fastest.size();
    }

    /** The published claims that do not replay. */
    public List<String> faults() {
        return List.copyOf(faults);
    }

    /** Whether the list of times is the one that the claims give. */
    public boolean isListCurrent() {
        String list = folder.read(KnownTimes.PUBLISHED_FILE);
        return list.isEmpty() ? fastest.isEmpty() : list.lines().toList().equals(timeLines());
    }

    /** Returns the time that stands for the chart afterwards. A tie leaves the earlier claim. */
    public KnownTime add(Claim claim) {
        return fastest.merge(
                        claim.time().chart(),
                        claim,
                        (earlier, later) ->
                                later.time().millis() < earlier.time().millis() ? later : earlier)
                .time();
    }

    public void write() {
        List<String> claims = new ArrayList<>(List.of(CLAIMS_TITLE));
        fastest.values()
                .forEach(claim ->
                        claims.add("chart " + claim.time().chart() + " " + ClaimText.ROUTE + ClaimText.payload(claim)));
        folder.write(CLAIMS_FILE, String.join("\n", claims) + "\n");
        folder.write(KnownTimes.PUBLISHED_FILE, String.join("\n", timeLines()) + "\n");
    }

    private List<String> timeLines() {
        List<String> lines = new ArrayList<>(List.of(FASTEST_TITLE));
        fastest.values().forEach(claim -> lines.add(KnownTimes.line(claim.time())));
        return lines;
    }
}
