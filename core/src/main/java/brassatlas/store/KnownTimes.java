package brassatlas.store;

import brassatlas.game.KnownTime;
import brassatlas.game.Names;
import brassatlas.game.Origin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The fastest known time of each chart: the site's published records, and the claims made or opened here. */
public final class KnownTimes {
    /** The published times, under {@code charts/}: a title line, then one {@link #line} each. */
    public static final String PUBLISHED_FILE = "records/fastest.txt";

    static final String DOCUMENT = "known-times";

    /** Stands for a stored name of invisible characters, which the first release accepted. */
    private static final String NAMELESS = "?";

    private final Library library;
    private final Document opened;
    private final Document name;
    private Map<Integer, KnownTime> published = new HashMap<>();
    private Map<Integer, KnownTime> parsed = new HashMap<>();
    private String parsedText = "";

    KnownTimes(Library library) {
        this.library = library;
        opened = library.document(DOCUMENT, 1);
        name = library.document("claim-name", 1);
    }

    /** Takes the text of {@link #PUBLISHED_FILE}. */
    public void setPublished(String text) {
        published = parse(text);
    }

    public Optional<KnownTime> fastest(int chart) {
        // The player's own claim is stored first, and the page may have ended before it was entered here.
        KnownTime own = library.document(OwnClaims.PREFIX + new Origin.Chart(chart).id(), 1)
                .read()
                .flatMap(KnownTimes::read)
                .orElse(null);
        return Optional.ofNullable(faster(published.get(chart), faster(own, opened().get(chart))));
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

    /** Enters the player's own claim, perhaps again under a corrected name. */
    void enterOwn(KnownTime time) {
        KnownTime known = opened().get(time.chart());
        if (known == null || time.millis() <= known.millis()) {
            put(time);
        }
    }

    void rememberName(String used) {
        name.write(used);
    }

    /** The name that the player last sent a time under. */
    public Optional<String> ownName() {
        return name.read().filter(Names::isFit);
    }

    static Map<Integer, KnownTime> parse(String text) {
        Map<Integer, KnownTime> times = new HashMap<>();
        for (String line : Fields.split(text, '\n')) {
            read(line.trim()).ifPresent(time -> times.merge(time.chart(), time, KnownTimes::faster));
        }
        return times;
    }

    public static String line(KnownTime time) {
        return time.chart() + " " + time.millis() + " " + time.name();
    }

    /** Reads what {@link #line} writes. */
    public static Optional<KnownTime> read(String line) {
        Fields fields = new Fields(line, ' ');
        return MalformedException.orEmpty(() -> new KnownTime(fields.number(), fields.number(), fields.rest()))
                .map(time ->
                        Names.isInvisible(time.name()) ? new KnownTime(time.chart(), time.millis(), NAMELESS) : time)
                .filter(time -> Names.isFit(time.name()));
    }

    /** A list of times, with this one in place of its chart's. */
    static String with(String list, KnownTime time) {
        List<String> lines = Fields.split(list, '\n');
        lines.removeIf(line -> line.startsWith(time.chart() + " "));
        lines.add(line(time));
        return String.join("\n", lines);
    }

    /** The first wins a tie. */
    private static @Nullable KnownTime faster(@Nullable KnownTime first, @Nullable KnownTime second) {
        return first == null || (second != null && second.millis() < first.millis()) ? second : first;
    }

    private SaveStatus put(KnownTime time) {
        return opened.write(with(opened.read().orElse(""), time));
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
