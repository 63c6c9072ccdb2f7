package brassatlas.web.platform;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * A part of the page's program that is a download of its own. The site's assembler moves into it all that can be
 * reached only through lambdas of its interface, which it knows by the name of the method. Call such a lambda only
 * once its piece is loaded.
 */
public enum Piece {
    /** Home and the atlas. */
    HOME("home", true),
    /** A board in play, and the opening of a chart. */
    PLAY("play", false),
    /** Requests to the engine, and so the opening of any other board. */
    REQUESTS("requests", false, PLAY),
    /** What no first screen shows: dialogs, hints, the finish. */
    EXTRAS("extras", true, HOME, REQUESTS),
    /** Every other screen. */
    SCREENS("screens", true, EXTRAS);

    @JSFunctor
    public interface Home<T> extends JSObject {
        T homePiece();
    }

    @JSFunctor
    public interface Play<T> extends JSObject {
        T playPiece();
    }

    @JSFunctor
    public interface Requests<T> extends JSObject {
        T requestsPiece();
    }

    @JSFunctor
    public interface Extra<T> extends JSObject {
        T extrasPiece();
    }

    @JSFunctor
    public interface Screens<T> extends JSObject {
        T screensPiece();
    }

    private enum State {
        ABSENT,
        /** Downloading, and not to be run before what it needs. */
        WAITING,
        RUNNING,
        FAILED
    }

    private static Runnable onSettled = () -> {};

    private final String file;
    private final boolean styled;
    private final List<Piece> needs;
    private final List<Runnable> waiting = new ArrayList<>();
    private State state = State.ABSENT;

    Piece(String file, boolean styled, Piece... needs) {
        this.file = file;
        this.styled = styled;
        this.needs = List.of(needs);
    }

    /** Hears whenever a piece has loaded, or failed to. */
    public static void watch(Runnable listener) {
        onSettled = listener;
    }

    public boolean isLoaded() {
        return SiteFiles.hasStarted(file);
    }

    public boolean hasFailed() {
        return state == State.FAILED && !isLoaded();
    }

    /** With all that it needs, side by side. Does nothing while it is under way or done. */
    public void load() {
        if (!isLoaded() && (state == State.ABSENT || state == State.FAILED)) {
            state = State.WAITING;
            needs.forEach(Piece::load);
            SiteFiles.preload(file, styled);
            advance();
        }
    }

    /** Runs {@code then} once the piece has loaded or failed to, which may be at once. */
    public void load(Runnable then) {
        if (isLoaded()) {
            then.run();
        } else {
            waiting.add(then);
            load();
        }
    }

    /** Calls a lambda of one of the interfaces through the browser, so that the compiler cannot inline it. */
    @JSBody(params = "lambda", script = "return lambda();")
    public static native <T> T enterHome(Home<T> lambda);

    @JSBody(params = "lambda", script = "return lambda();")
    public static native <T> T enterPlay(Play<T> lambda);

    @JSBody(params = "lambda", script = "return lambda();")
    public static native <T> T enterRequests(Requests<T> lambda);

    @JSBody(params = "lambda", script = "return lambda();")
    public static native <T> T enterExtras(Extra<T> lambda);

    @JSBody(params = "lambda", script = "return lambda();")
    public static native <T> T enterScreens(Screens<T> lambda);

    private void advance() {
        boolean isReady = true;
        for (Piece need : needs) {
            isReady &= need.isLoaded();
            if (state == State.WAITING && need.hasFailed()) {
                fail();
            }
        }
        if (state == State.WAITING && isReady) {
            state = State.RUNNING;
            SiteFiles.run(file, styled, this::settle, this::fail);
        }
    }

    private void fail() {
        state = State.FAILED;
        settle();
    }

    private void settle() {
        List<Runnable> due = List.copyOf(waiting);
        waiting.clear();
        due.forEach(Runnable::run);
        for (Piece piece : values()) {
            piece.advance();
        }
        onSettled.run();
    }
}
