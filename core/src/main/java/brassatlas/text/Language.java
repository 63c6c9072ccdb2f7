package brassatlas.text;

import brassatlas.puzzle.Lists;
import java.util.List;
import java.util.Optional;

/**
 * A language that the game speaks. Each but English has a PO file named after its code.
 *
 * @param name what the language calls itself
 * @param offer the button that chooses it, which is shown before its catalogue is fetched
 */
public record Language(String code, String name, String offer, boolean isRightToLeft) {
    public static final Language ENGLISH = new Language("en", "English", "Play in English", false);

    public static final List<Language> ALL = List.of(
            ENGLISH,
            new Language("de", "Deutsch", "Auf Deutsch spielen", false),
            new Language("es", "Español", "Jugar en español", false),
            new Language("fr", "Français", "Jouer en français", false),
            new Language("nl", "Nederlands", "Speel in het Nederlands", false),
            new Language("pt", "Português", "Jogar em português", false),
            new Language("ar", "العربية", "العب بالعربية", true),
            new Language("ja", "日本語", "日本語で遊ぶ", false),
            new Language("zh", "简体中文", "使用简体中文", false));

    /** All but English. */
    public static final List<Language> TRANSLATED = ALL.subList(1, ALL.size());

    /** The language of a tag such as {@code de} or {@code pt-BR}, if we have it. */
    public static Optional<Language> of(String tag) {
        return Lists.first(ALL, language -> tag.equals(language.code) || tag.startsWith(language.code + "-"));
    }

    /** The first of a browser's preferences that we have. */
    public static Language preferred(List<String> tags) {
        for (String tag : tags) {
            Optional<Language> language = of(tag);
            if (language.isPresent()) {
                return language.get();
            }
        }
        return ENGLISH;
    }

    public boolean isEnglish() {
        return code.equals(ENGLISH.code);
    }
}
