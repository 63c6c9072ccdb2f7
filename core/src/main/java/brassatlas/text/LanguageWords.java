package brassatlas.text;

/** The choice of a language. */
public final class LanguageWords {
    public static final String LANGUAGE = "Language";

    /** Closes the offer of the browser's own language. */
    public static final String DECLINE = "Stay in English";

    public static final String NOT_LOADED = "That language did not load. If you are offline, reconnect and try again.";

    /** Under the choice, in every language but English. */
    public static final String MODEL_MADE = "Translated by a model, and not yet reviewed by native speakers.";

    private LanguageWords() {}
}
