package brassatlas.web.shell;

import static brassatlas.text.Message.translated;

import brassatlas.app.Chime;
import brassatlas.app.Host;
import brassatlas.app.Route;
import brassatlas.app.Settings;
import brassatlas.store.TextFile;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.ViewRoot;
import brassatlas.web.platform.Capabilities;
import brassatlas.web.platform.Piece;
import brassatlas.web.ui.PageLanguage;
import brassatlas.web.ui.Themes;
import org.teavm.jso.JSBody;

/** Carries out presenters' effects in the browser. */
public class BrowserHost implements Host {
    private static final String REMEMBERED = "brass:entry:";
    private static final String UNLESS_CANCELLED =
            ".catch(function(error) { error.name === 'AbortError' || onFailure(); });";

    private final Shell shell;
    private final ViewRoot viewRoot;
    private final Messages messages;

    public BrowserHost(Shell shell) {
        this.shell = shell;
        this.viewRoot = shell.viewRoot();
        this.messages = shell.messages();
    }

    @Override
    public void go(Route route) {
        Address.navigation().go(route);
    }

    @Override
    public void redirect(Route route) {
        Address.navigation().redirect(route);
    }

    @Override
    public void rewriteAddress(Route route) {
        Address.navigation().rewrite(route);
    }

    @Override
    public void back(Route fallback) {
        Address.navigation().back(fallback);
    }

    @Override
    public void up(Route parent) {
        Address.navigation().up(parent);
    }

    @Override
    public void remember(String text) {
        storeInTab(REMEMBERED + Address.navigation().shownId(), text);
    }

    @Override
    public String remembered() {
        return storedInTab(REMEMBERED + Address.navigation().shownId());
    }

    @Override
    public void redraw() {
        viewRoot.redraw();
    }

    @Override
    public void redrawParts() {
        viewRoot.redrawParts();
    }

    @Override
    public void laterQuietly(int millis, Runnable action) {
        int visit = shell.visit();
        Dom.later(
                () -> {
                    if (visit == shell.visit()) {
                        action.run();
                    }
                },
                millis);
    }

    @Override
    public void whenDownloaded(Deferred work) {
        int visit = shell.visit();
        Piece.EXTRAS.load(() -> {
            if (!Piece.EXTRAS.isLoaded()) {
                toast(translated(ShellWords.NOT_LOADED));
            } else if (visit == shell.visit()) {
                Piece.enterExtras(() -> {
                    work.runDeferred();
                    return this;
                });
            }
        });
    }

    @Override
    public void announce(String message) {
        messages.announce(message);
    }

    @Override
    public void toast(String message) {
        messages.toast(message);
    }

    @Override
    public void download(TextFile file) {

        if (Capabilities.isInstalledOnIos()) {
            // There a download link may do nothing, and say nothing.
            shareFile(file.name(), file.text(), () -> messages.showForCopying(file.text()));

        } else {
            saveByLink(file.name(), file.text());
        }
    }

    @Override
    public void share(String title, Route route) {
        String url = Address.url(route);
        offerLink(title, url, () -> copy(url));
    }

    @Override
    public void shareText(String text, Route route) {
        // One text, since some apps drop the text that comes with a link.
        String whole = text + "\n" + Address.url(route);
        offerText(whole, () -> copy(whole));
    }

    @Override
    public void copy(String text) {
        writeClipboard(text, () -> toast(translated(ShellWords.COPIED)), () -> messages.showForCopying(text));
    }

    @Override
    public void sound(Chime chime) {
        Sounds.play(chime);
    }

    @Override
    public void follow(Settings settings) {
        Themes.apply(settings);
        PageLanguage.get().follow();
    }

    @Override
    public void vibrate(int millis) {
        buzz(millis);
    }

    @Override
    public int randomSeed() {
        return randomInt();
    }

    @JSBody(
            params = {"name", "text"},
            script = """
                    var url = URL.createObjectURL(new Blob([text], {type: 'text/plain'}));
                    Object.assign(document.createElement('a'), {href: url, download: name}).click();
                    setTimeout(function() { URL.revokeObjectURL(url); }, 60000);""")
    private static native void saveByLink(String name, String text);

    @JSBody(
            params = {"name", "text", "onFailure"},
            script = """
            var shared = {files: [new File([text], name, {type: 'text/plain'})]};
            if (!navigator.share || navigator.canShare && !navigator.canShare(shared)) return onFailure();
            navigator.share(shared).catch(function(error) { error.name === 'AbortError' || onFailure(); });""")
    private static native void shareFile(String name, String text, Dom.Callback onFailure);

    @JSBody(
            params = {"text", "onFailure"},
            script = "!navigator.share ? onFailure() : navigator.share({text: text})" + UNLESS_CANCELLED)
    private static native void offerText(String text, Dom.Callback onFailure);

    @JSBody(
            params = {"title", "url", "onFailure"},
            script = "!navigator.share ? onFailure() : navigator.share({title: title, url: url})" + UNLESS_CANCELLED)
    private static native void offerLink(String title, String url, Dom.Callback onFailure);

    @JSBody(
            params = {"text", "onCopied", "onFailure"},
            script =
                    "navigator.clipboard ? navigator.clipboard.writeText(text).then(onCopied, onFailure) : onFailure();")
    private static native void writeClipboard(String text, Dom.Callback onCopied, Dom.Callback onFailure);

    @JSBody(params = "millis", script = "navigator.vibrate && navigator.vibrate(millis);")
    private static native void buzz(int millis);

    @JSBody(script = "return crypto.getRandomValues(new Int32Array(1))[0];")
    static native int randomInt();

    /** Not in the history itself, since Safari refuses more than 100 changes to that in 30 seconds. */
    @JSBody(
            params = {"key", "text"},
            script = "try { sessionStorage.setItem(key, text); } catch (denied) {}")
    private static native void storeInTab(String key, String text);

    @JSBody(params = "key", script = "try { return sessionStorage.getItem(key) || ''; } catch (denied) { return ''; }")
    private static native String storedInTab(String key);
}
