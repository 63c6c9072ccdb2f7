package brassatlas.screen.sitting;

import brassatlas.calendar.Day;
import brassatlas.engine.Verdict;
import brassatlas.notation.PuzzleCode;
import brassatlas.play.Move;
import brassatlas.play.Origin;
import brassatlas.play.Time;
import brassatlas.save.SaveStatus;
import brassatlas.save.Storage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.platform.commons.support.ReflectionSupport;

/** A tab that still runs the first release: that release's own jar, on a storage that it shares with today's code. */
final class ReleasedTab {
    private static final ClassLoader RELEASE = load(Path.of("../charts/src/test/released/core-1.0.0.jar"));

    private final Object sitting;

    ReleasedTab(Storage storage, Time time, Verdict.Proved proved, Origin origin) {
        Object puzzle = ((Optional<?>) call(type("notation.PuzzleCode"), "parse", PuzzleCode.write(proved.puzzle())))
                .orElseThrow();
        Object answer = call(
                type("puzzle.Grid"),
                "of",
                proved.puzzle().size(),
                proved.answer().toArray());
        Object level = call(type("puzzle.Level"), "valueOf", proved.level().name());
        sitting = call(
                type("screen.sitting.Sitting"),
                "open",
                make("save.Library", bridge("save.Storage", storage), bridge("play.Time", time)),
                make("engine.Verdict$Proved", puzzle, answer, level, List.of()),
                origin instanceof Origin.Chart chart
                        ? make("play.Origin$Chart", chart.number())
                        : make("play.Origin$Plain"));
    }

    /** Returns whether the move was made and reported as saved. */
    boolean play(Move move) {
        List<Object> changes = new ArrayList<>();
        move.changes()
                .forEach(
                        change -> changes.add(make("play.Move$Change", change.cell(), change.digit(), change.notes())));
        return (Boolean) call(sitting, "play", make("play.Move", changes))
                && call(sitting, "saveStatus").toString().equals("SAVED");
    }

    /** Calls a method of its sitting, such as {@code pageHidden}. */
    void tell(String event, Object... details) {
        call(sitting, event, details);
    }

    /** One of today's ports as the release knows it. */
    private static Object bridge(String port, Object today) {
        return Proxy.newProxyInstance(RELEASE, new Class<?>[] {type(port)}, (proxy, method, arguments) -> {
            Object result = call(today, method.getName(), arguments == null ? new Object[0] : arguments);
            if (result instanceof SaveStatus status) {
                return call(type("save.SaveStatus"), "valueOf", status.name());
            }
            if (result instanceof Day day) {
                return call(type("calendar.Day"), "ofEpochDay", day.epochDay());
            }
            return result instanceof Storage memory ? bridge(port, memory) : result;
        });
    }

    private static Object call(Object target, String name, Object... arguments) {
        Method method = Arrays.stream((target instanceof Class<?> type ? type : target.getClass()).getMethods())
                .filter(found -> found.getName().equals(name) && found.getParameterCount() == arguments.length)
                .findFirst()
                .orElseThrow();
        return ReflectionSupport.invokeMethod(method, target instanceof Class<?> ? null : target, arguments);
    }

    private static Object make(String name, Object... arguments) {
        try {
            return type(name).getConstructors()[0].newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }

    private static Class<?> type(String name) {
        return ReflectionSupport.tryToLoadClass("brassatlas." + name, RELEASE)
                .toOptional()
                .orElseThrow();
    }

    private static ClassLoader load(Path jar) {
        try {
            return new URLClassLoader(new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
