package brassatlas.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Storage in memory, which can be made full or denied and counts the work asked of it. */
public final class FakeStorage implements Storage {
    private final TreeMap<String, String> values = new TreeMap<>();
    private int writesLeft = Integer.MAX_VALUE;
    private int limit = Integer.MAX_VALUE;
    private boolean denied;
    private boolean kept;
    private int timesAskedToKeep;
    private long work;
    private int calls;
    private int changes;
    private int refusedChange;
    private int lastChange;

    /** Stands for the end of the page, in the middle of whatever it was doing. */
    public static final class PageEnded extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Everything stored, live. */
    public Map<String, String> values() {
        return values;
    }

    public void setFull(boolean full) {
        writesLeft = full ? 0 : Integer.MAX_VALUE;
    }

    public void fillAfter(int writes) {
        writesLeft = writes;
    }

    /** Refuses one write: the nth change from now, where removals count too. */
    public void refuse(int nth) {
        refusedChange = changes + nth;
    }

    /** Throws {@link PageEnded} once the nth change from now has been made. */
    public void endPageAfter(int nth) {
        lastChange = changes + nth;
    }

    /** The writes and removals asked for so far. */
    public int changes() {
        return changes;
    }

    public int calls() {
        return calls + changes;
    }

    private void changed() {
        if (changes == lastChange) {
            throw new PageEnded();
        }
    }

    public void limitTo(int characters) {
        limit = characters;
    }

    public void setDenied(boolean denied) {
        this.denied = denied;
    }

    public void setKept(boolean kept) {
        this.kept = kept;
    }

    public int timesAskedToKeep() {
        return timesAskedToKeep;
    }

    /** The characters read, written and walked over so far. */
    public long work() {
        return work;
    }

    /** The characters of all keys and values, which is what a browser's quota counts. */
    public int size() {
        return values.entrySet().stream()
                .mapToInt(entry -> entry.getKey().length() + entry.getValue().length())
                .sum();
    }

    @Override
    public @Nullable String get(String key) {
        calls++;
        String value = denied ? null : values.get(key);
        work += key.length() + (value == null ? 0 : value.length());
        return value;
    }

    @Override
    public SaveStatus set(String key, String value) {
        int freed = values.containsKey(key) ? key.length() + values.get(key).length() : 0;
        boolean fits = limit == Integer.MAX_VALUE || size() - freed + key.length() + value.length() <= limit;
        if (++changes == refusedChange || denied || writesLeft == 0 || !fits) {
            return denied ? SaveStatus.DENIED : SaveStatus.FULL;
        }
        writesLeft--;
        work += key.length() + value.length();
        values.put(key, value);
        changed();
        return SaveStatus.SAVED;
    }

    @Override
    public void remove(String key) {
        changes++;
        if (!denied) {
            values.remove(key);
        }
        changed();
    }

    @Override
    public List<String> keys(String prefix) {
        calls++;
        work += values.size();
        return denied
                ? new ArrayList<>()
                : new ArrayList<>(
                        values.subMap(prefix, prefix + Character.MAX_VALUE).keySet());
    }

    @Override
    public void askToKeep() {
        timesAskedToKeep++;
    }

    @Override
    public void whenAtRisk(Runnable callback) {
        if (!kept) {
            callback.run();
        }
    }
}
