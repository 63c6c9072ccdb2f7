package brassatlas.app;

import brassatlas.text.Language;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The language of the page. Its one home is the settings. A link, the offer and the settings dialog only ask for
 * another, which is stored once its words have come.
 */
public final class LanguageChoice {
    /** What words the page. */
    public interface Page {
        /** Fetches a language's words, and tells whether they all came. Screens that load later get the same. */
        void fetch(Language language, Consumer<Boolean> then);

        /** Draws everything again in a language whose words have come. */
        void show(Language language);

        void sayNotLoaded();
    }

    private final Settings settings;
    private final Page page;

    private Language shown = Language.ENGLISH;
    private Language wanted = Language.ENGLISH;
    /** Whether the player has asked for the wanted language, which is not stored yet. */
    private boolean asked;

    private @Nullable Language failed;

    public LanguageChoice(Settings settings, Page page) {
        this.settings = settings;
        this.page = page;
    }

    /** The language on show, or the one on its way. */
    public Language wanted() {
        return wanted;
    }

    /** Until one is chosen: the language that did not load, to try again, or else the browser's own. */
    public Optional<Language> offer(Language preferred) {
        Language offered = failed == null ? preferred : failed;
        return asked || offered.isEnglish() || settings.language().isPresent()
                ? Optional.empty()
                : Optional.of(offered);
    }

    /** {@code then} runs once the words are there, or have failed to come. */
    public void choose(Language language, Runnable then) {
        asked = true;
        failed = null;
        load(language, then);
    }

    /** Takes up the stored language, which another tab or a backup may have changed, or which may load by now. */
    public void follow(Runnable then) {
        settings.reload();
        Language stored = settings.language().orElse(Language.ENGLISH);
        if (asked || stored.equals(wanted)) {
            then.run();
        } else {
            load(stored, then);
        }
    }

    private void load(Language language, Runnable then) {
        wanted = language;
        page.fetch(language, loaded -> {
            if (language.equals(wanted)) {
                settle(loaded);
            }
            then.run();
        });
    }

    private void settle(boolean loaded) {
        if (loaded && asked) {
            settings.set(wanted);
        }
        asked = false;
        if (!loaded) {
            if (failed == null) {
                page.sayNotLoaded();
            }
            failed = wanted;
            wanted = shown;
            page.fetch(shown, again -> {});
        } else if (!wanted.equals(shown)) {
            shown = wanted;
            page.show(shown);
        }
    }
}
