package brassatlas.charts.words;

import brassatlas.text.Translation;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A message in English, as it stands in a PO file. */
public record Entry(
        @Nullable String context, String english, @Nullable String plural) {
    /** A lone brace counts too, so that it is reported as an extra place. */
    private static final Pattern PLACE = Pattern.compile("\\{\\w+}|[{}]");

    public String key() {
        return context == null ? english : context + Translation.AFTER_CONTEXT + english;
    }

    /** A template's places, with their braces. */
    static Set<String> places(String template) {
        return PLACE.matcher(template).results().map(MatchResult::group).collect(Collectors.toCollection(TreeSet::new));
    }
}
