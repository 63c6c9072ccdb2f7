package brassatlas.engine;

import java.util.function.Consumer;

/** The line to one running worker. */
public interface Channel {
    void send(String message);

    /** Ends the worker, whatever it is doing. */
    void close();

    /** Starts workers. */
    interface Opener {
        /**
         * Neither callback runs before this call has returned.
         *
         * @param onBroken runs where the worker cannot load or has crashed
         */
        Channel open(Consumer<String> onMessage, Runnable onBroken);
    }
}
