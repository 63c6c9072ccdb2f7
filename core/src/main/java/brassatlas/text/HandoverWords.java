package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.store.ImportedFile;

/** Moving a board to another device by a link. */
public final class HandoverWords {
    public static final String TITLE = "Continue elsewhere";
    public static final String SCAN =
            "Scan the code with your other device, or open the link there. In an installed game, paste the link into Open.";
    public static final String NO_CODE =
            "This board has too many moves for a code. Open the link on your other device. In an installed game, paste it into Open.";
    public static final String NO_LINK =
            "This board has too many moves for a link. Download its progress, and choose that file under Open on your other device.";
    public static final String CHART_CLOCK =
            "A chart’s clock keeps running. A time finished on the other device counts, but cannot be a record.";
    public static final String CODE = "QR code of the link";
    public static final String IN_THE_LINK = "In the link";
    public static final String ALREADY_HERE = "This device already has every move in that link.";

    private HandoverWords() {}

    public static String fault(ImportedFile.Fault fault) {
        return fault == ImportedFile.Fault.NEWER
                ? translated(
                        "That link comes from a newer version of Brass Atlas. Reload to update the game, and try again.")
                : translated(
                        "That link has been cut short or altered, so nothing was taken from it. Make a new one with Continue elsewhere, in the board’s menu.");
    }
}
