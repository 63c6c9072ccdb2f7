package brassatlas.assembler;

import brassatlas.charts.words.Catalogue;
import brassatlas.charts.words.Entry;
import brassatlas.text.Language;
import brassatlas.text.Translation;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a browser fetches beside one of the site's scripts: the translations of just the messages that it holds. */
public final class WordScripts {
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    /** All that stands between two quotation marks, which includes every string. */
    private final Set<String> quoted;

    public WordScripts(String script) {
        quoted = new HashSet<>(List.of(script.replace("\\'", "'").split("(?<!\\\\)\"")));
    }

    /** Within a build's folder. */
    public static String path(Language language, String script) {
        return "words/" + language.code() + "/" + script;
    }

    public String in(Catalogue catalogue) {
        List<String> categories = Catalogue.pluralForms(catalogue.language());
        Map<String, Entry> keys = new HashMap<>();
        List<String> pairs = new ArrayList<>();
        catalogue.forms().forEach((entry, forms) -> {
            String key = Translation.shortKey(entry.key());
            Entry twin = keys.put(key, entry);
            if (twin != null) {
                throw new IllegalStateException("Reword one of these, whose keys collide: " + twin + ", " + entry);
            }
            // What reads as in English is left to the fallback.
            if (holds(entry) && (entry.plural() != null || !forms.get(0).equals(entry.english()))) {
                pairs.add('"' + key + "\":" + GSON.toJson(forms.size() == 1 ? forms.get(0) : named(categories, forms)));
            }
        });
        return "Object.assign((self.words||={})." + catalogue.language().code() + "||={},{" + String.join(",", pairs)
                + "});";
    }

    private boolean holds(Entry entry) {
        return quoted.contains(entry.english().replace("\"", "\\\"").replace("\n", "\\n"));
    }

    /** The last form stands as "other", which a browser falls back on. */
    private static Map<String, String> named(List<String> categories, List<String> forms) {
        Map<String, String> named = new LinkedHashMap<>();
        for (int form = 0; form < forms.size(); form++) {
            named.put(form == forms.size() - 1 ? "other" : categories.get(form), forms.get(form));
        }
        return named;
    }
}
