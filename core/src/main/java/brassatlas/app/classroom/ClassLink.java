package brassatlas.app.classroom;

import brassatlas.app.Route;

/**
 * The pupil link of one group, counted from 0, in one week.
 *
 * @param groupName empty where the teacher gave none
 */
public record ClassLink(int group, String groupName, Route route) {
    /** With a site's address before it, this makes a QR code of about 50 squares a side. */
    private static final int SHORT = 150;

    /** Whether its code can be scanned across a room. */
    public boolean isShort() {
        return isShort(route);
    }

    public boolean hasCode() {
        return route.fitsQrCode();
    }

    static boolean isShort(Route route) {
        return route.detail().length() <= SHORT;
    }
}
