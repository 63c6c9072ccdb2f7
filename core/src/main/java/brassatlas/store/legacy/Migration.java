package brassatlas.store.legacy;

import brassatlas.game.Time;
import brassatlas.store.Library;
import brassatlas.store.Storage;

/**
 * Runs at each start, since a tab of an earlier release may have stored more in the meantime. Each step is cheap where
 * it finds nothing, safe to repeat, and removes the old form only once the new one is stored.
 */
public final class Migration {
    private Migration() {}

    /** The library of a page that is starting. Where more {@link #isDue}, that is to be done before any screen reads it. */
    public static Library open(Storage storage, Time time) {
        return new Library(OldKeys.moved(storage), time);
    }

    /** It seldom is, so the code of {@link #complete} can be left out of the first download. */
    public static boolean isDue(Library library) {
        return library.needsRecovery()
                || !OldCrossings.document(library).read().orElse("").isEmpty();
    }

    /** Also for the end of an import, since a backup brings its documents as they were stored. */
    public static void complete(Library library) {
        library.recover();
        OldCrossings.moveIntoBoards(library);
    }
}
