package brassatlas.charts.publish;

import brassatlas.game.Claim;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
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
import java.util.function.Consumer;

/** The published records: the fastest claim of each chart, and the short list of times that the atlas loads. */
public final class Records {
    private static final String CLAIMS_FILE = "records/claims.txt";
    private static final String CLAIMS_TITLE = "brass-atlas claims 1";
    private static final String FASTEST_TITLE = "brass-atlas fastest 1";

    private static final String ONLY_A_RACE = "The link is a race that claims no record."
            + " Only a chart solved at the first try, in one go, without help and faster than any known time does.";

    private final ChartsFolder folder;
    private final Map<Origin, Puzzle> charts = new HashMap<>();
    private final Map<Integer, Claim> fastest = new TreeMap<>();
    private final List<String> faults = new ArrayList<>();

    /** Replays every published claim. */
    public Records(ChartsFolder folder) {
        this.folder = folder;
        folder.charts().forEach(chart -> charts.put(new Origin.Chart(chart.number()), chart.puzzle()));
        List<String> lines = folder.read(CLAIMS_FILE).lines().toList();
        for (int line = 0; line < lines.size(); line++) {
            if (!lines.get(line).isBlank() && !lines.get(line).equals(CLAIMS_TITLE)) {
                String place = CLAIMS_FILE + ":" + (line + 1) + ": ";
                verify(lines.get(line), reason -> faults.add(place + reason)).ifPresent(this::add);
            }
        }
    }

    /** Gives the claim if it replays and bids for a record, and otherwise tells why not. */
    public Optional<Claim> verify(String text, Consumer<String> onRefused) {
        ClaimVerifier.Result result = ClaimVerifier.verify(text, origin -> Optional.ofNullable(charts.get(origin)));
        if (result instanceof ClaimVerifier.Verified verified
                && verified.claim().forRecord()) {
            return Optional.of(verified.claim());
        }
        // No daily is looked up, since none has a record.
        boolean onlyARace =
                result instanceof ClaimVerifier.Verified || ClaimVerifier.originOf(text) instanceof Origin.Daily;
        onRefused.accept(onlyARace ? ONLY_A_RACE : ClaimWords.refusal((ClaimVerifier.Refusal) result));
        return Optional.empty();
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
        return timeOf(fastest.merge(
                timeOf(claim).chart(), claim, (earlier, later) -> later.millis() < earlier.millis() ? later : earlier));
    }

    public void write() {
        List<String> claims = new ArrayList<>(List.of(CLAIMS_TITLE));
        fastest.forEach(
                (chart, claim) -> claims.add("chart " + chart + " " + ClaimText.ROUTE + ClaimText.payload(claim)));
        folder.write(CLAIMS_FILE, String.join("\n", claims) + "\n");
        folder.write(KnownTimes.PUBLISHED_FILE, String.join("\n", timeLines()) + "\n");
    }

    private static KnownTime timeOf(Claim claim) {
        return claim.knownTime().orElseThrow();
    }

    private List<String> timeLines() {
        List<String> lines = new ArrayList<>(List.of(FASTEST_TITLE));
        fastest.values().forEach(claim -> lines.add(KnownTimes.line(timeOf(claim))));
        return lines;
    }
}
