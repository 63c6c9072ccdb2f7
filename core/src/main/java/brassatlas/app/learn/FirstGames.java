package brassatlas.app.learn;

import brassatlas.puzzle.Game;
import brassatlas.store.Document;
import brassatlas.store.Library;

/** Which games' guided boards have been finished or skipped. */
public final class FirstGames {
    private FirstGames() {}

    public static boolean isDue(Library library, Game game) {
        return document(library, game).read().isEmpty();
    }

    static void markDone(Library library, Game game) {
        document(library, game).write("done");
    }

    private static Document document(Library library, Game game) {
        return library.document("first-" + game.id(), 1);
    }
}
