package brassatlas.web.shell;

import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.nothing;

import brassatlas.app.BurstLimiter;
import brassatlas.app.Navigation;
import brassatlas.app.Route;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.text.Message;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.DomEvent;
import brassatlas.web.dom.Node;
import brassatlas.web.dom.ViewRoot;
import brassatlas.web.ui.PageLanguage;
import brassatlas.web.ui.Themes;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Shows the screen of the current route. */
public final class Shell implements Navigation.Page {
    private static final int STORAGE_BURST_MILLIS = 250;

    private final ViewRoot viewRoot = new ViewRoot(app(), this::view);
    private final Messages messages = new Messages(viewRoot);
    private @Nullable Screen screen;
    private @Nullable Function<Route, Screen> screens;
    private Runnable afterDraw = () -> {};
    private boolean changeDue;
    private int visit;

    public void start(Function<Route, Screen> screenOf) {
        screens = screenOf;
        Address.start(this);
        afterDraw = () -> Address.navigation().drawn(innerSteps() + dialogCount());
        listen();
        new ControllerPoller(this::onController).start();
        changeScreen();
    }

    /** In place of {@link #start}, within another site's page: it follows no route and never takes the focus. */
    public void startWith(Screen only) {
        listen();
        show(only);
    }

    /** Takes the place of the screen that {@link #startWith} was given. */
    public void show(Screen next) {
        screen = next;
        visit++;
        redraw();
    }

    private void listen() {
        DomElement window = Dom.window();
        window.addEventListener("keydown", this::onKey);
        window.addEventListener("blur", event -> tell(Screen.PageEvent.BLURRED));
        window.addEventListener("resize", event -> tell(Screen.PageEvent.RESIZED));
        window.addEventListener("orientationchange", event -> tell(Screen.PageEvent.RESIZED));
        BurstLimiter storageEvents = new BurstLimiter(
                end -> Dom.later(end::run, STORAGE_BURST_MILLIS), () -> tell(Screen.PageEvent.STORAGE_CHANGED));
        window.addEventListener("storage", event -> storageEvents.call());
        window.addEventListener("pagehide", event -> tell(Screen.PageEvent.HIDDEN));
        window.addEventListener("pageshow", event -> onVisibility());
        window.addEventListener("beforeprint", event -> {
            tell(Screen.PageEvent.PRINTING);
            viewRoot.draw();
        });
        window.addEventListener("afterprint", event -> tell(Screen.PageEvent.PRINTED));
        window.addEventListener(PageLanguage.CHANGED, event -> {
            tell(Screen.PageEvent.STORAGE_CHANGED);
            tell(Screen.PageEvent.LANGUAGE_CHANGED);
        });

        onVisibilityChange(this::onVisibility);
    }

    @Override
    public void changeScreen() {
        changeDue = true;
        redraw();
    }

    @Override
    public void closeDialogsAbove(int kept) {
        cancelDialogs(Math.max(0, kept - innerSteps()));
        if (screen != null && kept < innerSteps()) {
            screen.back();
        }
        redraw();
    }

    /** In the history, an inner step counts as the lowest dialog. */
    private int innerSteps() {
        return screen != null && screen.hasInnerStep() ? 1 : 0;
    }

    public Messages messages() {
        return messages;
    }

    public void redraw() {
        viewRoot.redraw();
    }

    ViewRoot viewRoot() {
        return viewRoot;
    }

    /** Tells one opening of a screen from the next. */
    int visit() {
        return visit;
    }

    private void open() {
        changeDue = false;
        Screen left = screen;
        screen = null;
        visit++;
        if (left != null) {
            left.leave();
        }
        screen = Objects.requireNonNull(screens).apply(Address.navigation().follow());
        viewRoot.afterDraw(this::arrive);
    }

    private void arrive() {
        scrollToTop();
        Themes.tintBrowser();
        Dom.catchFocus();
        if (screen != null && Dom.topDialog() == null) {
            messages.introduce(screen::title);
        }
    }

    private Node view() {
        if (changeDue) {
            open();
        }
        if (screen == null) {
            return nothing();
        }
        setTitle(ShellWords.tabTitle(screen.title()));
        // A new key draws everything afresh, cached nodes too.
        return div("shell", screen.view(), messages.view())
                .key("visit " + visit + Message.translation().language().code())
                .afterDraw(drawn -> afterDraw.run());
    }

    private void onVisibility() {
        if (!Dom.isHidden()) {
            tell(Screen.PageEvent.STORAGE_CHANGED);
        }
        tell(Dom.isHidden() ? Screen.PageEvent.HIDDEN : Screen.PageEvent.SHOWN);
    }

    private void tell(Screen.PageEvent event) {
        if (screen != null) {
            screen.onPageEvent(event);
            redraw();
        }
    }

    private void onKey(DomEvent event) {
        if (screen == null) {
            return;
        }
        Key key = new Key(
                Objects.requireNonNullElse(event.getKey(), ""),
                Objects.requireNonNullElse(event.getCode(), ""),
                event.isShiftKey(),
                event.isCtrlKey() || event.isMetaKey(),
                event.isAltKey(),
                event.isRepeat());
        boolean typing = Dom.focused().matches("textarea, select, input:not([type=checkbox])");
        if (key.name().equals("Escape")) {
            event.preventDefault();
            if (!key.repeat() && !(typing && Dom.topDialog() == null)) {
                goBack(screen);
            }
        } else if (!typing && Dom.topDialog() == null && screen.onKey(key)) {
            event.preventDefault();
        }
        redraw();
    }

    private void onController(ControllerButton button) {
        if (screen == null) {
            return;
        }
        Dom.setAttribute(Dom.root(), "data-controller", "");
        if (button == ControllerButton.B) {
            goBack(screen);
        } else if (Dom.topDialog() != null || !screen.onController(button)) {
            FocusSteering.press(button);
        }
        redraw();
    }

    private static void goBack(Screen screen) {
        if (dialogCount() == 0) {
            screen.back();
        } else {
            cancelDialogs(dialogCount() - 1);
        }
    }

    @JSBody(script = "return document.getElementsByTagName('dialog').length;")
    private static native int dialogCount();

    @JSBody(params = "kept", script = """
            Array.from(document.querySelectorAll('dialog')).slice(kept).reverse().forEach(function(dialog) {
                dialog.dispatchEvent(new Event('cancel'));
            });""")
    private static native void cancelDialogs(int kept);

    @JSBody(script = "return document.getElementById('app');")
    private static native DomElement app();

    @JSBody(params = "callback", script = "document.addEventListener('visibilitychange', callback);")
    private static native void onVisibilityChange(Dom.Callback callback);

    @JSBody(params = "title", script = "if (document.title !== title) document.title = title;")
    private static native void setTitle(String title);

    @JSBody(script = "scrollTo(0, 0);")
    private static native void scrollToTop();
}
