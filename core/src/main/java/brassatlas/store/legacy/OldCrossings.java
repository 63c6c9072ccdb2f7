package brassatlas.store.legacy;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Crossing;
import brassatlas.game.History;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Document;
import brassatlas.store.Fields;
import brassatlas.store.Inventory;
import brassatlas.store.Journal;
import brassatlas.store.Library;
import brassatlas.store.MalformedException;
import brassatlas.store.Save;
import brassatlas.store.SaveSlot;
import brassatlas.store.SaveStatus;
import java.util.ArrayList;
import java.util.List;

/** The first release kept crossings in one document, for the last puzzle that had any: its code, then {@code clue:digits}. */
final class OldCrossings {
    private OldCrossings() {}

    static Document document(Library library) {
        return library.document("crossed-out", 1);
    }

    /** The document goes once every unfinished board of that puzzle has stored them. */
    static void moveIntoBoards(Library library) {
        Document document = document(library);
        List<String> words = Fields.split(document.read().orElse(""), ' ');
        if (words.isEmpty()) {
            return;
        }
        boolean stored = true;
        for (Save listed : new Inventory(library).saves()) {
            Puzzle puzzle = listed.code().equals(words.get(0))
                    ? PuzzleCode.parse(listed.code()).orElse(null)
                    : null;
            if (puzzle != null) {
                stored &= cross(library.slot(listed.origin(), puzzle), puzzle, words.subList(1, words.size()));
            }
        }
        if (stored) {
            document.delete();
        }
    }

    private static boolean cross(SaveSlot slot, Puzzle puzzle, List<String> words) {
        Save save = slot.load();
        if (save == null || save.attempt().isSolved()) {
            return true;
        }
        Journal journal = save.journal();
        History history = journal.replay(puzzle);
        for (String word : words) {
            Crossing crossing = MalformedException.orEmpty(() -> parse(word)).orElse(null);
            if (crossing != null && !history.board().isCrossedOut(crossing) && history.apply(crossing) != null) {
                journal = journal.with(0, crossing);
            }
        }
        return slot.amend(save.with(journal)) == SaveStatus.SAVED;
    }

    private static Crossing parse(String word) {
        Fields fields = new Fields(word, ':');
        int clue = fields.number();
        List<Integer> symbols = new ArrayList<>();
        for (char digit : fields.text().toCharArray()) {
            MalformedException.unless(digit >= '1' && digit <= '9');
            symbols.add(digit - '0');
        }
        return new Crossing(clue, symbols);
    }
}
