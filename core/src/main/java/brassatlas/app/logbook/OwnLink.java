package brassatlas.app.logbook;

import brassatlas.app.Place;
import brassatlas.app.Route;
import java.util.List;
import java.util.Optional;

/** Finds our links to what the puzzle reader cannot open: charts, dailies and worksheets. */
final class OwnLink {
    private static final List<Place> PLACES = List.of(Place.MATHRAX, Place.DAILY, Place.WORKSHEETS, Place.SET);

    private OwnLink() {}

    /** The first such link in a text, also where it was passed on inside another link. */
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

    private static boolean isPartOfRoute(char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || "/.-_".indexOf(c) >= 0;
    }
}
