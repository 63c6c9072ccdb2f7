package brassatlas.app;

import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where the player is, mirrored in the browser's history. Each screen has an entry, and each dialog that is open over it
 * has one more, so that the device's Back closes a dialog first. A browser takes a moment to go back, and nothing else
 * may change its history meanwhile.
 */
public final class Navigation {
    /** Browsers keep fifty entries, and a step past the oldest does nothing. */
    private static final int LONGEST_TRAIL = 20;

    /** The tab's history. An address is the part from {@code #} on. */
    public interface Browser {
        String address();

        /** What was stored with the current entry. Empty for one that the browser made itself. */
        String state();

        void push(String state, String address);

        void replace(String state, String address);

        /** The browser answers later, through {@link #arrived}. */
        void back(int steps);

        /** A number that no other entry of this tab has. */
        int newId();
    }

    /** What shows the screens. */
    public interface Page {
        /** Leaves the screen on show, and opens that of {@link #follow}. It waits for the caller to return. */
        void changeScreen();

        /** Closes all but this many dialogs, as their Close buttons would, and draws the page. */
        void closeDialogsAbove(int kept);
    }

    /**
     * One entry of the history.
     *
     * @param id shared by a screen's entry and those of its dialogs
     * @param dialogs how many entries above the screen's own this one lies
     * @param trail the addresses of our screens before it, so that going back never leaves the game
     */
    private record Entry(String id, int dialogs, List<String> trail) {
        static @Nullable Entry parse(String state) {
            try {
                Fields fields = new Fields(state, '\n');
                return new Entry(fields.text(), fields.number(), Fields.split(fields.rest(), '\n'));
            } catch (MalformedException notOurs) {
                return null;
            }
        }

        Entry above() {
            return new Entry(id, dialogs + 1, trail);
        }

        String text() {
            return id + "\n" + dialogs + "\n" + String.join("\n", trail);
        }
    }

    private final Browser browser;
    private final Page page;

    private Entry entry;
    private String address;
    /** The id of the screen on show, which lags behind the entry until the page follows. */
    private String shown = "";

    private int openDialogs;
    /** The browser is on its way back over the entries of closed dialogs. */
    private boolean unwinding;
    /** The browser is on its way back to an earlier screen. */
    private boolean leaving;
    /** A change of screen that waits for the dialogs' entries to go. */
    private @Nullable Runnable next;

    public Navigation(Browser browser, Page page) {
        this.browser = browser;
        this.page = page;
        Entry found = Entry.parse(browser.state());
        entry = found == null ? newEntry(List.of()) : found;
        address = browser.address();
        browser.replace(entry.text(), address);
    }

    /** The route of the screen on show, or of the one that is about to open. */
    public Route route() {
        return Route.parse(address);
    }

    /** The screen that Back leads to, where it is one of ours. */
    public Optional<Route> previous() {
        return entry.trail.isEmpty() ? Optional.empty() : Optional.of(before(1));
    }

    /** Names the entry of the screen on show. It is the same after a reload, Back and Forward. */
    public String shownId() {
        return shown;
    }

    /** The page has left its screen, and opens this route's. */
    public Route follow() {
        shown = entry.id;
        return route();
    }

    /** The page has been drawn with this many dialogs open. */
    public void drawn(int dialogs) {
        if (shown.equals(entry.id)) {
            openDialogs = dialogs;
            mirror();
        }
    }

    public void go(Route route) {
        if (!route.equals(route())) {
            afterDialogs(() -> {
                enter(newEntry(trailFromHere()), route.href());
                browser.push(entry.text(), address);
            });
        }
    }

    public void redirect(Route route) {
        afterDialogs(() -> {
            enter(newEntry(entry.trail), route.href());
            browser.replace(entry.text(), address);
        });
    }

    /** Does nothing once the player is on the way elsewhere, which it would undo. */
    public void rewrite(Route route) {
        if (shown.equals(entry.id) && !leaving && !route.href().equals(address)) {
            address = route.href();
            if (!unwinding) {
                browser.replace(entry.text(), address);
            }
        }
    }

    public void back(Route fallback) {
        up(previous().orElse(fallback));
    }

    /** Goes back to the parent's own entry, or else puts the parent in this one's place. */
    public void up(Route parent) {
        for (int steps = 1; steps <= entry.trail.size(); steps++) {
            if (before(steps).equals(parent)) {
                leave(steps);
                return;
            }
        }
        redirect(parent);
    }

    /** The browser stands on another entry: by Back, Forward or a typed address, or because it was asked to. */
    public void arrived() {
        boolean asked = unwinding;
        unwinding = false;
        leaving = false;
        Entry found = Entry.parse(browser.state());
        if (found == null) {
            takeTypedAddress();
        } else if (!found.id.equals(entry.id)) {
            enter(found, browser.address());
        } else {
            entry = found;
            // The address may have been rewritten while a dialog's entry was the current one.
            if (!address.equals(browser.address())) {
                browser.replace(entry.text(), address);
            }
            if (asked) {
                mirror();
            } else {
                page.closeDialogsAbove(entry.dialogs);
            }
        }
    }

    private void takeTypedAddress() {
        String typed = browser.address();
        if (typed.equals(address)) {
            // The browser has put a bare entry in the place of ours.
            browser.replace(entry.text(), address);
            mirror();
        } else if (entry.dialogs == 0) {
            enter(newEntry(trailFromHere()), typed);
            browser.replace(entry.text(), address);
        } else {
            // The dialogs' entries must not stay buried under it, so it goes with them and is made again.
            entry = entry.above();
            browser.replace(entry.text(), typed);
            go(Route.parse(typed));
            mirror();
        }
    }

    private void leave(int steps) {
        if (!leaving) {
            afterDialogs(() -> {
                leaving = true;
                browser.back(steps);
            });
        }
    }

    private void afterDialogs(Runnable change) {
        next = change;
        mirror();
    }

    /** Takes the next step towards one entry for each open dialog, or towards the screen that was asked for. */
    private void mirror() {
        if (unwinding) {
            return;
        }
        Runnable change = next;
        int wanted = change == null && !leaving ? openDialogs : 0;
        if (entry.dialogs > wanted) {
            unwinding = true;
            browser.back(entry.dialogs - wanted);
        } else if (change != null) {
            next = null;
            change.run();
        } else {
            while (entry.dialogs < wanted) {
                entry = entry.above();
                browser.push(entry.text(), address);
            }
        }
    }

    private void enter(Entry reached, String itsAddress) {
        entry = reached;
        address = itsAddress;
        openDialogs = 0;
        leaving = false;
        next = null;
        page.changeScreen();
    }

    private Entry newEntry(List<String> trail) {
        return new Entry(String.valueOf(browser.newId()), 0, trail);
    }

    private List<String> trailFromHere() {
        List<String> trail = new ArrayList<>(entry.trail);
        trail.add(route().href());
        return trail.subList(Math.max(0, trail.size() - LONGEST_TRAIL), trail.size());
    }

    private Route before(int steps) {
        return Route.parse(entry.trail.get(entry.trail.size() - steps));
    }
}
