package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import brassatlas.store.SaveStatus;
import java.util.List;

/** The workshop's controls, prompts, verdicts and guide. */
public final class WorkshopWords {
    public static final String TITLE = "Workshop";
    public static final String LAYERS = "What to place";
    public static final String CAGES = "Cages";
    public static final String SEALS = "Seals";
    public static final String GIVENS = "Givens";
    public static final String PAD = "Label pad";
    /** A key of the pad, with room for about six letters. */
    public static final String JOIN = "Join";

    public static final String NEXT = "Next";
    public static final String PANEL = "Answers";

    public static final String HOW_TO_PAINT = "Drag across cells to make a cage.";
    public static final String HOW_TO_PAINT_OR_GIVE = "Drag to make a cage, or type this cell’s given.";
    public static final String HOW_TO_LABEL = "Type this cage’s target, then its sign.";
    public static final String HOW_TO_SEAL = "Choose a corner, then type its seal.";
    public static final String HOW_TO_GIVE = "Choose a cell, then its digit.";
    public static final String NOW_THE_SIGN = "Type more digits, or finish with the sign.";

    public static final String MORE_OR_NEXT = "Type more digits, or press Next.";

    public static final String NEGATIVE_DIFFERENCE = "The target of − is never below zero.";

    public static final String JOIN_FIRST = "Choose the first cell of the cage.";

    public static final String JOINING = "Choose its other cells, then type its label.";

    public static final String TARGET_FIRST = "Type the target first, then its sign.";
    public static final String SHARE_EDGES = "The cells of a cage must join edge to edge.";
    public static final String ERASED = "Erased.";
    public static final String NOTHING_TO_ERASE = "Nothing to erase here.";
    public static final String UNDONE = "Undone.";
    public static final String REDONE = "Redone.";
    public static final String TAKEN = "Suggestion taken.";
    public static final String EARLIER_DRAFT = "Undo brings back your earlier draft.";
    public static final String NEWER_DRAFT =
            "Not being saved: the stored draft is from a newer version. Reload to update the game.";

    public static final String BLANK = "Copy a puzzle, or set your own";
    public static final String CHECKING = "Checking the puzzle…";
    public static final String NOT_CHECKED = "Not checked";
    public static final String NO_ANSWER = "No answer";
    public static final String SEVERAL_ANSWERS = "Several answers";
    public static final String ONE_ANSWER_ALREADY = "One answer already";
    public static final String UNDECIDED = "Could not decide";
    public static final String TOO_MUCH_WORK =
            "Counting its answers takes too much work. Smaller cages or more givens help.";
    public static final String LOOKING = "Looking…";
    public static final String SUGGESTION = "Suggestion";
    public static final String POSSIBLE_FIX = "Possible fix";

    public static final String POSSIBLE_FIXES = "Possible fixes";

    public static final String NO_FIX =
            "We found no single change that mends it, so there may be two slips. Start with the marked clues.";
    public static final String NO_CLUE = "We found nothing to suggest in time. Smaller cages or more givens help.";

    public static final String SUGGEST_CLUE = "Suggest a clue";
    public static final String SUGGEST_FIX = "Suggest a fix";
    public static final String FILL_IN = "Fill in the rest";
    public static final String DISMISS = "No thanks";
    public static final String TAKE = "Take it";
    public static final String PLAY = "Play";

    public static final String NEW = "New draft";
    public static final String SIZE = "Size";
    public static final String NEW_NOTE =
            "Choose the size of the empty grid. Undo brings back the draft that you have now.";
    public static final String PASTE = "Paste a puzzle";
    public static final String PASTE_FIELD = "Puzzle to start from";
    public static final String PASTE_NOTE =
            "A link or code, a Keen or Mathrax game ID, a lettered grid or two grids. It may have any number of answers.";
    public static final String OPEN = "Open";
    public static final String SHOW_ANSWER = "Show the answer";
    public static final String HIDE_ANSWER = "Hide the answer";
    public static final String NEEDS_ONE_ANSWER =
            "A draft can be shared and printed once it is complete and has one answer.";
    public static final String EXPORT = "Export";
    public static final String GRIDS = "Two grids";
    public static final String KEEN_ID = "Keen ID";
    public static final String COPY_GRIDS = "Copy the grids";
    public static final String COPY_KEEN_ID = "Copy the ID";
    public static final String DOWNLOAD = "Download";
    public static final String NOT_FOR_KEEN =
            "There is no Keen ID: Keen holds only Calcudoku, without seals, hidden operations or very long cages.";

    public static final String GUIDE = "How the workshop works";
    public static final List<String> GUIDE_POINTS = List.of(
            "Cages: drag across the cells of a cage; for a branch, go back over them. Or press Join and tap the cells. To change a cage, draw it again.",
            "Labels: type the target, then its sign, or ? to hide the operation. The cursor moves on in reading order, through cages and single cells, so you can draw them all first.",
            "Seals sit on corners, and givens in cells. Cages make a Calcudoku, seals a Mathrax, and both together Sealed cages.",
            "The panel counts the answers as you go. With none, it marks clues that contradict each other; with several, the cells where two of them differ.",
            "A suggestion finds a slip, adds a clue or fills in the rest. Nothing changes until you take it.",
            "Your draft is kept in this browser, with its Undo.");
    public static final List<Shortcut> KEYS = List.of(
            new Shortcut("Shift + arrows", "Join cells into a cage"),
            new Shortcut("+ - * / ? E O", "Finish a label"),
            new Shortcut("Enter, Backspace", "Next, Erase"),
            new Shortcut("C, S, G, J", "Cages, Seals, Givens, Join"),
            new Shortcut("Z, Y", "Undo, Redo"));

    /** A row of the table of keys. */
    public record Shortcut(String keys, String effect) {}

    private WorkshopWords() {}

    public static String oneAnswer(Puzzle puzzle, Level level) {
        return translated("One answer · {level}", DealWords.level(puzzle, level));
    }

    public static String ready(Level level) {
        return translated(
                level == Level.UNRATED
                        ? "Ready to play, but beyond our techniques, so hints may run out."
                        : "Ready to play, share or print.");
    }

    public static String givenRange(Values values, int size) {
        return values == Values.ONE
                ? translated("A given is a digit from 1 to {size}.", size)
                : translated("A given is {numbers}.", Message.oneOf(values.texts(Digits.upTo(size))));
    }

    public static String tooLong(int digits) {
        return translated("This target has {digits} digits at most.", digits);
    }

    /** {@code labelling} is whether a cage or a corner is selected. */
    public static String signRefused(Operation sign, boolean labelling) {
        if (!sign.hasTarget()) {
            return translated("E and O belong to seals.");
        }
        if (!labelling) {
            return translated("A single cell takes a digit and no sign.");
        }
        return translated("A seal always shows its operation.");
    }

    public static String signName(Operation sign) {
        return switch (sign) {
            case ADD -> translated("Plus");
            case SUBTRACT -> translated("Minus");
            case MULTIPLY -> Message.inContext("the sign ×", "Times").text();
            case DIVIDE -> translated("Divide");
            case HIDDEN -> translated("Hidden operation");
            case EVEN -> translated("Even");
            case ODD -> translated("Odd");
        };
    }

    /** Empty while all is well. */
    public static String notSaved(SaveStatus status) {
        return status == SaveStatus.NEWER ? translated(NEWER_DRAFT) : SaveWords.notSaved(status);
    }
}
