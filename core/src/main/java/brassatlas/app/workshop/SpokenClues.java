package brassatlas.app.workshop;

import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Shapes;
import brassatlas.text.DraftWords;
import brassatlas.text.Language;
import brassatlas.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each cell tells a screen reader of its clues. It is kept, since the board is drawn at every move of a finger. */
final class SpokenClues {
    private final List<String> byCell = new ArrayList<>();
    private @Nullable Draft described;
    private Language language = Language.ENGLISH;

    List<String> of(Draft draft) {
        if (!draft.equals(described) || !language.equals(Message.translation().language())) {
            language = Message.translation().language();
            described = draft;
            byCell.clear();
            for (int cell : Shapes.allCells(draft.size())) {
                byCell.add(DraftWords.cellClues(draft, cell));
            }
        }
        return byCell;
    }
}
