package brassatlas.store;

import brassatlas.game.Day;
import java.util.ArrayList;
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
            String line = VERSION + "|" + library.time().today();
            String month = Objects.requireNonNullElse(library.store.read(key(line)), "");
            if (!month.contains(line)) {
                library.store.write(key(line), month + line + "\n");
            }
        }
    }

    public Set<Day> days() {
        Set<Day> days = new LinkedHashSet<>();
        lines().forEach(line -> day(line).ifPresent(days::add));
        return days;
    }

    /** Forgets the days. Whether more are noted is as it was. */
    public void erase() {
        for (String key : library.store.keys(PREFIX)) {
            library.store.remove(key);
        }
    }

    /** The sound lines of every month. */
    List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (String key : library.store.keys(PREFIX)) {
            lines.addAll(Fields.split(Objects.requireNonNullElse(library.store.read(key), ""), '\n'));
        }
        lines.removeIf(line -> day(line).isEmpty());
        return lines;
    }

    /** Where a sound line belongs. */
    static String key(String line) {
        return PREFIX + Fields.split(line, '|').get(1).substring(0, "yyyy-mm".length());
    }

    /** A line is the version and a date. Earlier releases could add a finish, which the saves also hold. */
    static Optional<Day> day(String line) {
        List<String> fields = Fields.split(line, '|');
        return line.startsWith(VERSION + "|") && fields.size() > 1 ? Day.parse(fields.get(1)) : Optional.empty();
    }
}
