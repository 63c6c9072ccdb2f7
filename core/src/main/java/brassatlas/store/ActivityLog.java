package brassatlas.store;

import brassatlas.game.Activity;
import brassatlas.game.Attempt;
import brassatlas.game.Day;
import brassatlas.game.Finish;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Notes the days played and the boards finished, but only once the player has opted in. One key holds a month. */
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
            add(new Activity.Entry(library.time().today(), null), SaveStatus.SAVED);
        }
    }

    /** Notes a board's finish, unless the board is counted already. */
    public void noteFinish(Save save, Puzzle puzzle) {
        noteFinish(save, puzzle, library.status());
    }

    /** While the board itself is only held, so is its count. */
    void noteFinish(Save save, Puzzle puzzle, SaveStatus ofBoard) {
        if (isOn() && !counts(save.name())) {
            Attempt attempt = save.attempt();
            Finish finish = new Finish(attempt.millis(), attempt.assisted());
            Activity.Solve solve = new Activity.Solve(save.name(), puzzle.game(), puzzle.size(), save.level(), finish);
            add(new Activity.Entry(library.time().today(), solve), ofBoard);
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
                entry(line).ifPresent(entries::add);
            }
        }
        return entries;
    }

    static String key(Activity.Entry entry) {
        return PREFIX + entry.day().toString().substring(0, "yyyy-mm".length());
    }

    static String line(Activity.Entry entry) {
        Activity.Solve solve = entry.solve();
        String start = VERSION + "|" + entry.day();
        return solve == null
                ? start
                : start + "|" + solve.board() + "|" + solve.game().id() + "|" + solve.size() + "|"
                        + solve.level().id() + "|" + SaveText.text(solve.finish());
    }

    /** Reads what {@link #line} writes. */
    static Optional<Activity.Entry> entry(String line) {
        try {
            Fields fields = new Fields(line, '|');
            MalformedException.unless(fields.number() == VERSION);
            Day day = MalformedException.unlessPresent(Day.parse(fields.text()));
            return Optional.of(new Activity.Entry(day, fields.hasMore() ? solve(fields) : null));
        } catch (MalformedException e) {
            return Optional.empty();
        }
    }

    private static Activity.Solve solve(Fields fields) {
        return new Activity.Solve(
                fields.text(),
                MalformedException.unlessPresent(Game.withId(fields.text())),
                fields.below(Puzzle.LARGEST_SIZE + 1),
                MalformedException.unlessPresent(Level.withId(fields.text())),
                MalformedException.unlessPresent(Optional.ofNullable(SaveText.finish(fields.text()))));
    }

    private boolean counts(String board) {
        for (String key : library.store.keys(PREFIX)) {
            if (String.valueOf(library.store.read(key)).contains("|" + board + "|")) {
                return true;
            }
        }
        return false;
    }

    private void add(Activity.Entry entry, SaveStatus ofBoard) {
        String line = line(entry) + "\n";
        String month = Objects.requireNonNullElse(library.store.read(key(entry)), "");
        if (month.contains(line)) {
            return;
        }
        if (ofBoard == SaveStatus.SAVED) {
            library.store.write(key(entry), month + line);
        } else {
            library.store.holdUnlessSaved(ofBoard, key(entry), month + line);
        }
    }
}
