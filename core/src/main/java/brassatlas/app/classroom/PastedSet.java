package brassatlas.app.classroom;

import brassatlas.app.PasteBox;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.WorksheetWords;
import java.util.List;
import java.util.function.Consumer;

/** Turns pasted puzzles into a set. */
public final class PastedSet {
    private final PasteBox box;

    public PastedSet(Services services) {
        box = new PasteBox(services, puzzles -> follow(puzzles, box(), services.host()::go), () -> {});
    }

    /** Gives the set's route, or else tells the box why there is no set. */
    public static void follow(List<Puzzle> puzzles, PasteBox box, Consumer<Route> onSet) {
        if (puzzles.size() > SetOrder.MOST_PUZZLES) {
            box.refuse(() -> WorksheetWords.tooMany(puzzles.size(), SetOrder.MOST_PUZZLES));
        } else {
            onSet.accept(new SetLink(PageStyle.DEFAULT, new SetContents.Listed(puzzles)).route());
        }
    }

    public PasteBox box() {
        return box;
    }
}
