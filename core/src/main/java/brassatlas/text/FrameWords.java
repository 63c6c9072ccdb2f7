package brassatlas.text;

/** The bar that leads to the game's five sections. */
public final class FrameWords {
    public static final String SECTIONS = "Sections";
    public static final String ATLAS = "Atlas";
    public static final String MAKE = "Make";
    public static final String LOGBOOK = "Logbook";

    private FrameWords() {}
}
