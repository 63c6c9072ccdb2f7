package brassatlas.input;

/**
 * One report from a finger, pen or mouse.
 *
 * @param first whether the browser knows of no other finger that is down
 */
public record Pointer(Phase phase, int id, boolean first, Point at) {
    /** What the pointer did. */
    public enum Phase {
        DOWN,
        MOVE,
        UP,
        /** Cancelled by the system, or its capture was lost. */
        LOST
    }
}
