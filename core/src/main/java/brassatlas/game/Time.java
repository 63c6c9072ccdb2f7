package brassatlas.game;

/** The device's clocks. Everything that needs the time is given it through here. */
public interface Time {
    /** Milliseconds since 1970. It runs on in sleep, but may be set forwards or back at any moment. */
    long wallMillis();

    /** Milliseconds since some fixed moment. It never goes back, but may stand still while the device sleeps. */
    long steadyMillis();

    /** The date where the player is, at a reading of the wall clock. */
    Day dayOf(long wallMillis);

    default Day today() {
        return dayOf(wallMillis());
    }
}
