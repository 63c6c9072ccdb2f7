package brassatlas.text;

import static brassatlas.text.Message.translated;

/** Words that belong to no one screen, such as the bar that leads to the game's five sections. */
public final class ShellWords {
    public static final String NAME = "Brass Atlas";
    public static final String HOME = "Home";
    public static final String BACK = "Back";
    public static final String LOADING = "Loading…";
    public static final String CLOSE = "Close";
    public static final String CANCEL = "Cancel";
    public static final String TRY_AGAIN = "Try again";
    public static final String COPIED = "Copied. Paste it wherever you like.";
    public static final String LINK = "Link";
    public static final String SEND_LINK = "Send the link";
    public static final String COPY_LINK = "Copy the link";
    public static final String COPY_TITLE = "Copy this";
    public static final String COPY_BY_HAND = "This browser does not let the page copy for you.";
    public static final String NOT_FOUND_TITLE = "Off the map";
    public static final String NOT_FOUND = "There is no page at this address. The link may have been cut short.";
    public static final String NOT_LOADED_TITLE = "Not loaded";
    public static final String NOT_LOADED =
            "This part of the game did not load. If you are offline, reconnect and try again.";

    public static final String SECTIONS = "Sections";
    public static final String ATLAS = "Atlas";
    public static final String MAKE = "Make";
    public static final String LOGBOOK = "Logbook";

    private ShellWords() {}

    public static String tabTitle(String screenTitle) {
        return screenTitle.equals(translated(NAME)) ? screenTitle : screenTitle + " · " + translated(NAME);
    }
}
