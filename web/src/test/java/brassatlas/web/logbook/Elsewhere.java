package brassatlas.web.logbook;

import brassatlas.app.live.LiveBoard;
import brassatlas.game.Day;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.game.Time;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Digits;
import brassatlas.store.Library;
import brassatlas.store.SaveStatus;
import brassatlas.store.Storage;
import brassatlas.web.browser.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Another device, played on the JVM, whose files and storage a browser can then be given. */
public final class Elsewhere implements Storage, Time {
    private static final long DAY_MILLIS = 86_400_000;

    private final TreeMap<String, String> values = new TreeMap<>();
    private long now;

    public Elsewhere(Day start) {
        now = start.epochDay() * DAY_MILLIS + DAY_MILLIS / 2;
    }

    public Elsewhere() {
        this(new Day(2026, 3, 10));
    }

    public Library library() {
        return new Library(this, this);
    }

    public void pass(long millis) {
        now += millis;
    }

    /** Opens a board and solves its first empty cells, three seconds each, writing two notes before each entry. */
    public LiveBoard play(Verdict.Proved proved, Origin origin, int cells) {
        LiveBoard liveBoard = LiveBoard.open(library(), proved, origin);
        int left = cells;
        for (int cell = 0; cell < proved.answer().cellCount() && left > 0; cell++) {
            if (liveBoard.board().digit(cell) == 0) {
                pass(3000);
                liveBoard.play(Move.of(List.of(new Move.Change(cell, 0, Digits.of(1)))));
                liveBoard.play(Move.of(List.of(new Move.Change(cell, 0, Digits.upTo(2)))));
                liveBoard.play(
                        Move.of(List.of(new Move.Change(cell, proved.answer().digit(cell), Digits.upTo(2)))));
                left--;
            }
        }
        return liveBoard;
    }

    public LiveBoard finish(Verdict.Proved proved, Origin origin) {
        return play(proved, origin, Integer.MAX_VALUE);
    }

    /** Puts all that is stored here into the tab's localStorage. */
    public Tab copyTo(Tab tab) {
        tab.page()
                .evaluate("all => { for (const key in all) localStorage.setItem('brass:' + key, all[key]); }", values);
        return tab;
    }

    @Override
    public @Nullable String get(String key) {
        return values.get(key);
    }

    @Override
    public SaveStatus set(String key, String value) {
        values.put(key, value);
        return SaveStatus.SAVED;
    }

    @Override
    public void remove(String key) {
        values.remove(key);
    }

    @Override
    public List<String> keys(String prefix) {
        return new ArrayList<>(
                values.subMap(prefix, prefix + Character.MAX_VALUE).keySet());
    }

    @Override
    public void askToKeep() {}

    @Override
    public void whenAtRisk(Runnable callback) {}

    @Override
    public long wallMillis() {
        return now;
    }

    @Override
    public long steadyMillis() {
        return now;
    }

    @Override
    public Day dayOf(long wallMillis) {
        return Day.ofEpochDay((int) (wallMillis / DAY_MILLIS));
    }
}
