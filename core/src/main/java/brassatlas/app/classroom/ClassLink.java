package brassatlas.app.classroom;

import brassatlas.app.Route;

/**
 * The pupil link of one group in one week, both counted from 0.
 *
 * @param groupName empty where the teacher gave none
 */
public record ClassLink(int week, int group, String groupName, Route route) {
    /** With a site's address before it, this makes a QR code of about 50 squares a side. */
    private static final int SHORT = 150;

    /** A phone's camera can make nothing of a finer code than this gives. */
    private static final int LONGEST_SCANNED = 1_500;

    /** Whether its code can be scanned across a room. */
    public boolean isShort() {
        return isShort(route);
    }

    public boolean hasCode() {
        return route.detail().length() <= LONGEST_SCANNED;
    }

    static boolean isShort(Route route) {
        return route.detail().length() <= SHORT;
    }
}
