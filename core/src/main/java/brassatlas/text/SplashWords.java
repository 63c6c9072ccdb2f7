package brassatlas.text;

/** What the page says where the game cannot start. */
public final class SplashWords {
    public static final String TOO_OLD =
            "This browser is too old for Brass Atlas. Please update it: the game needs Safari 15, Firefox 115, Chrome 105 or later.";
    public static final String NOT_LOADED =
            "The game did not load. Check your connection and try again. Your saved boards are safe.";

    private SplashWords() {}
}
