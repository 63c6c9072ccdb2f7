package brassatlas.web.platform;

/** Keeps embedded boards apart from the player's own, so that no other site's page can touch a record or a streak. */
public final class EmbedStorage extends BrowserStorage {
    public EmbedStorage() {
        super("brass:embed:");
    }

    /** A browser might put the question to someone who only came to read. */
    @Override
    public void askToKeep() {}

    @Override
    public void whenAtRisk(Runnable callback) {}
}
