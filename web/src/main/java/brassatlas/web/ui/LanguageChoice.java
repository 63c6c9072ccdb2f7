package brassatlas.web.ui;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;

import brassatlas.app.Settings;
import brassatlas.text.Language;
import brassatlas.text.LanguageWords;
import brassatlas.text.Message;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.Node;
import brassatlas.web.dom.ViewRoot;
import brassatlas.web.platform.IntlTranslation;
import brassatlas.web.platform.SiteFiles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;

/** Keeps the page in the language of its address or else of the settings, and offers the browser's own. */
public final class LanguageChoice {
    /** Fired at the window once the page is in another language. */
    public static final String CHANGED = "languagechosen";

    /** Fired at the window when the settings name another. */
    private static final String ASKED = "languageasked";

    private final Settings settings;
    private final Consumer<String> toast;
    private final ViewRoot offer = new ViewRoot(body(), this::offer);
    private Language wanted = Language.ENGLISH;

    public LanguageChoice(Settings settings, Consumer<String> toast) {
        this.settings = settings;
        this.toast = toast;
    }

    /** {@code then} runs once the words are there, or have failed to come. */
    public void start(Runnable then) {
        inAddress().ifPresent(settings::set);
        for (String event : List.of(ASKED, "storage", "hashchange", "online")) {
            Dom.window().addEventListener(event, changed -> follow(() -> {}));
        }
        follow(then);
    }

    public static Optional<Language> inAddress() {
        return Language.of(parameter());
    }

    public static void choose(Settings settings, Language language) {
        settings.set(language);
        if (!parameter().isEmpty()) {
            setParameter(language.code());
        }
        Dom.fire(Dom.window(), ASKED);
    }

    private void follow(Runnable then) {
        settings.reload();
        Language language = inAddress().orElse(settings.language().orElse(Language.ENGLISH));
        offer.redraw();
        if (language.code().equals(wanted.code())) {
            then.run();
            return;
        }
        wanted = language;
        SiteFiles.loadWords(language, loaded -> {
            if (language.code().equals(wanted.code())) {
                settle(loaded);
            }
            then.run();
        });
    }

    private void settle(boolean loaded) {
        if (loaded) {
            show(wanted);
        } else {
            wanted = Message.translation().language();
            SiteFiles.loadWords(wanted, again -> {});
            toast.accept(translated(LanguageWords.NOT_LOADED));
        }
        offer.redraw();
    }

    /** Call it once the language's words are loaded. */
    public static void show(Language language) {
        IntlTranslation.publish(regionalTag(language.code()));
        Dom.setAttribute(Dom.root(), "lang", language.isEnglish() ? "en-GB" : language.code());
        Dom.setAttribute(Dom.root(), "dir", language.isRightToLeft() ? "rtl" : "ltr");
        Dom.fire(Dom.window(), CHANGED);
    }

    private Node offer() {
        Language preferred = Language.preferred(List.of(preferences()));
        boolean isDue = !preferred.isEnglish()
                && settings.language().isEmpty()
                && inAddress().isEmpty();
        makeRoom(isDue);
        if (!isDue) {
            return nothing();
        }
        return element(
                        "aside",
                        "language-offer brass",
                        button("", () -> choose(settings, preferred), preferred.offer())
                                .attr("lang", preferred.code()),
                        Controls.iconButton(
                                Icon.CLOSE,
                                translated(LanguageWords.DECLINE),
                                () -> choose(settings, Language.ENGLISH)))
                .named(translated(LanguageWords.LANGUAGE));
    }

    @JSBody(params = "offered", script = "document.documentElement.classList.toggle('offering', offered);")
    private static native void makeRoom(boolean offered);

    @JSBody(script = "return document.body;")
    private static native DomElement body();

    @JSBody(script = "return (new URLSearchParams(location.search).get('lang') || '').toLowerCase();")
    private static native String parameter();

    @JSBody(params = "code", script = """
            var url = new URL(location.href);
            url.searchParams.set('lang', code);
            history.replaceState(history.state, '', url.href);""")
    private static native void setParameter(String code);

    @JSBody(script = "return Array.from(navigator.languages || []);")
    private static native String[] preferences();

    /** The browser's own variety of the language, such as {@code de-AT}, unless that is written in another script. */
    @JSBody(params = "code", script = """
            function script(tag) { try { return new Intl.Locale(tag).maximize().script; } catch (malformed) {} }
            return (navigator.languages || []).find(function(tag) {
              return tag.startsWith(code + '-') && script(tag) === script(code); }) || code;""")
    private static native String regionalTag(String code);
}
