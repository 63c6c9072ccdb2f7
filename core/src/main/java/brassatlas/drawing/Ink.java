package brassatlas.drawing;

/** What a graphic stands for. Each writer gives it colour: the page by its stylesheet, the others by {@link PrintShade}. */
public enum Ink {
    TILE("tile-wash"),
    RULE("rules"),
    WALL("walls"),
    RIM("rim"),
    LABEL("cage-label"),
    SEAL("face"),
    SEAL_MILLING("milling"),
    SEAL_GLEAM("gleam"),
    SEAL_LABEL("seal-label"),
    FALLING_PAIR("falling"),
    RISING_PAIR("rising"),
    GIVEN("digit given-digit"),
    ENTRY("digit"),
    NOTE("note"),
    /** A player's note beside those that an explanation speaks of. */
    DIMMED_NOTE("dimmed"),
    KEPT_NOTE("kept"),
    STRUCK_NOTE("struck"),
    /** Ruled out by an earlier step. */
    FAINT_NOTE("faint"),
    STRESS("stressed"),
    MATCH("match"),
    FAULT("fault"),
    FAINT_STRIKE("faint-strike"),
    SUPPORT("support"),
    TENTATIVE("tentative"),
    FOCUS("focus"),
    TARGET("target"),
    LOST_NOTE("lost-note"),
    PREVIEW("preview"),
    COLOUR("colour-wash"),
    PATTERN("pattern"),
    SELECTION("selection"),
    PART("part-edge"),
    BADGE("badge-face"),
    BADGE_LABEL("badge-label");

    private final String id;

    Ink(String id) {
        this.id = id;
    }

    /** The names that the stylesheet knows it by. */
    public String id() {
        return id;
    }
}
