package brassatlas.app.logbook;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.play.Assignment;
import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Packed;
import java.util.List;
import java.util.Optional;

/** Finds our own links in a text, which the page can follow without the puzzle reader. */
final class OwnLink {
    /** These lead nowhere, or hold a puzzle, which is read and proved as any other. */
    private static final List<Place> NOT_FOLLOWED =
            List.of(Place.HOME, Place.UNKNOWN, Place.OPEN, Place.PLAY, Place.WORKSHOP);

    /** What mail and chat programs put into a long word: breaks, indents, quoting marks and invisible hyphens. */
    private static final String WRAPPING = " \t\r\n>=\u00a0\u00ad\u200b\u200e\u200f\u2060";

    /** No link of ours is longer, so a huge text is not searched to its end for a check. */
    private static final int LONGEST = 400_000;

    private OwnLink() {}

    /** The first link that ends in a check which holds. The check says where it ends, however it was wrapped. */
    static Optional<Route> checked(String encoded) {
        String text = decoded(encoded);
        for (int start = text.indexOf('#'); start >= 0; start = text.indexOf('#', start + 1)) {
            Optional<Route> route = checkedAt(text, start).filter(OwnLink::isFollowed);
            if (route.isPresent()) {
                return route;
            }
        }
        return Optional.empty();
    }

    /** The first link, as far as the first space or punctuation. */
    static Optional<Route> in(String encoded) {
        String text = decoded(encoded);
        for (int start = text.indexOf("#/"); start >= 0; start = text.indexOf("#/", start + 1)) {
            int end = start + 2;
            while (end < text.length() && isPartOfRoute(text.charAt(end))) {
                end++;
            }
            while (text.charAt(end - 1) == '.') {
                end--;
            }
            Route route = Route.parse(text.substring(start, end));
            if (isFollowed(route)) {
                return Optional.of(route);
            }
        }
        return Optional.empty();
    }

    static boolean isSet(Route link) {
        return link.place() == Place.WORKSHEETS || link.place() == Place.SET || link.place() == Place.PLAY;
    }

    /** Where the whole text is one code, or one link that ends in a code. */
    static Optional<Puzzle> puzzle(String text) {
        String word = text.trim();
        int route = word.indexOf("#/");
        boolean isLink = route >= 0 && word.indexOf(' ') < 0 && word.indexOf('\n') < 0;
        return PuzzleCode.parse(isLink ? Route.parse(word.substring(route)).detail() : word);
    }

    /** A link may have been passed on inside another link. */
    private static String decoded(String text) {
        return text.replace("%23", "#").replace("%2F", "/").replace("%2f", "/");
    }

    private static Optional<Route> checkedAt(String text, int start) {
        StringBuilder address = new StringBuilder("#");
        for (int at = start + 1; at < text.length() && address.length() < LONGEST; at++) {
            char c = text.charAt(at);
            if (isPartOfRoute(c)) {
                address.append(c);
            } else if (WRAPPING.indexOf(c) < 0) {
                break;
            }
        }
        Route route = Route.parse(address.toString());
        return Packed.upToCheck(route.detail()).map(route.place()::route);
    }

    private static boolean isFollowed(Route route) {
        return !NOT_FOLLOWED.contains(route.place()) || Assignment.of(route).isPresent();
    }

    private static boolean isPartOfRoute(char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || "/.-_".indexOf(c) >= 0;
    }
}
