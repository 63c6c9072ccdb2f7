package brassatlas.engine;

/**
 * A message between the page and the worker, written {@code <id> <body>}. A reply bears its request's id.
 *
 * @param id counts from 1; the worker opens with {@link #READY}, since it loses whatever is sent before it has loaded
 */
public record Envelope(int id, String body) {
    public static final int READY = 0;

    public static Envelope decode(String message) {
        int space = message.indexOf(' ');
        return new Envelope(Integer.parseInt(message.substring(0, space)), message.substring(space + 1));
    }

    public String encode() {
        return id + " " + body;
    }
}
