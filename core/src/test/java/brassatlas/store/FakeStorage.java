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
        String value = denied ? null : values.get(key);
        work += key.length() + (value == null ? 0 : value.length());
        return value;
    }

    @Override
    public SaveStatus set(String key, String value) {
        int freed = values.containsKey(key) ? key.length() + values.get(key).length() : 0;
        boolean fits = limit == Integer.MAX_VALUE || size() - freed + key.length() + value.length() <= limit;
        if (denied || writesLeft == 0 || !fits) {
            return denied ? SaveStatus.DENIED : SaveStatus.FULL;
        }
        writesLeft--;
        work += key.length() + value.length();
        values.put(key, value);
        return SaveStatus.SAVED;
    }

    @Override
    public void remove(String key) {
        if (!denied) {
            values.remove(key);
        }
    }

    @Override
    public List<String> keys(String prefix) {
        work += values.size();
        return denied
                ? new ArrayList<>()
                : new ArrayList<>(
                        values.subMap(prefix, prefix + Character.MAX_VALUE).keySet());
    }

    /** Each library stands for a page of its own. */
    @Override
    public Storage pageMemory() {
        return new FakeStorage();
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
