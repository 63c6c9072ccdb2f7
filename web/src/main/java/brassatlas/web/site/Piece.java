package brassatlas.web.site;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * A part of the page's program that is a download of its own. The site's assembler moves into it all that can be
 * reached only through lambdas of its interface, which it knows by the name of the method. Call such a lambda only
 * once its piece is loaded. The studio is a program of its own, and has no pieces.
 */
public enum Piece {
    HOME("home"),
    PLAY("play"),
    /** What no first screen shows: dialogs, hints, the finish. It builds on both of the others. */
    EXTRAS("extras");

    /** Makes something that belongs to Home or the atlas. */
    @JSFunctor
    public interface Home<T> extends JSObject {
        T homePiece();
    }

    /** Makes something that belongs to the play screen. */
    @JSFunctor
    public interface Play<T> extends JSObject {
        T playPiece();
    }

    /** Makes something that belongs to the extras. */
    @JSFunctor
    public interface Extra<T> extends JSObject {
        T extrasPiece();
    }

    private static final List<Piece> LOADING = new ArrayList<>();
    private static final List<Piece> FAILED = new ArrayList<>();
    private static Runnable onSettled = () -> {};

    private final String file;

    Piece(String file) {
        this.file = file;
    }

    /** Hears whenever a piece has loaded, or failed to. */
    public static void watch(Runnable listener) {
        onSettled = listener;
    }

    public boolean isLoaded() {
        return SiteFiles.hasStarted(file);
    }

    public boolean hasFailed() {
        return FAILED.contains(this) && !isLoaded();
    }

    /** Does nothing while it is under way or done. */
    public void load() {
        if (isLoaded() || LOADING.contains(this)) {
            return;
        }
        LOADING.add(this);
        FAILED.remove(this);
        if (this == EXTRAS) {
            HOME.load();
            PLAY.load();
            SiteFiles.preloadScript(file);
            runExtrasWhenReady();
        } else {
            run();
        }
    }

    /** Calls a lambda of one of the interfaces through the browser, so that the compiler cannot inline it. */
    @JSBody(params = "lambda", script = "return lambda();")
    public static native <T> T enterHome(Home<T> lambda);

    @JSBody(params = "lambda", script = "return lambda();")
    public static native <T> T enterPlay(Play<T> lambda);

    @JSBody(params = "lambda", script = "return lambda();")
    public static native <T> T enterExtras(Extra<T> lambda);

    private void run() {
        SiteFiles.loadScript(file, this::settle, () -> {
            FAILED.add(this);
            settle();
        });
    }

    private void settle() {
        LOADING.remove(this);
        if (this != EXTRAS && LOADING.contains(EXTRAS)) {
            runExtrasWhenReady();
        }
        onSettled.run();
    }

    private static void runExtrasWhenReady() {
        if (HOME.isLoaded() && PLAY.isLoaded()) {
            EXTRAS.run();
        } else if (HOME.hasFailed() || PLAY.hasFailed()) {
            FAILED.add(EXTRAS);
            LOADING.remove(EXTRAS);
        }
    }
}
