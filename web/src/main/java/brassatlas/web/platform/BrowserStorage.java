package brassatlas.web.platform;

import brassatlas.store.SaveStatus;
import brassatlas.store.Storage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** localStorage, which may throw on mere access. Keys get a prefix, since other sites may share the origin. */
public final class BrowserStorage implements Storage {
    private static final String PREFIX = "brass:";

    @JSFunctor
    private interface Callback extends JSObject {
        void run();
    }

    /** The window's property that holds the items. */
    private final String holder;

    public BrowserStorage() {
        this("localStorage");
    }

    private BrowserStorage(String holder) {
        this.holder = holder;
    }

    @Override
    public @Nullable String get(String key) {
        return getItem(holder, PREFIX, key);
    }

    @Override
    public SaveStatus set(String key, String value) {
        String error = setItem(holder, PREFIX + key, value);
        if (error == null) {
            return SaveStatus.SAVED;
        }
        return error.equals("QuotaExceededError") ? SaveStatus.FULL : SaveStatus.DENIED;
    }

    @Override
    public void remove(String key) {
        removeItem(holder, PREFIX + key);
    }

    @Override
    public List<String> keys(String prefix) {
        List<String> keys = new ArrayList<>();
        for (String key : keysStarting(holder, PREFIX + prefix)) {
            keys.add(key.substring(PREFIX.length()));
        }
        return keys;
    }

    @Override
    public Storage pageMemory() {
        BrowserStorage memory = new BrowserStorage("brassUnsaved");
        createIfMissing(memory.holder);
        return memory;
    }

    @Override
    public void askToKeep() {
        if (canPersist()) {
            persist();
        }
    }

    @Override
    public void whenAtRisk(Runnable callback) {
        if (canPersist()) {
            unlessPersisted(callback::run);
        } else {
            callback.run();
        }
    }

    @JSBody(
            params = "holder",
            script =
                    "window[holder] = window[holder] || Object.create({getItem: function(k) { return this[k] || null; },"
                            + " setItem: function(k, v) { this[k] = v; }, removeItem: function(k) { delete this[k]; }});")
    private static native void createIfMissing(String holder);

    /** JavaScript joins the key, since TeaVM would copy it twice, and a list reads thousands. */
    @JSBody(
            params = {"holder", "prefix", "key"},
            script = "try { return window[holder].getItem(prefix + key); } catch (e) { return null; }")
    private static native @Nullable String getItem(String holder, String prefix, String key);

    /** Returns the name of the error, if there is one. */
    @JSBody(
            params = {"holder", "key", "value"},
            script = "try { window[holder].setItem(key, value); return null; } catch (e) { return '' + e.name; }")
    private static native @Nullable String setItem(String holder, String key, String value);

    @JSBody(
            params = {"holder", "key"},
            script = "try { window[holder].removeItem(key); } catch (e) {}")
    private static native void removeItem(String holder, String key);

    @JSBody(
            params = {"holder", "prefix"},
            script =
                    "try { return Object.keys(window[holder]).filter(function(key) { return key.startsWith(prefix); }); }"
                            + " catch (e) { return []; }")
    private static native String[] keysStarting(String holder, String prefix);

    @JSBody(script = "return !!(navigator.storage && navigator.storage.persist);")
    private static native boolean canPersist();

    @JSBody(script = "navigator.storage.persist().then(null, function() {});")
    private static native void persist();

    @JSBody(
            params = "atRisk",
            script = "navigator.storage.persisted().then(function(kept) { if (!kept) atRisk(); }, atRisk);")
    private static native void unlessPersisted(Callback atRisk);
}
