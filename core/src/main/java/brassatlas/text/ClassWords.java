package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

/** Planning a set for a class, and what the teacher does with it. */
public final class ClassWords {
    public static final String KIND = "Kind of puzzle";
    public static final String ANOTHER_KIND = "Mix in another kind";
    public static final String ANOTHER_GROUP = "Add a group";
    public static final String GROUP_NAME = "Name of the group";
    public static final String REMOVE = "Remove";
    public static final String DONE = "Done";
    public static final String SHEETS = "Different sheets";
    public static final String SHEETS_NOTE = "Equally hard, so each pupil can have their own";
    public static final String WEEKS = "Weeks";
    public static final String WEEKS_NOTE = "New puzzles for each";
    public static final String RISE_ON_PAGE = "Rise from easy to hard on each page";
    public static final String PAST_SETS = "Past sets";
    public static final String SHOW_ALL = "Show all";
    public static final String DELETE_TITLE = "Delete this set?";
    public static final String DELETE_QUESTION = "It leaves this list. Its links and printed codes go on working.";
    public static final String PASTE = "Paste puzzles";
    public static final String PASTE_NOTE = "Codes, links or game IDs, one on each line.";

    public static final String PUPIL_LINK = "Pupil link";
    public static final String PRESENT = "Present";
    public static final String KEY = "Download answer key";
    public static final String WRITING_KEY = "Writing the answer key…";
    public static final String PART = "Pages to print";
    public static final String PARTS_NOTE = "A set this long prints in parts. Choose each in turn.";
    public static final String TEACHER_LINK = "Share with a colleague";
    public static final String MORE = "More about the pages";
    public static final String CROWDED = "Boards this large print with very small labels. Try 1 or 2 to a page.";
    public static final String BLANKS = "Pupils fill in";
    public static final String BLANKS_EXAMPLE = "Name, Date";
    public static final String OWN_WORDS = "Your own words, after the rules";
    public static final String LEVELS = "Show each level as";
    public static final String LEVEL_NAME = "Its name";
    public static final String LEVEL_SHAPE = "A shape";
    public static final String LEVEL_NONE = "Nothing";
    public static final String QR_ON_SHEETS = "A QR code on each sheet";
    public static final String QR_CODE = "QR code of the pupil link";
    public static final String SCAN = "Scan to play";
    public static final String HINTS = "Pupils may use hints";
    public static final String GROUP = "Group";
    public static final String WEEK = "Week";
    public static final String ALL_WEEKS = "All weeks";
    public static final String FINE_CODE =
            "A pasted set makes a fine code, so pupils will need to come close. Or send them the link.";
    public static final String NO_CODE =
            "This set is too long for one QR code. Send the link, or print a code on each sheet.";

    public static final String EARLIER_PUZZLE = "Previous puzzle";
    public static final String LATER_PUZZLE = "Next puzzle";
    public static final String NO_STEP = "None of our techniques finds the next digit here.";
    public static final String BOARD = "The puzzle. The words beside it tell each step.";

    public static final String YOUR_PUZZLES = "Your puzzles";
    public static final String WHICH_SHEET = "Which sheet is yours?";
    public static final String OTHER_SHEET = "Choose another sheet";
    public static final String BEGUN = "begun";
    public static final String ALL_DONE = "All finished. Well done!";
    public static final String NEXT = "Next";
    public static final String CARRY_ON = "Continue";

    private ClassWords() {}

    public static String deleteSet(String title) {
        return translated("Delete {title}", title);
    }

    public static String morePages(int count) {
        return counted(count, "Show the other page", "Show the other {count} pages");
    }

    public static String puzzleOf(int number, int count) {
        return translated("Puzzle {number} of {count}", number, count);
    }

    public static String solved(int number) {
        return translated("Puzzle {number} is solved", number);
    }

    public static String finished(int finished, int count) {
        return translated("{finished} of {count} finished", finished, count);
    }
}
