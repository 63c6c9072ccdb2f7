package brassatlas.app;

import brassatlas.puzzle.Game;
import brassatlas.store.Document;
import brassatlas.store.Fields;
import brassatlas.store.Library;
import brassatlas.store.SaveStatus;
import java.util.List;

/**
 * The lessons and drills that the player has done. It is stored as words: {@code <stop>/<game>/lesson=1},
 * {@code <stop>/<game>=<drills solved>}, {@code <stop>/<game>/next=<a drill's number>}, and {@code seals} while that
 * track is chosen. It is read afresh each time, so that two tabs never undo each other.
 */
public final class Course {
    /** Cages are taught on Calcudoku, and seals on Mathrax. */
    public static final List<Game> TRACKS = List.of(Game.CALCUDOKU, Game.MATHRAX);

    /** A stop counts as learnt after this many drills solved at the first try. */
    public static final int DRILLS_TO_LEARN = 3;

    private static final int VERSION = 1;
    private static final String SEALS = "seals";
    private static final int MAX_COUNT = 99_999;

    private final Library library;
    private final Document document;

    public Course(Library library) {
        this.library = library;
        document = library.document("course", VERSION);
    }

    public boolean isBegun() {
        return !document.read().orElse("").isEmpty();
    }

    public Game track() {
        return words().contains(SEALS) ? Game.MATHRAX : Game.CALCUDOKU;
    }

    public void choose(Game track) {
        List<String> words = words();
        words.remove(SEALS);
        if (track == Game.MATHRAX) {
            words.add(SEALS);
        }
        document.write(String.join(" ", words));
    }

    /** Earlier versions kept no note of lessons, but counted drills, and noted a guided board that taught the first two stops. */
    public boolean hasHadLesson(Stop stop) {
        boolean guided = Stop.path(stop.game()).indexOf(stop) < 2
                && library.document("first-" + stop.game().id(), 1).read().isPresent();
        return guided || solved(stop) > 0 || count(lessonKey(stop)) > 0;
    }

    /** The lesson's game becomes the chosen track. */
    public SaveStatus noteLesson(Stop stop) {
        if (stop.game() != Game.SEALED) {
            choose(stop.game());
        }
        return set(lessonKey(stop), 1);
    }

    /** How many of the stop's drills were solved at the first try. */
    public int solved(Stop stop) {
        return count(drillsKey(stop));
    }

    public boolean isLearnt(Stop stop) {
        return solved(stop) >= DRILLS_TO_LEARN;
    }

    public SaveStatus countSolved(Stop stop) {
        return set(drillsKey(stop), Math.min(solved(stop) + 1, MAX_COUNT));
    }

    /** The number of the drill with which the next visit begins. */
    public int nextDrill(Stop stop) {
        return Math.max(solved(stop), count(nextKey(stop)));
    }

    /** The player has tried this drill, asked about it or skipped it. */
    public void noteDrill(Stop stop, int number) {
        set(nextKey(stop), Math.min(number + 1, MAX_COUNT));
    }

    private int count(String key) {
        for (String word : words()) {
            if (word.startsWith(key)) {
                return Math.min(MAX_COUNT, Fields.numberIn(word.substring(key.length()), ' '));
            }
        }
        return 0;
    }

    private SaveStatus set(String key, int count) {
        List<String> words = words();
        words.removeIf(word -> word.startsWith(key));
        words.add(key + count);
        return document.write(String.join(" ", words));
    }

    private static String drillsKey(Stop stop) {
        return stop.id() + "/" + stop.game().id() + "=";
    }

    private static String nextKey(Stop stop) {
        return stop.id() + "/" + stop.game().id() + "/next=";
    }

    /** Both tracks open with the same lesson. */
    private static String lessonKey(Stop stop) {
        return stop.id()
                + (Stop.path(stop.game()).indexOf(stop) == 0
                        ? ""
                        : "/" + stop.game().id()) + "/lesson=";
    }

    private List<String> words() {
        return Fields.split(document.read().orElse(""), ' ');
    }
}
