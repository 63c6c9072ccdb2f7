package brassatlas.store;

import brassatlas.game.Day;
import java.util.Optional;

/** When a backup was last downloaded in this browser, and whether enough has been played since to want another. */
public final class LastBackup {
    static final String DOCUMENT = "last-backup";

    /** The first release wrote version 1, a day alone, which cannot say which of that day's boards it held. */
    private static final int VERSION = 2;

    private static final int BOARDS_WORTH_A_BACKUP = 5;

    /** More than for the first, so that someone who plays the dailies is not asked every other day. */
    private static final int BOARDS_WORTH_ANOTHER = 20;

    private record Made(Day day, long wallMillis) {}

    private final Library library;
    private final Document document;

    public LastBackup(Library library) {
        this.library = library;
        document = library.document(DOCUMENT, VERSION);
    }

    public void noteNow() {
        document.write(library.time().today() + "|" + library.time().wallMillis());
    }

    public Optional<Day> day() {
        return made().map(Made::day);
    }

    /** Whether there is enough to lose that no backup holds. */
    public boolean isDue() {
        Optional<Made> last = made();
        int played = 0;
        for (String name : library.recents.all()) {
            Save save = library.store.latest(name);
            played += save != null && (last.isEmpty() || save.written() > last.get().wallMillis) ? 1 : 0;
        }
        return played >= (last.isEmpty() ? BOARDS_WORTH_A_BACKUP : BOARDS_WORTH_ANOTHER);
    }

    private Optional<Made> made() {
        return document.read()
                .flatMap(text -> MalformedException.orEmpty(() -> {
                    Fields fields = new Fields(text, '|');
                    return new Made(fields.parsed(Day::parse), fields.millis());
                }));
    }
}
