package brassatlas.web.ui;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;

import brassatlas.app.Host;
import brassatlas.app.LanguageChoice;
import brassatlas.app.Services;
import brassatlas.text.Language;
import brassatlas.text.SettingsWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.dom.ViewRoot;
import brassatlas.web.platform.IntlTranslation;
import brassatlas.web.platform.SiteFiles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Carries out a {@link LanguageChoice} in the page, and draws its offer. */
public final class PageLanguage implements LanguageChoice.Page {
    /** Fired at the window once the page is in another language. */
    public static final String CHANGED = "languagechosen";

    private static @Nullable PageLanguage started;

    private final LanguageChoice choice;
    private final Host host;
    private final ViewRoot offer = new ViewRoot(Dom.body(), this::offer);

    private PageLanguage(Services services) {
        choice = new LanguageChoice(services.settings(), this);
        host = services.host();
    }

    /** {@code then} runs once the words are there, or have failed to come. */
    public static void start(Services services, Runnable then) {
        PageLanguage page = new PageLanguage(services);
        started = page;
        Runnable ready = () -> {
            page.redraw();
            for (String event : List.of("storage", "online")) {
                Dom.window().addEventListener(event, changed -> page.follow());
            }
            then.run();
        };
        Optional<Language> asked = inAddress();
        dropFromAddress();
        asked.ifPresentOrElse(language -> page.choice.choose(language, ready), () -> page.choice.follow(ready));
    }

    public static PageLanguage get() {
        return Objects.requireNonNull(started);
    }

    public static Optional<Language> inAddress() {
        return Language.of(parameter());
    }

    /** Call it once the language's words are loaded. */
    public static void use(Language language) {
        IntlTranslation.publish(regionalTag(language.code()));
        IntlTranslation.follow();
        Dom.setAttribute(Dom.root(), "lang", language.isEnglish() ? "en-GB" : language.code());
        Dom.setAttribute(Dom.root(), "dir", language.isRightToLeft() ? "rtl" : "ltr");
    }

    public void follow() {
        choice.follow(this::redraw);
    }

    Language wanted() {
        return choice.wanted();
    }

    void choose(Language language) {
        choice.choose(language, this::redraw);
    }

    @Override
    public void fetch(Language language, Consumer<Boolean> then) {
        SiteFiles.loadWords(language, then);
    }

    @Override
    public void show(Language language) {
        use(language);
        Dom.fire(Dom.window(), CHANGED);
    }

    @Override
    public void sayNotLoaded() {
        host.toast(translated(SettingsWords.NOT_LOADED));
    }

    private void redraw() {
        offer.redraw();
        host.redraw();
    }

    private Node offer() {
        Language offered =
                choice.offer(Language.preferred(List.of(preferences()))).orElse(null);
        makeRoom(offered != null);
        if (offered == null) {
            return nothing();
        }
        return element(
                        "aside",
                        "language-offer brass",
                        button("", () -> choose(offered), offered.offer()).attr("lang", offered.code()),
                        Controls.iconButton(
                                Icon.CLOSE, translated(SettingsWords.DECLINE), () -> choose(Language.ENGLISH)))
                .named(translated(SettingsWords.LANGUAGE));
    }

    @JSBody(params = "offered", script = "document.documentElement.classList.toggle('offering', offered);")
    private static native void makeRoom(boolean offered);

    @JSBody(script = "return (new URLSearchParams(location.search).get('lang') || '').toLowerCase();")
    private static native String parameter();

    /** Left there, it would pass to every later entry of the history, and overrule the settings at each reload. */
    @JSBody(script = """
            var url = new URL(location.href);
            url.searchParams.delete('lang');
            history.replaceState(history.state, '', url.href);""")
    private static native void dropFromAddress();

    @JSBody(script = "return Array.from(navigator.languages || []);")
    private static native String[] preferences();

    /** The browser's own variety of the language, such as {@code de-AT}, unless that is written in another script. */
    @JSBody(params = "code", script = """
            function script(tag) { try { return new Intl.Locale(tag).maximize().script; } catch (malformed) {} }
            return (navigator.languages || []).find(function(tag) {
              return tag.startsWith(code + '-') && script(tag) === script(code); }) || code;""")
    private static native String regionalTag(String code);
}
