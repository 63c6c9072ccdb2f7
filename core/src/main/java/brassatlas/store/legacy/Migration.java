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

    /** The library of a page that is starting. */
    public static Library open(Storage storage, Time time) {
        Library library = new Library(OldKeys.moved(storage), time);
        library.recover();
        afterImport(library);
        return library;
    }

    /** A backup brings its documents as they were stored. */
    public static void afterImport(Library library) {
        OldCrossings.moveIntoBoards(library);
    }
}
