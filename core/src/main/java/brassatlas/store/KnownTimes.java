package brassatlas.store;

import brassatlas.game.KnownTime;
import brassatlas.game.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The fastest known time of each chart: the site's published records, and the claims made or opened here. */
public final class KnownTimes {
    /** The published times, under {@code charts/}: a title line, then one {@link KnownTime#line} each. */
    public static final String PUBLISHED_FILE = "records/fastest.txt";

    static final String DOCUMENT = "known-times";

    private final Document opened;
    private final Document name;
    private Map<Integer, KnownTime> published = new HashMap<>();
    private Map<Integer, KnownTime> parsed = new HashMap<>();
    private String parsedText = "";

    KnownTimes(Library library) {
        opened = library.document(DOCUMENT, 1);
        name = library.document("claim-name", 1);
    }

    /** Takes the text of {@link #PUBLISHED_FILE}. */
    public void setPublished(String text) {
        published = parse(text);
    }

    public Optional<KnownTime> fastest(int chart) {
        KnownTime here = opened().get(chart);
        KnownTime site = published.get(chart);
        return Optional.ofNullable(site == null || (here != null && here.millis() < site.millis()) ? here : site);
    }

    public boolean isBeatenBy(int chart, long millis) {
        Optional<KnownTime> fastest = fastest(chart);
        return fastest.isEmpty() || millis < fastest.get().millis();
    }

    /** Enters a verified time, where it is the fastest that was opened here. */
    public SaveStatus enter(KnownTime time) {
        KnownTime known = opened().get(time.chart());
        return known == null || time.millis() < known.millis() ? put(time) : SaveStatus.SAVED;
    }

    /** Enters the player's own claim, perhaps again under a corrected name, and remembers the name. */
    public void enterOwn(KnownTime time) {
        name.write(time.name());
        KnownTime known = opened().get(time.chart());
        if (known == null || time.millis() <= known.millis()) {
            put(time);
        }
    }

    /** The name that the player last claimed under. */
    public Optional<String> ownName() {
        return name.read().filter(Names::isFit);
    }

    static Map<Integer, KnownTime> parse(String text) {
        Map<Integer, KnownTime> times = new HashMap<>();
        for (String line : Fields.split(text, '\n')) {
            KnownTime.parse(line.trim()).ifPresent(time -> times.put(time.chart(), time));
        }
        return times;
    }

    private SaveStatus put(KnownTime time) {
        List<String> lines = Fields.split(opened.read().orElse(""), '\n');
        lines.removeIf(line -> line.startsWith(time.chart() + " "));
        lines.add(time.line());
        return opened.write(String.join("\n", lines));
    }

    private Map<Integer, KnownTime> opened() {
        String text = opened.read().orElse("");
        if (!text.equals(parsedText)) {
            parsedText = text;
            parsed = parse(text);
        }
        return parsed;
    }
}
