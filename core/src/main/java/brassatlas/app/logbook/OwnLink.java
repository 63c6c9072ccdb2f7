package brassatlas.app.logbook;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.play.Assignment;
import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.LinkText;
import brassatlas.store.Packed;
import java.util.List;
import java.util.Optional;

/** Finds our own links in a text, which the page can follow without the puzzle reader. */
final class OwnLink {
    /** These lead nowhere, or hold a puzzle, which is read and proved as any other. */
    private static final List<Place> NOT_FOLLOWED =
            List.of(Place.HOME, Place.UNKNOWN, Place.OPEN, Place.PLAY, Place.WORKSHOP);

    private OwnLink() {}

    /** The first link that ends in a check which holds. The check says where it ends, however it was wrapped. */
    static Optional<Route> checked(String text) {
        for (String address : LinkText.addresses(text)) {
            Route runningOn = Route.parse(address);
            Optional<Route> route = Packed.upToCheck(runningOn.detail())
                    .map(runningOn.place()::route)
                    .filter(OwnLink::isFollowed);
            if (route.isPresent()) {
                return route;
            }
        }
        return Optional.empty();
    }

    /** The first link, as far as the first space or punctuation. */
    static Optional<Route> in(String encoded) {
        String text = LinkText.decoded(encoded);
        for (int start = text.indexOf("#/"); start >= 0; start = text.indexOf("#/", start + 1)) {
            int end = start + 2;
            while (end < text.length() && LinkText.isPartOfAddress(text.charAt(end))) {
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

    private static boolean isFollowed(Route route) {
        return !NOT_FOLLOWED.contains(route.place()) || Assignment.of(route).isPresent();
    }
}
