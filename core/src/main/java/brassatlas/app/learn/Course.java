package brassatlas.app.learn;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.store.Document;
import brassatlas.store.Fields;
import brassatlas.store.Library;
import brassatlas.store.MalformedException;
import brassatlas.store.SaveStatus;
import java.util.ArrayList;
import java.util.List;

/**
 * The player's way through the course. It is stored as words: {@code <technique>/<game>=<drills solved>}, and
 * {@code seals} while that track is chosen. It is read afresh each time, so that two tabs never undo each other.
 */
public final class Course {
    /** A technique counts as learnt after this many drills solved at the first try. */
    public static final int DRILLS_TO_LEARN = 3;

    private static final int VERSION = 1;
    private static final String SEALS = "seals";
    private static final int MAX_COUNT = 99_999;

    private final Document document;

    public Course(Library library) {
        document = library.document("course", VERSION);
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

    /** A track's topics, from the easiest. */
    public static List<Topic> topics(Game track) {
        List<Topic> topics = new ArrayList<>();
        for (Technique technique : Technique.values()) {
            topics.add(new Topic(technique, track));
        }
        return topics;
    }

    /** A track's topics that are not learnt yet. */
    public List<Topic> ahead(Game track) {
        List<Topic> ahead = topics(track);
        ahead.removeIf(this::isLearnt);
        return ahead;
    }

    /** How many of the topic's drills were solved at the first try. */
    public int solved(Topic topic) {
        String key = keyOf(topic);
        for (String word : words()) {
            if (word.startsWith(key)) {
                try {
                    return new Fields(word.substring(key.length()), ' ').below(MAX_COUNT + 1);
                } catch (MalformedException e) {
                    return 0;
                }
            }
        }
        return 0;
    }

    public boolean isLearnt(Topic topic) {
        return solved(topic) >= DRILLS_TO_LEARN;
    }

    SaveStatus countSolved(Topic topic) {
        String key = keyOf(topic);
        List<String> words = words();
        words.removeIf(word -> word.startsWith(key));
        words.add(key + Math.min(solved(topic) + 1, MAX_COUNT));
        return document.write(String.join(" ", words));
    }

    private static String keyOf(Topic topic) {
        return topic.technique().id() + "/" + topic.game().id() + "=";
    }

    private List<String> words() {
        return Fields.split(document.read().orElse(""), ' ');
    }
}
