package brassatlas.text;

import java.util.List;

/** Installing the game, and updating it. */
public final class InstallWords {
    public static final String INSTALL = "Install";
    public static final String IOS_TITLE = "Install Brass Atlas";
    public static final List<String> IOS_STEPS = List.of(
            "Tap Share in the browser’s toolbar or menu.",
            "Choose Add to Home Screen.",
            "Open Brass Atlas from its new icon.");

    public static final List<String> MAC_STEPS =
            List.of("Open Safari’s File menu.", "Choose Add to Dock.", "Open Brass Atlas from its new icon.");

    public static final String OFFLINE = "It works without a network.";

    public static final String SAFARI_CLEARS =
            "Safari clears a site’s saves after seven days without a visit. Install the game to keep yours.";

    public static final String IOS_SAVES =
            "The installed game keeps saves of its own. To bring yours along, download a backup here and open it there.";
    public static final String UPDATE = "Update";
    public static final String UPDATE_READY = "A new version is ready. Your saves will be kept.";
    public static final String UPDATE_WAITS = "A new version is ready. Update from Home whenever you like.";

    public static final String REPLACED_TITLE = "A new version";
    public static final String REPLACED = "Part of the game did not load, and a new version has replaced this one.";
    public static final String UPDATE_INTERRUPTS =
            "Updating reloads the page. Practice on a chart is lost, and a first try can no longer be a record.";
    public static final String UPDATE_WOULD_LOSE = "Some progress is not saved, so reloading the page would lose it.";

    private InstallWords() {}
}
