package brassatlas.app;

import java.util.List;

/** The few quiet sounds of play. */
public enum Chime {
    NOTE(List.of(1175)),
    ENTRY(List.of(587)),
    LINE(List.of(587, 880)),
    SOLVED(List.of(587, 740, 880, 1175));

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Integer> pitches;

    Chime(List<Integer> pitches) {
        this.pitches = pitches;
    }

    /** In hertz, to be struck one after another. */
    public List<Integer> pitches() {
        return pitches;
    }
}
