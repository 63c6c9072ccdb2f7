package brassatlas.engine;

import java.util.List;

/** Passes each request to the handler that it names. A worker downloads only the handlers that it lists. */
public final class Dispatcher {
    private final List<Handler> handlers;

    public Dispatcher(List<Handler> handlers) {
        this.handlers = List.copyOf(handlers);
    }

    /** Never throws: a request that is unknown, malformed or fails gets {@link Request#FAILED}. */
    public String reply(String request) {
        try {
            MessageReader in = new MessageReader(request);
            String name = in.text();
            for (Handler handler : handlers) {
                if (handler.name().equals(name)) {
                    MessageWriter out = new MessageWriter();
                    handler.handle(in, out);
                    return out.toString();
                }
            }
            return Request.FAILED;
        } catch (RuntimeException e) {
            return Request.FAILED;
        }
    }
}
