package brassatlas.save;

import brassatlas.calendar.Day;
import brassatlas.puzzle.Puzzle;
import brassatlas.records.Attempt;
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

    /** Notes a move that the player has just made. */
    public void noteMove() {
        if (isOn()) {
            add(library.time().today(), "");
        }
    }

    /** Notes a board's first finish. */
    public void noteFinish(Save save, Puzzle puzzle) {
        if (isOn()) {
            Attempt attempt = save.attempt();
            add(
                    library.time().today(),
                    "|" + save.name() + "|" + puzzle.game().id() + "|" + puzzle.size() + "|"
                            + save.level().id() + "|" + attempt.millis() + (attempt.assisted() ? "|1" : "|0"));
        }
    }

    /** Adds a line to its month, unless it is there already. */
    SaveStatus add(Day day, String details) {
        String key = PREFIX + day.toString().substring(0, "yyyy-mm".length());
        String line = "1|" + day + details + "\n";
        String month = Objects.requireNonNullElse(library.storage.get(key), "");
        return month.contains(line) ? SaveStatus.SAVED : library.storage.set(key, month + line);
    }
}
