package brassatlas.app;

import brassatlas.engine.DirectEngine;
import brassatlas.game.FakeTime;
import brassatlas.store.FakeStorage;
import brassatlas.store.Library;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** A page on the JVM: the real engine and published files, behind ports that a test controls. */
public final class TestServices {
    private static final Path PUBLISHED = Path.of("..", "charts");

    public final FakeHost host = new FakeHost();
    public final DirectEngine engine = new DirectEngine();
    public final FakeStorage storage;
    public final FakeTime time;
    public final Services services;
    public boolean offline;
    /** Runs each download. A test may hold them back. */
    public Consumer<Runnable> network = Runnable::run;

    public TestServices() {
        this(new FakeStorage(), new FakeTime());
    }

    private TestServices(FakeStorage storage, FakeTime time) {
        this.storage = storage;
        this.time = time;
        this.services = new Services(host, engine, new Library(storage, time), this::fetch);
    }

    /** Another page on the same device. */
    public TestServices reloaded() {
        return new TestServices(storage, time);
    }

    /** The same tab after a reload: its screen finds what it remembered. */
    public TestServices reloadedInPlace() {
        TestServices page = reloaded();
        page.host.remember(host.remembered());
        return page;
    }

    private void fetch(String path, Consumer<String> onText, Runnable onFailure) {
        Optional<String> text = offline ? Optional.empty() : read(path);
        network.accept(() -> text.ifPresentOrElse(onText, onFailure));
    }

    private static Optional<String> read(String path) {
        try {
            return Optional.of(Files.readString(PUBLISHED.resolve(path)));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }
}
