package brassatlas.assembler;

import static brassatlas.text.Message.translated;

import brassatlas.charts.words.Catalogue;
import brassatlas.charts.words.Entry;
import brassatlas.text.ShellWords;
import brassatlas.text.SplashWords;
import com.google.gson.Gson;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The words of the splash, which must be read where the program and its catalogue cannot run. */
final class Splash {
    private Splash() {}

    /** In English, by the id of the element that holds each. */
    private static Map<String, String> words() {
        return new TreeMap<>(Map.of(
                "too-old",
                translated(SplashWords.TOO_OLD),
                "no-game",
                translated(SplashWords.NOT_LOADED),
                "try-again",
                translated(ShellWords.TRY_AGAIN)));
    }

    static String inEnglish(String page) {
        for (Map.Entry<String, String> words : words().entrySet()) {
            page = page.replace("{" + words.getKey() + "}", words.getValue());
        }
        return page;
    }

    /** A script for {@code start.js} to fetch, in ES5 like itself. */
    static String translation(Catalogue catalogue) {
        StringBuilder script = new StringBuilder();
        for (Map.Entry<Entry, List<String>> message : catalogue.forms().entrySet()) {
            words().forEach((id, english) -> {
                if (english.equals(message.getKey().key())) {
                    script.append("Object.assign(document.getElementById('%s'),%s);"
                            .formatted(
                                    id, properties(catalogue, message.getValue().get(0))));
                }
            });
        }
        return script.toString();
    }

    private static String properties(Catalogue catalogue, String text) {
        String direction = catalogue.language().isRightToLeft() ? "rtl" : "ltr";
        return new Gson()
                .toJson(new TreeMap<>(
                        Map.of("textContent", text, "lang", catalogue.language().code(), "dir", direction)));
    }
}
