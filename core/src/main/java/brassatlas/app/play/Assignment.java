package brassatlas.app.play;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import java.util.Optional;

/**
 * A board that is one of a teacher's set.
 *
 * @param number from 1
 * @param set the pupil link, which leads on to the other puzzles
 */
public record Assignment(int number, int count, boolean hints, Signs signs, String set) {
    /** Follows the pupil link in the address of the set's overview. */
    public static final String ALL = "all";

    /** What follows the code in an address: empty for any other board. */
    public static Optional<Assignment> of(Route route) {
        try {
            Fields parts = new Fields(route.detail(), '/');
            parts.text();
            Fields fields = new Fields(parts.text(), '.');
            return Optional.of(new Assignment(
                            fields.number(),
                            fields.number(),
                            fields.flag(),
                            new Signs(
                                    Signs.TIMES.get(fields.below(Signs.TIMES.size())),
                                    Signs.DIVIDE.get(fields.below(Signs.DIVIDE.size()))),
                            parts.rest()))
                    .filter(any -> route.place() == Place.PLAY);
        } catch (MalformedException e) {
            return Optional.empty();
        }
    }

    public Route route(Puzzle puzzle) {
        return Place.PLAY.route(PuzzleCode.write(puzzle) + "/" + number + "." + count + (hints ? ".1." : ".0.")
                + Signs.TIMES.indexOf(signs.times()) + "." + Signs.DIVIDE.indexOf(signs.divide()) + "/" + set);
    }

    /** After the last puzzle comes the overview. */
    public void goOn(Host host) {
        if (number < count) {
            host.redirect(Place.SET.route(set + "/" + (number + 1)));
        } else {
            host.up(overview());
        }
    }

    public Route overview() {
        return Place.SET.route(set + "/" + ALL);
    }
}
