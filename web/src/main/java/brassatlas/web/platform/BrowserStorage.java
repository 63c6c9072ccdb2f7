package brassatlas.web.platform;

import brassatlas.store.SaveStatus;
import brassatlas.store.Storage;
import brassatlas.web.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** localStorage, which may throw on mere access. Keys get a prefix, since other sites may share the origin. */
public class BrowserStorage implements Storage {
    private final String ownPrefix;

    public BrowserStorage() {
        this("brass:");
    }

    BrowserStorage(String ownPrefix) {
        this.ownPrefix = ownPrefix;
    }

    @Override
    public @Nullable String get(String key) {
        return getItem(ownPrefix, key);
    }

    @Override
    public SaveStatus set(String key, String value) {
        String error = setItem(ownPrefix + key, value);
        if (error == null) {
            return SaveStatus.SAVED;
        }
        return error.equals("QuotaExceededError") ? SaveStatus.FULL : SaveStatus.DENIED;
    }

    @Override
    public void remove(String key) {
        removeItem(ownPrefix + key);
    }

    @Override
    public List<String> keys(String prefix) {
        List<String> keys = new ArrayList<>();
        for (String key : keysStarting(ownPrefix + prefix)) {
            keys.add(key.substring(ownPrefix.length()));
        }
        return keys;
    }

    @Override
    public void askToKeep() {
        persist();
    }

    @Override
    public void whenAtRisk(Runnable callback) {
        unlessPersisted(callback::run);
    }

    /** JavaScript joins the key, since TeaVM would copy it twice, and a list reads thousands. */
    @JSBody(
            params = {"prefix", "key"},
            script = "try { return localStorage.getItem(prefix + key); } catch (e) { return null; }")
    private static native @Nullable String getItem(String prefix, String key);

    /** Returns the name of the error, if there is one. */
    @JSBody(
            params = {"key", "value"},
            script = "try { localStorage.setItem(key, value); return null; } catch (e) { return '' + e.name; }")
    private static native @Nullable String setItem(String key, String value);

    @JSBody(params = "key", script = "try { localStorage.removeItem(key); } catch (e) {}")
    private static native void removeItem(String key);

    @JSBody(
            params = "prefix",
            script =
                    "try { return Object.keys(localStorage).filter(function(key) { return key.startsWith(prefix); }); }"
                            + " catch (e) { return []; }")
    private static native String[] keysStarting(String prefix);

    @JSBody(
            script =
                    "navigator.storage && navigator.storage.persist && navigator.storage.persist().then(null, function() {});")
    private static native void persist();

    @JSBody(params = "atRisk", script = """
            if (!navigator.storage || !navigator.storage.persist) return atRisk();
            navigator.storage.persisted().then(function(kept) { if (!kept) atRisk(); }, atRisk);""")
    private static native void unlessPersisted(Dom.Callback atRisk);
}
