package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.proof.Verdict;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Signs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reading a puzzle from a photo or a screenshot. */
public final class ScanWords {
    public static final String TITLE = "Scan a puzzle";
    /** A small phone has room for about 30 letters. */
    public static final String SUBTITLE = "From paper or a screenshot";
    /** Advice for taking the photo: all of the grid must be in it. */
    public static final String INVITATION = "Get the whole grid in";

    public static final String WHAT_IT_READS = "Calcudoku or Mathrax, up to 9×9.";
    public static final String PENCIL_MARKS = "It reads the clues, and passes over your pencil marks.";
    public static final String PRIVATE = "The picture stays on this device.";
    public static final String TAKE_PHOTO = "Take a photo";
    public static final String CHOOSE = "Choose a picture";
    public static final String ANOTHER = "Another picture";
    public static final String DROP = "You can also paste or drop a picture here.";

    public static final String NOT_KEPT = "Pictures are never stored, so please choose yours again.";
    public static final String NO_PICTURE =
            "That is not a photo or a screenshot. Of a PDF or a web page, take a screenshot first.";
    public static final String NOT_DECODED = "This browser could not open that picture. A screenshot of it may work.";
    public static final String NOT_PASTED = "No picture could be pasted. Copy one first, or choose its file.";
    public static final String NOT_SHARED = "The picture did not arrive. Share it again, or choose it here.";

    public static final String OPENING = "Opening the picture…";
    public static final String FINDING = "Looking for a grid…";
    public static final String FLATTENING = "Following its lines…";
    public static final String READING = "Reading its clues…";

    public static final String NO_GRID = "No puzzle found";
    public static final String MARK = "Mark the corners";
    public static final String HOW_TO_MARK = "Drag the four rings on to the corners of the grid.";
    public static final String NONE_WITHIN =
            "Nothing could be read within these corners. Move them, or copy the puzzle by hand.";
    public static final String BLURRED = "Too blurred to read";
    public static final String BLURRED_ADVICE = "Move closer, find more light, and hold still.";
    public static final String OR_MARK = "Or drag the rings on to the grid’s corners.";
    public static final String READ_IT = "Read it";
    public static final String BY_HAND = "Copy it by hand";
    public static final List<String> CORNERS =
            List.of("Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner");
    public static final String ARROWS = "The arrow keys move it.";

    /** A small phone has room for about 22 letters. */
    public static final String IS_THIS_IT = "Is this your puzzle?";

    public static final String GRIDS = "Puzzles in the picture";
    public static final String SEVERAL = "The picture has more than one puzzle. Choose yours above.";
    public static final String ALL_CLEAR = "Every clue is clear";
    public static final String ALL_CHECKED = "All checked";
    public static final String COMPARE = "What was read is drawn in blue over your picture.";
    public static final String BEGUN = "Already begun? Add your digits, and hints start from there.";
    public static final String NOT_RIGHT = "Something was misread";
    public static final String HOW_TO_MEND =
            "The workshop shows your picture under the grid, and helps to find the slip.";
    /** Beside the likely readings of a clue: it is none of them. */
    public static final String OTHER = "Other";
    /** One reading of a place in the picture: it holds no clue. */
    public static final String NO_CLUE = "Empty";
    /** The thick line round a cage. */
    public static final String WALL = "Wall";

    public static final String NO_WALL = "No wall";
    public static final String TYPE_IT = "Type the clue as it is printed";
    public static final String PLAY = "Play it";
    public static final String ADD_DIGITS = "Add my digits";
    public static final String EDIT = "Edit clues";
    public static final String PICTURE = "Show the picture";

    public static final String HOW_TO_COPY = "Type your digits, row by row.";
    public static final String NO_BEST_TIME = "This board earns no best time.";
    public static final String SKIP_CELL = "Skip this cell";

    private ScanWords() {}

    public static String tooManyBytes(int megabytes) {
        return translated("That file is too large: the limit is {megabytes} MB.", megabytes);
    }

    public static String tooManyPixels(int megapixels) {
        return translated("That picture is too large: the limit is {megapixels} megapixels.", megapixels);
    }

    /** The verdict is absent until the engine has given one. */
    public static String summary(int size, @Nullable Verdict verdict) {
        String kind = PuzzleWords.size(size);
        if (verdict instanceof Verdict.Proved proved) {
            return kind + " · " + WorkshopWords.oneAnswer(proved.puzzle(), proved.level());
        }
        return verdict == null
                ? kind
                : kind + " · "
                        + translated(
                                switch ((Verdict.Unplayable) verdict) {
                                    case NO_ANSWER -> WorkshopWords.NO_ANSWER;
                                    case SEVERAL_ANSWERS -> WorkshopWords.SEVERAL_ANSWERS;
                                    case UNDECIDED -> WorkshopWords.UNDECIDED;
                                });
    }

    /** How many doubts are left. Each is about a label, a seal or a wall. */
    public static String toCheck(int count) {
        return counted(count, "{count} place to check", "{count} places to check");
    }

    /** Names a ring on the picture. */
    public static String check(int size, int cell) {
        return translated("Check {cell}", PuzzleWords.cell(size, cell));
    }

    /** A clue as it is typed, such as {@code 60*}, in the board's signs. */
    public static String clue(String typed, Signs signs) {
        if (typed.isEmpty()) {
            return translated(NO_CLUE);
        }
        Operation sign = Operation.typedAs(typed.charAt(typed.length() - 1));
        return sign == null ? typed : signs.applyTo(typed.substring(0, typed.length() - 1) + sign.printed());
    }
}
