package brassatlas.screen.play;

import brassatlas.notation.PuzzleCode;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Puzzle;
import brassatlas.records.Fields;
import brassatlas.save.Document;
import brassatlas.save.Library;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The list of a clue's combinations while it is open, and which of them the player has crossed out. */
public final class CombinationSheet {
    private final Puzzle puzzle;
    private final Document stored;
    private final Map<Integer, List<String>> lists = new HashMap<>();
    private final List<String> crossedOut;
    private boolean open;

    /** Crossings are kept for the last puzzle that had any: its code, then a word for each. */
    CombinationSheet(Puzzle puzzle, Library library) {
        this.puzzle = puzzle;
        this.stored = library.document("crossed-out", 1);
        List<String> words = Fields.split(stored.read().orElse(""), ' ');
        String code = PuzzleCode.write(puzzle);
        this.crossedOut = new ArrayList<>(words.indexOf(code) == 0 ? words : List.of(code));
    }

    /** Each as its digits run together; empty where there are too many to list. */
    public List<String> of(Clue clue) {
        return lists.computeIfAbsent(puzzle.clues().indexOf(clue), number -> CombinationList.of(puzzle, clue));
    }

    public boolean isCrossedOut(Clue clue, String combination) {
        return crossedOut.contains(word(clue, combination));
    }

    public void toggle(Clue clue, String combination) {
        if (!crossedOut.remove(word(clue, combination))) {
            crossedOut.add(word(clue, combination));
        }
        stored.write(String.join(" ", crossedOut));
    }

    /** Returns whether it was open. */
    public boolean close() {
        boolean wasOpen = open;
        open = false;
        return wasOpen;
    }

    boolean isOpen() {
        return open;
    }

    void open() {
        open = true;
    }

    private String word(Clue clue, String combination) {
        return puzzle.clues().indexOf(clue) + ":" + combination;
    }
}
