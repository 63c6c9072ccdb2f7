package brassatlas.store;

/** Whether something is being saved, or why not. */
public enum SaveStatus {
    SAVED,
    FULL,
    DENIED,
    /** What is stored in its place cannot be read, and is left untouched. */
    DAMAGED,
    /** What is stored in its place comes from a newer version, and is left untouched. */
    NEWER;

    /** Whether storage itself said no, so that the same write may yet succeed. */
    public boolean isRefusal() {
        return this == FULL || this == DENIED;
    }
}
