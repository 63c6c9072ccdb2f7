package brassatlas.store;

import brassatlas.game.Day;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Notes the days played, but only once the player has opted in. One key holds a month. */
public final class ActivityLog {
    static final String PREFIX = "activity:";
    private static final int VERSION = 1;

    private final Library library;
    private final Document optIn;

    ActivityLog(Library library) {
        this.library = library;
        optIn = library.document("activity", 1);
    }

    public boolean isOn() {
        return optIn.read().orElse("").equals("on");
    }

    public void setOn(boolean on) {
        optIn.write(on ? "on" : "off");
    }

    /** Notes a move that the player has just made. */
    public void noteMove() {
        if (isOn()) {
            Day today = library.time().today();
            String month = Objects.requireNonNullElse(library.store.read(key(today)), "");
            if (!month.contains(line(today))) {
                library.store.write(key(today), month + line(today) + "\n");
            }
        }
    }

    public Set<Day> days() {
        Set<Day> days = new LinkedHashSet<>();
        for (String key : library.store.keys(PREFIX)) {
            for (String line : Fields.split(Objects.requireNonNullElse(library.store.read(key), ""), '\n')) {
                day(line).ifPresent(days::add);
            }
        }
        return days;
    }

    /** Forgets the days. Whether more are noted is as it was. */
    public void erase() {
        for (String key : library.store.keys(PREFIX)) {
            library.store.remove(key);
        }
    }

    static String key(Day day) {
        return PREFIX + day.toString().substring(0, "yyyy-mm".length());
    }

    static String line(Day day) {
        return VERSION + "|" + day;
    }

    /** Reads what {@link #line} writes. Earlier releases could add a finish after the date, which the saves also hold. */
    static Optional<Day> day(String line) {
        List<String> fields = Fields.split(line, '|');
        return line.startsWith(VERSION + "|") && fields.size() > 1 ? Day.parse(fields.get(1)) : Optional.empty();
    }
}
