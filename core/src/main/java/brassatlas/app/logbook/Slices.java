package brassatlas.app.logbook;

import brassatlas.app.Services;
import java.util.function.BooleanSupplier;

/** Runs long work a few milliseconds at a time, so that the page goes on drawing and answering. */
final class Slices {
    private static final int SLICE_MILLIS = 25;

    private Slices() {}

    /** Calls {@code step} until it returns false, and then {@code then}. It stops for good if the screen is left. */
    static void run(Services services, BooleanSupplier step, Runnable then) {
        long end = services.time().steadyMillis() + SLICE_MILLIS;
        while (step.getAsBoolean()) {
            if (services.time().steadyMillis() >= end) {
                services.host().later(0, () -> run(services, step, then));
                return;
            }
        }
        then.run();
    }
}
