package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** The ratings of the latest boards that took trials to rate, which can take seconds. No backup holds them. */
public final class Ratings {
    static final String DOCUMENT = "ratings";

    private static final int KEPT = 30;

    private final Document document;

    public Ratings(Library library) {
        document = library.document(DOCUMENT, 1);
    }

    /** The words that were kept for a puzzle; none where it has no rating here. */
    public List<String> of(Puzzle puzzle) {
        String code = PuzzleCode.write(puzzle);
        for (String line : lines()) {
            List<String> fields = Fields.split(line, ' ');
            if (fields.get(0).equals(code)) {
                return fields.subList(1, fields.size());
            }
        }
        return List.of();
    }

    /** Takes the ids of a level and of its techniques. */
    public void keep(Puzzle puzzle, List<String> words) {
        List<String> lines = new ArrayList<>(lines());
        lines.add(0, PuzzleCode.write(puzzle) + " " + String.join(" ", words));
        document.write(String.join("\n", lines.subList(0, Math.min(lines.size(), KEPT))));
    }

    private List<String> lines() {
        return document.read().map(text -> Fields.split(text, '\n')).orElse(List.of());
    }
}
