package brassatlas.charts.words;

import brassatlas.text.Language;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * One language's translations, each of which has just the places and plural forms that it should.
 *
 * @param forms for each translated message, one template for each of {@link #pluralForms}, or just one
 */
public record Catalogue(Language language, Map<Entry, List<String>> forms) {
    private static final List<String> CATEGORIES = List.of("zero", "one", "two", "few", "many", "other");
    private static final String COUNT = "{count}";

    /** Fails with every fault of the file. */
    public static Catalogue of(Language language, PoFile file) {
        Map<Entry, List<String>> forms = new LinkedHashMap<>();
        List<String> categories = pluralForms(language);
        List<String> faults = new ArrayList<>();
        for (Entry entry : file.entries()) {
            List<String> translated = file.forms(entry);
            if (!translated.isEmpty()) {
                forms.put(entry, translated);
                faults(entry, translated, categories)
                        .forEach(fault -> faults.add(
                                "%s: \"%s\" %s".formatted(PoFile.nameFor(language), entry.english(), fault)));
            }
        }
        if (!faults.isEmpty()) {
            throw new IllegalStateException(String.join("\n", faults));
        }
        return new Catalogue(language, forms);
    }

    /** A line on those of the messages that will be in English; empty where there are none. */
    public String untranslated(Set<Entry> messages) {
        List<Entry> missing =
                messages.stream().filter(entry -> !forms.containsKey(entry)).toList();
        return missing.isEmpty()
                ? ""
                : "%s: %d of %d untranslated, such as \"%s\"%n"
                        .formatted(
                                PoFile.nameFor(language),
                                missing.size(),
                                messages.size(),
                                missing.get(0).english());
    }

    /** Unicode's categories that everyday counts fall into, in the order of gettext's forms. */
    public static List<String> pluralForms(Language language) {
        PluralRules rules = PluralRules.forLocale(new ULocale(language.code()));
        return CATEGORIES.stream()
                .filter(category -> IntStream.range(0, 200)
                        .anyMatch(count -> rules.select(count).equals(category)))
                .toList();
    }

    private static List<String> faults(Entry entry, List<String> forms, List<String> categories) {
        if (entry.plural() == null) {
            return misplaced(Entry.places(entry.english()), Entry.places(forms.get(0)), "");
        }
        if (forms.size() != categories.size() || forms.contains("")) {
            return List.of("needs exactly these plural forms: " + String.join(", ", categories));
        }
        List<String> faults = new ArrayList<>();
        for (int form = 0; form < forms.size(); form++) {
            String category = categories.get(form);
            Set<String> wanted = Entry.places(entry.plural());
            Set<String> places = Entry.places(forms.get(form));
            boolean asSingular = category.equals("one") && places.equals(Entry.places(entry.english()));
            // A word for "none" or "a pair" says the count itself.
            if (category.equals("zero") || category.equals("two") || (category.equals("one") && forms.size() > 2)) {
                wanted.remove(COUNT);
                places.remove(COUNT);
            }
            if (!asSingular) {
                faults.addAll(misplaced(wanted, places, " in its form for " + category));
            }
        }
        return faults;
    }

    private static List<String> misplaced(Set<String> wanted, Set<String> places, String where) {
        Set<String> all = new TreeSet<>(wanted);
        all.addAll(places);
        return all.stream()
                .filter(place -> wanted.contains(place) != places.contains(place))
                .map(place -> (wanted.contains(place) ? "lacks " : "has an extra ") + place + where)
                .toList();
    }
}
