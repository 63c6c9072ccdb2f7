package brassatlas.store;

import brassatlas.game.Finish;
import brassatlas.game.KnownTime;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a stored text joins another copy of it, which a file has brought or another tab has written. */
final class DocumentMerge {
    static final String COURSE = "course";

    private DocumentMerge() {}

    /** What is neither a list nor progress stays as it is here: a set's style, the last choices, notes of what was shown. */
    static String merged(String key, String here, String other) {
        return switch (key) {
            case Document.PREFIX + KnownTimes.DOCUMENT -> fastest(here, other);
            case Document.PREFIX + COURSE -> version(here) + furthest(body(here), body(other));
            case Document.PREFIX + Stalls.DOCUMENT -> version(here) + Stalls.merged(body(here), body(other));
            // Races drops repeats and keeps its bounds as it reads, so none of its code is needed in a first download.
            case Document.PREFIX + Races.DOCUMENT -> here + body(other);
            default -> key.startsWith(ActivityLog.PREFIX) ? withLinesOf(other, here) : here;
        };
    }

    /** Whether the document is a claim of the chart's standing time. */
    static boolean claims(@Nullable String document, @Nullable Save chart) {
        Finish finish = chart == null ? null : chart.finish();
        return document != null
                && finish != null
                && KnownTimes.read(body(document))
                        .filter(time -> time.millis() == finish.millis())
                        .isPresent();
    }

    private static String fastest(String here, String other) {
        Map<Integer, KnownTime> known = KnownTimes.parse(body(here));
        String list = body(here);
        for (KnownTime time : KnownTimes.parse(body(other)).values()) {
            KnownTime rival = known.get(time.chart());
            list = rival == null || time.millis() < rival.millis() ? KnownTimes.with(list, time) : list;
        }
        return version(here) + list;
    }

    /** Takes the greater count of each {@code topic=count}. The chosen track is a bare word, and stays as it is here. */
    private static String furthest(String here, String other) {
        Map<String, String> words = new LinkedHashMap<>();
        Fields.split(here, ' ').forEach(word -> words.put(topic(word), word));
        for (String word : Fields.split(other, ' ')) {
            if (count(word) > count(words.getOrDefault(topic(word), ""))) {
                words.put(topic(word), word);
            }
        }
        return String.join(" ", words.values());
    }

    /** A month of activity, and after it those of the other copy's lines that it lacks. */
    private static String withLinesOf(String other, String month) {
        Set<String> present = new HashSet<>(Fields.split(month, '\n'));
        StringBuilder joined = new StringBuilder(month);
        for (String line : Fields.split(other, '\n')) {
            if (present.add(line)) {
                joined.append(line).append('\n');
            }
        }
        return joined.toString();
    }

    static String version(String document) {
        return document.substring(0, document.indexOf('|') + 1);
    }

    private static String topic(String word) {
        return new Fields(word, '=').text();
    }

    private static int count(String word) {
        return word.contains("=") ? Fields.numberIn(word.substring(word.indexOf('=') + 1), '=') : 0;
    }

    static String body(String document) {
        return document.substring(document.indexOf('|') + 1);
    }
}
