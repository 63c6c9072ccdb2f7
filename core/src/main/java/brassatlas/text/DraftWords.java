package brassatlas.text;

import brassatlas.draft.Draft;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;

/** What the workshop says about a draft's own cages, seals and givens. */
public final class DraftWords {
    /** Longer lists are counted instead; the board marks them all. */
    private static final int MOST_NAMED = 4;

    private DraftWords() {}

    /** The game is known once there is a cage or a seal. */
    public static String kind(Draft draft) {
        boolean known = draft.hasCages() || !draft.seals().isEmpty();
        return PuzzleWords.size(draft.size()) + " " + (known ? PuzzleWords.game(draft.game()) : "draft");
    }

    public static String boardName(Draft draft) {
        return "Draft board, " + draft.size() + " by " + draft.size();
    }

    /** For a screen reader, after the cell's place and contents. */
    public static String cellClues(Draft draft, int cell) {
        List<Clue> clues = draft.clues();
        clues.removeIf(clue -> !clue.cells().contains(cell));
        List<String> mates = new ArrayList<>();
        for (int mate : draft.shapeAt(cell)) {
            if (mate != cell) {
                mates.add(PuzzleWords.cell(draft.size(), mate));
            }
        }
        String open = "";
        if (draft.hasCages() && draft.cageAt(cell).isEmpty() && draft.givens().digit(cell) == 0) {
            open = mates.isEmpty()
                    ? " In no cage."
                    : " Cage without a label, with " + String.join(" and ", mates) + ".";
        }
        return open + BoardWords.cellClues(draft.size(), clues, cell);
    }

    public static String corner(int size, int northWest) {
        return " Editing the corner south-east of " + PuzzleWords.cell(size, northWest) + ".";
    }

    public static String outline(int cells) {
        return cells == 1 ? "In no cage." : "Cage of " + cells + " cells.";
    }

    public static String placed(Clue clue) {
        return (clue instanceof Seal ? "Seal " : "Cage ") + BoardWords.spoken(clue) + ".";
    }

    public static String given(int size, int cell, int digit) {
        return "Given " + digit + " at " + PuzzleWords.cell(size, cell) + ".";
    }

    /** Empty for a complete draft. */
    public static String toDo(Draft draft) {
        List<String> parts = new ArrayList<>();
        addCount(parts, draft.outlines().size(), "cage", " to label");
        addCount(parts, draft.hasCages() ? draft.freeCells().size() : 0, "cell", " in no cage");
        return parts.isEmpty() ? "" : PuzzleWords.listed(parts, "and") + ".";
    }

    public static String differences(int cells) {
        return "Two of them differ in the " + cells + " marked cells.";
    }

    public static String contradiction(Draft culprits) {
        List<String> names = new ArrayList<>();
        for (Clue clue : culprits.clues()) {
            names.add(name(clue));
        }
        for (int cell : culprits.givenCells()) {
            names.add("the given " + culprits.givens().digit(cell));
        }
        if (names.size() > MOST_NAMED) {
            return "The " + names.size() + " marked clues cannot all hold. Check them for a slip.";
        }
        String verb = names.size() == 1
                ? " cannot be met in a " + PuzzleWords.size(culprits.size()) + " grid."
                : names.size() == 2 ? " cannot both hold." : " cannot all hold.";
        return PuzzleWords.capitalized(PuzzleWords.listed(names, "and")) + verb;
    }

    /** What a suggestion would do. */
    public static String change(Draft before, Draft after, boolean unique) {
        Draft added = after.minus(before);
        Draft removed = before.minus(after);
        int size = before.size();
        int gained = added.clues().size() + added.givenCells().size();
        int lost = removed.clues().size() + removed.givenCells().size();
        String change;
        if (gained == 0) {
            Clue gone = removed.clues().get(0);
            change = "Remove " + name(gone) + where(size, gone);
        } else if (gained == 1 && added.clues().isEmpty()) {
            int cell = added.givenCells().get(0);
            String old = lost == 0
                    ? "Give the "
                    : "Change the given " + before.givens().digit(cell) + " to ";
            change = old + after.givens().digit(cell) + " at " + PuzzleWords.cell(size, cell);
        } else if (gained == 1) {
            Clue clue = added.clues().get(0);
            change = lost == 0
                    ? "Add " + name(clue) + where(size, clue)
                    : "Change " + name(removed.clues().get(0)) + where(size, clue) + " to " + PuzzleWords.label(clue);
        } else {
            List<String> parts = new ArrayList<>();
            addCount(parts, added.cages().size(), "label", "");
            addCount(parts, added.seals().size(), "seal", "");
            addCount(parts, added.givenCells().size(), "given", "");
            String replaced = lost == 1 ? name(removed.clues().get(0)) : lost + " labels";
            change = "Add " + PuzzleWords.listed(parts, "and") + (lost == 0 ? "" : " in place of " + replaced);
        }
        return change + (unique ? ". That leaves one answer." : ". Then it has answers again.");
    }

    private static String name(Clue clue) {
        return (clue instanceof Seal ? "the seal " : "the cage ") + PuzzleWords.label(clue);
    }

    private static String where(int size, Clue clue) {
        return (clue instanceof Seal ? " south-east of " : " at ") + PuzzleWords.cell(size, clue.firstCell());
    }

    private static void addCount(List<String> parts, int count, String noun, String after) {
        if (count > 0) {
            parts.add(PuzzleWords.counted(count, noun) + after);
        }
    }
}
