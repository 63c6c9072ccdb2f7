package brassatlas.app.logbook;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;

/** Finds our own links, which the page can follow without the puzzle reader. */
final class OwnLink {
    private static final List<Place> PLACES = List.of(Place.MATHRAX, Place.DAILY, Place.WORKSHEETS, Place.SET);

    private OwnLink() {}

    /** The first link to a chart, a daily or a set, also where it was passed on inside another link. */
    static Optional<Route> in(String encoded) {
        String text = encoded.replace("%23", "#").replace("%2F", "/").replace("%2f", "/");
        for (int start = text.indexOf("#/"); start >= 0; start = text.indexOf("#/", start + 1)) {
            int end = start + 2;
            while (end < text.length() && isPartOfRoute(text.charAt(end))) {
                end++;
            }
            while (text.charAt(end - 1) == '.') {
                end--;
            }
            Route route = Route.parse(text.substring(start, end));
            if (PLACES.contains(route.place())
                    && (route.place() == Place.MATHRAX || !route.detail().isEmpty())) {
                return Optional.of(route);
            }
        }
        return Optional.empty();
    }

    static boolean isSet(Route link) {
        return link.place() == Place.WORKSHEETS || link.place() == Place.SET;
    }

    /** Where the whole text is one code, or one link that ends in a code. */
    static Optional<Puzzle> puzzle(String text) {
        String word = text.trim();
        int route = word.indexOf("#/");
        boolean isLink = route >= 0 && word.indexOf(' ') < 0 && word.indexOf('\n') < 0;
        return PuzzleCode.parse(isLink ? Route.parse(word.substring(route)).detail() : word);
    }

    private static boolean isPartOfRoute(char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || "/.-_".indexOf(c) >= 0;
    }
}
