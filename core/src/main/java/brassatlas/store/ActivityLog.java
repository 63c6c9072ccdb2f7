package brassatlas.store;

import brassatlas.game.Activity;
import brassatlas.game.Attempt;
import brassatlas.game.Finish;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Notes the days played and the boards finished, but only once the player has opted in. One key holds a month. */
public final class ActivityLog {
    static final String PREFIX = "activity:";

    private final Library library;
    private final Document optIn;

    ActivityLog(Library library) {
        this.library = library;
        optIn = library.document("activity", 1);
    }

    public boolean isOn() {
        return optIn.read().orElse("").equals("on");
    }

    public SaveStatus setOn(boolean on) {
        return optIn.write(on ? "on" : "off");
    }

    /** True once for a player who has never chosen: when counting is to be offered. */
    public boolean takeOffer() {
        Document offered = library.document("activity-offer", 1);
        return optIn.read().isEmpty() && offered.read().isEmpty() && offered.write("made") == SaveStatus.SAVED;
    }

    /** Notes a move that the player has just made. */
    public void noteMove() {
        if (isOn()) {
            add(new Activity.Entry(library.time().today(), null));
        }
    }

    /** Notes a board's first finish. */
    public void noteFinish(Save save, Puzzle puzzle) {
        if (isOn()) {
            Attempt attempt = save.attempt();
            Finish finish = new Finish(attempt.millis(), attempt.assisted());
            Activity.Solve solve = new Activity.Solve(save.name(), puzzle.game(), puzzle.size(), save.level(), finish);
            add(new Activity.Entry(library.time().today(), solve));
        }
    }

    public Activity read() {
        return new Activity(entries(), library.time().today());
    }

    /** Forgets everything that was counted. Whether counting goes on is as it was. */
    public void erase() {
        for (String key : library.store.keys(PREFIX)) {
            library.store.remove(key);
        }
    }

    List<Activity.Entry> entries() {
        List<Activity.Entry> entries = new ArrayList<>();
        for (String key : library.store.keys(PREFIX)) {
            for (String line : Fields.split(Objects.requireNonNullElse(library.store.read(key), ""), '\n')) {
                Activity.Entry.parse(line).ifPresent(entries::add);
            }
        }
        return entries;
    }

    /** Adds a line to its month, unless it is there already. */
    SaveStatus add(Activity.Entry entry) {
        String key = PREFIX + entry.day().toString().substring(0, "yyyy-mm".length());
        String line = entry.line() + "\n";
        String month = Objects.requireNonNullElse(library.store.read(key), "");
        boolean there = month.contains(line);
        return there && !library.store.isOnlyHeld(key)
                ? SaveStatus.SAVED
                : library.store.write(key, there ? month : month + line);
    }
}
