package brassatlas.store;

import brassatlas.game.Crossing;
import brassatlas.game.Event;
import brassatlas.game.Move;
import java.util.ArrayList;
import java.util.List;

/** How a journal spells its events. Version 1 knew only moves, Undo and Redo, and they are spelt as they were. */
final class EventText {
    /** The milliseconds since the last event follow. */
    private static final char WAIT = '.';

    private static final char CROSSING = '#';

    private EventText() {}

    static String of(Event event) {
        if (event instanceof Move move) {
            return Packed.move(move);
        }
        if (event instanceof Crossing crossing) {
            StringBuilder text = new StringBuilder().append(CROSSING);
            Packed.number(text, crossing.clue());
            Packed.number(text, crossing.symbols().size());
            crossing.symbols().forEach(symbol -> Packed.number(text, symbol));
            return text.toString();
        }
        return String.valueOf(sign((Event.Mark) event));
    }

    static String of(int wait, Event event) {
        StringBuilder text = new StringBuilder().append(WAIT);
        Packed.number(text, wait);
        return text.append(of(event)).toString();
    }

    /** Throws {@link MalformedException}. */
    static List<Event.Timed> read(String text) {
        List<Event.Timed> events = new ArrayList<>();
        int millis = 0;
        for (PackedReader reader = new PackedReader(text); reader.hasMore(); ) {
            boolean timed = reader.take(WAIT);
            millis += timed ? reader.number() : 0;
            MalformedException.unless(millis >= 0);
            events.add(new Event.Timed(timed ? millis : Event.Timed.UNKNOWN, event(reader)));
        }
        return events;
    }

    private static Event event(PackedReader reader) {
        for (Event.Mark mark : Event.Mark.values()) {
            if (reader.take(sign(mark))) {
                return mark;
            }
        }
        if (!reader.take(CROSSING)) {
            return reader.move();
        }
        int clue = reader.number();
        List<Integer> symbols = new ArrayList<>();
        for (int left = reader.number(); left > 0; left--) {
            symbols.add(reader.number());
        }
        return new Crossing(clue, symbols);
    }

    private static char sign(Event.Mark mark) {
        return switch (mark) {
            case UNDO -> '<';
            case REDO -> '>';
            case SUPPOSE -> '(';
            case KEEP -> ')';
            case DROP -> '!';
            case RESTART -> '^';
            case HINT -> '?';
        };
    }
}
