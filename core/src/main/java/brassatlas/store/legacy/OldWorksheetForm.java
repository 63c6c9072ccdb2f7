package brassatlas.store.legacy;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.store.Fields;
import brassatlas.store.Library;
import brassatlas.store.MalformedException;
import java.util.Optional;

/**
 * The last choices in the first release's worksheet form, which kept no past sets.
 *
 * @param style the five fields that a teacher's link starts with
 * @param firstKind the first puzzle's kind, as the choices for a new board are stored
 */
public record OldWorksheetForm(String style, Game game, Level lastLevel, int count, String firstKind) {
    public static Optional<OldWorksheetForm> in(Library library) {
        String text = library.document("worksheets", 1).read().orElse("");
        int order = text.lastIndexOf('.') + 1;
        Fields words = new Fields(text.substring(order), ' ');
        return MalformedException.orEmpty(() -> new OldWorksheetForm(
                text.substring(0, order),
                words.parsed(Game::withId),
                words.parsed(Level::withId),
                words.number(),
                words.rest()));
    }
}
