package brassatlas.app.play;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import brassatlas.store.Summary;
import brassatlas.text.ClassWords;
import brassatlas.text.WorksheetWords;
import java.util.Optional;

/**
 * A board's place in a teacher's set. An address brings it to the board, whose save then keeps it.
 *
 * @param place on the pupil's sheet, from 1
 * @param count the puzzles on that sheet
 * @param before how many puzzles of the set come before that sheet
 * @param set the pupil link, which leads on to the other puzzles
 */
public record Assignment(int place, int count, boolean hints, Signs signs, int before, String set) {
    /** Follows the pupil link in the address of the set's overview. */
    public static final String ALL = "all";
    /** Follows the pupil link, before a place, to ask for the next puzzle that is not finished. */
    public static final String AFTER = "after-";

    /** What follows the code in an address: empty for any other board. */
    public static Optional<Assignment> of(Route route) {
        return route.place() == Place.PLAY
                ? parse(route.detail().substring(route.detail().indexOf('/') + 1))
                : Optional.empty();
    }

    /** Empty for a board of no set. */
    public static Optional<Assignment> of(Summary board) {
        return board.set().flatMap(Assignment::parse);
    }

    /** Reads {@link #text}. Older addresses lack {@code before}. */
    public static Optional<Assignment> parse(String text) {
        try {
            Fields parts = new Fields(text, '/');
            Fields fields = new Fields(parts.text(), '.');
            return Optional.of(new Assignment(
                    fields.number(),
                    fields.number(),
                    fields.flag(),
                    new Signs(
                            Signs.TIMES.get(fields.below(Signs.TIMES.size())),
                            Signs.DIVIDE.get(fields.below(Signs.DIVIDE.size()))),
                    fields.hasMore() ? fields.number() : 0,
                    parts.rest()));
        } catch (MalformedException e) {
            return Optional.empty();
        }
    }

    public String text() {
        return place + "." + count + (hints ? ".1." : ".0.") + Signs.TIMES.indexOf(signs.times()) + "."
                + Signs.DIVIDE.indexOf(signs.divide()) + "." + before + "/" + set;
    }

    /** As on paper and in the key. */
    public int number() {
        return before + place;
    }

    public String title() {
        return before == 0 ? ClassWords.puzzleOf(place, count) : WorksheetWords.puzzle(number());
    }

    public Route route(Puzzle puzzle) {
        return Place.PLAY.route(PuzzleCode.write(puzzle) + "/" + text());
    }

    /** To the next unfinished puzzle, or to the overview where none is left. */
    public void goOn(Host host) {
        host.redirect(Place.SET.route(set + "/" + AFTER + place));
    }

    public Route overview() {
        return Place.SET.route(set + "/" + ALL);
    }
}
