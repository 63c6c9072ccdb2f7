package brassatlas.text;

import brassatlas.puzzle.Lists;
import java.util.List;

/** A short heading and the sentences under it. */
public record Passage(String title, String text) {
    /** A constant, which is in English, in the current language. */
    public static Passage translated(Passage english) {
        return new Passage(Message.translated(english.title), Message.translated(english.text));
    }

    public static List<Passage> translated(List<Passage> english) {
        return Lists.map(english, Passage::translated);
    }
}
