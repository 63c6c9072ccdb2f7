package brassatlas.text;

import brassatlas.api.Internal;

/** The bar that leads to the game's five sections. */
@Internal
public final class FrameWords {
    public static final String SECTIONS = "Sections";
    public static final String ATLAS = "Atlas";
    public static final String MAKE = "Make";
    public static final String LOGBOOK = "Logbook";

    private FrameWords() {}
}
