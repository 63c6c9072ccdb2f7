package brassatlas.input;

/**
 * One report from a finger, pen or mouse.
 *
 * @param first whether the browser knows of no other finger that is down
 * @param adding whether Shift, Ctrl or Cmd is held, so that it adds to the selection
 */
public record Pointer(Phase phase, int id, boolean first, Point at, boolean adding) {

    /** What the pointer did. */
    public enum Phase {
        DOWN,
        MOVE,
        UP,
        /** Cancelled by the system, or its capture was lost. */
        LOST
    }
}
