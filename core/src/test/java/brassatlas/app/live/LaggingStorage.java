package brassatlas.app.live;

import brassatlas.store.FakeStorage;
import brassatlas.store.SaveStatus;
import brassatlas.store.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One tab's view of shared storage as Chromium gives it: the tab's own writes show at once, and reach the others only
 * later. So two tabs can each read the old head and both write a new one.
 */
final class LaggingStorage implements Storage {
    private final FakeStorage shared;
    private final List<Consumer<Storage>> unsent = new ArrayList<>();
    final FakeStorage view = new FakeStorage();

    LaggingStorage(FakeStorage shared) {
        this.shared = shared;
    }

    /** Sends this tab's writes, and receives those that others have sent. */
    void exchange() {
        unsent.forEach(write -> write.accept(shared));
        unsent.clear();
        view.values().clear();
        view.values().putAll(shared.values());
    }

    @Override
    public @Nullable String get(String key) {
        return view.get(key);
    }

    @Override
    public SaveStatus set(String key, String value) {
        SaveStatus status = view.set(key, value);
        if (status == SaveStatus.SAVED) {
            unsent.add(storage -> storage.set(key, value));
        }
        return status;
    }

    @Override
    public void remove(String key) {
        view.remove(key);
        unsent.add(storage -> storage.remove(key));
    }

    @Override
    public List<String> keys(String prefix) {
        return view.keys(prefix);
    }

    @Override
    public void askToKeep() {
        view.askToKeep();
    }

    @Override
    public void whenAtRisk(Runnable callback) {
        view.whenAtRisk(callback);
    }
}
