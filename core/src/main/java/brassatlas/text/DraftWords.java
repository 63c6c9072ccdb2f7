package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;

/** What the workshop says about a draft's own cages, seals and givens. */
public final class DraftWords {
    /** Longer lists are counted instead; the board marks them all. */
    private static final int MOST_NAMED = 4;

    private static final String IN_NO_CAGE = "In no cage.";
    private static final String LEAVES_ONE = "That leaves one answer.";
    private static final String LEAVES_SEVERAL = "Then it has answers again.";

    private DraftWords() {}

    /** The game is known once there is a cage or a seal. */
    public static String kind(Draft draft) {
        boolean known = draft.hasCages() || !draft.seals().isEmpty();
        return (known ? Message.of("{size} {game}") : Message.of("{size} draft"))
                .with("size", PuzzleWords.size(draft.size()))
                .with("game", PuzzleWords.game(draft.game()))
                .text();
    }

    public static String boardName(Draft draft) {
        return translated("Draft board, {size} by {size}", draft.size());
    }

    /** For a screen reader, after the cell's place and contents. */
    public static String cellClues(Draft draft, int cell) {
        List<Clue> clues = Lists.where(draft.clues(), clue -> clue.cells().contains(cell));
        List<Integer> mates = Lists.where(draft.shapeAt(cell), mate -> mate != cell);
        String labelled = BoardWords.cellClues(draft.size(), clues, cell);
        if (!draft.hasCages()
                || draft.cageAt(cell).isPresent()
                || draft.givens().digit(cell) != 0) {
            return labelled;
        }
        String open = mates.isEmpty()
                ? translated(IN_NO_CAGE)
                : translated("Cage without a label, with {cells}.", BoardWords.places(draft.size(), mates));
        return " " + open + labelled;
    }

    public static String corner(int size, int northWest) {
        return " "
                + at(Message.of("Editing the corner south-east of {cell}."), size, northWest)
                        .text();
    }

    public static String outline(int cells) {
        return cells == 1 ? translated(IN_NO_CAGE) : counted(cells, "Cage of {count} cell.", "Cage of {count} cells.");
    }

    public static String placed(Clue clue) {
        return (clue instanceof Seal ? Message.of("Seal {label}.") : Message.of("Cage {label}."))
                .with("label", BoardWords.spoken(clue))
                .text();
    }

    public static String given(Draft draft, int cell) {
        return at(Message.of("Given {digit} at {cell}."), draft.size(), cell)
                .with("digit", value(draft, cell))
                .text();
    }

    /** Empty for a complete draft. */
    public static String toDo(Draft draft) {
        int outlines = draft.outlines().size();
        int free = draft.hasCages() ? draft.freeCells().size() : 0;
        List<String> parts = new ArrayList<>();
        addUnlessNone(parts, outlines, Message.plural(outlines, "{count} cage to label", "{count} cages to label"));
        addUnlessNone(parts, free, Message.plural(free, "{count} cell in no cage", "{count} cells in no cage"));
        return parts.isEmpty() ? "" : translated("{tasks}.", Message.allOf(parts));
    }

    public static String differences(int cells) {
        return counted(
                cells, "Two of them differ in the marked cell.", "Two of them differ in the {count} marked cells.");
    }

    public static String contradiction(Draft culprits) {
        List<String> names = new ArrayList<>();
        for (Clue clue : culprits.clues()) {
            Message name = clue instanceof Seal ? Message.of("the seal {label}") : Message.of("the cage {label}");
            names.add(name.with("label", PuzzleWords.label(clue)).text());
        }
        for (int cell : culprits.givenCells()) {
            names.add(translated("the given {digit}", value(culprits, cell)));
        }
        Message message = names.size() > MOST_NAMED
                ? Message.plural(
                        names.size(),
                        "The marked clue cannot hold. Check it for a slip.",
                        "The {count} marked clues cannot all hold. Check them for a slip.")
                : switch (names.size()) {
                    case 1 -> Message.of("{clues} cannot be met in a grid of {size}.");
                    case 2 -> Message.of("{clues} cannot both hold.");
                    default -> Message.of("{clues} cannot all hold.");
                };
        return PuzzleWords.capitalized(message.with("clues", Message.allOf(names))
                .with("size", PuzzleWords.size(culprits.size()))
                .text());
    }

    /** What a suggestion would do. */
    public static String change(Draft before, Draft after, boolean unique) {
        return String.join(
                " ",
                change(after.minus(before), before.minus(after)).text(),
                unique ? translated(LEAVES_ONE) : translated(LEAVES_SEVERAL));
    }

    /** A fix in a few characters, such as "6+ → 5+". */
    public static String fix(Draft before, Draft after) {
        Draft added = after.minus(before);
        return (count(added) == 0 ? Message.of("No {old}") : Message.of("{old} → {new}"))
                .with("old", label(before.minus(after)))
                .with("new", label(added))
                .text();
    }

    private static Message change(Draft added, Draft removed) {
        if (count(added) > 1) {
            return severalChanges(added, count(removed));
        }
        Draft part = count(added) == 0 ? removed : added;
        boolean isNew = count(removed) == 0;
        Message message;
        if (count(added) == 0) {
            message = Message.of("Remove the seal {old} south-east of {cell}.");
        } else if (!added.seals().isEmpty()) {
            message = isNew
                    ? Message.of("Add the seal {new} south-east of {cell}.")
                    : Message.of("Change the seal {old} south-east of {cell} to {new}.");
        } else if (!added.cages().isEmpty()) {
            message = isNew
                    ? Message.of("Add the cage {new} at {cell}.")
                    : Message.of("Change the cage {old} at {cell} to {new}.");
        } else {
            message = removed.givenCells().isEmpty()
                    ? Message.of("Give the {new} at {cell}.")
                    : Message.of("Change the given {old} to {new} at {cell}.");
        }
        int cell = part.clues().isEmpty()
                ? part.givenCells().get(0)
                : part.clues().get(0).firstCell();
        return at(message, part.size(), cell).with("old", label(removed)).with("new", label(added));
    }

    private static Message severalChanges(Draft added, int lost) {
        int cages = added.cages().size();
        int seals = added.seals().size();
        int givens = added.givenCells().size();
        List<String> parts = new ArrayList<>();
        addUnlessNone(parts, cages, Message.plural(cages, "{count} cage", "{count} cages"));
        addUnlessNone(parts, seals, Message.plural(seals, "{count} seal", "{count} seals"));
        addUnlessNone(parts, givens, Message.plural(givens, "{count} given", "{count} givens"));
        Message message = lost == 0
                ? Message.of("Add {clues}.")
                : Message.plural(
                        lost, "Add {clues} in place of {count} clue.", "Add {clues} in place of {count} clues.");
        return message.with("clues", Message.allOf(parts));
    }

    private static int count(Draft part) {
        return part.clues().size() + part.givenCells().size();
    }

    /** Of its first clue or given; empty where it has neither. */
    private static String label(Draft part) {
        if (count(part) == 0) {
            return "";
        }
        return part.clues().isEmpty()
                ? value(part, part.givenCells().get(0))
                : PuzzleWords.label(part.clues().get(0));
    }

    private static String value(Draft draft, int cell) {
        return draft.values().text(draft.givens().digit(cell));
    }

    private static Message at(Message message, int size, int cell) {
        return message.with("cell", PuzzleWords.cell(size, cell));
    }

    private static void addUnlessNone(List<String> parts, int count, Message part) {
        if (count > 0) {
            parts.add(part.text());
        }
    }
}
