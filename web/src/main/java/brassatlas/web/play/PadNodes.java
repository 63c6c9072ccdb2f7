package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;

import brassatlas.app.Host;
import brassatlas.input.Command;
import brassatlas.input.InputState;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.PlayWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomEvent;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Icon;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** The digit pad. Keep one for as long as its screen is open, since it follows a press from start to end. */
public final class PadNodes {
    private static final int HOLD_MILLIS = 400;
    private static final int LONG_PAD = 7;
    private static final int TWO_ROW_PAD = 10;

    private final Host host;
    private final Consumer<Command> sink;
    private final Map<Integer, Press> presses = new HashMap<>();

    private static final class Press {
        final int digit;
        int timer;
        boolean held;

        Press(int digit) {
            this.digit = digit;
        }
    }

    /** All that a key's drawing depends on. */
    private record Look(InputState inputState, int digit, int left, boolean paints, boolean chosen) {}

    public PadNodes(Host host, Consumer<Command> sink) {
        this.host = host;
        this.sink = sink;
    }

    /** The classes of the layout that holds a pad of this size. */
    public static String layoutClasses(int size) {
        return size >= TWO_ROW_PAD
                ? "play-layout long two-rows"
                : size >= LONG_PAD ? "play-layout long" : "play-layout";
    }

    /** {@code left} tells how many of a digit the board still needs. */
    public Node view(Puzzle puzzle, InputState inputState, IntUnaryOperator left) {
        return keys(puzzle, inputState, left, puzzle.size() + 1);
    }

    /** For a board that takes no wrong digit. */
    public Node withoutEraser(Puzzle puzzle, InputState inputState, IntUnaryOperator left) {
        return keys(puzzle, inputState, left, puzzle.size());
    }

    private Node keys(Puzzle puzzle, InputState inputState, IntUnaryOperator left, int keys) {
        int size = puzzle.size();
        Node pad = div(inputState.isInNotesMode() ? "pad noting" : "pad")
                .group(translated(PlayWords.PAD))
                .attr("style", "--keys:" + keys + ";--half:" + (keys + 1) / 2)
                .on("contextmenu", DomEvent::preventDefault);
        for (int place = 1; place <= keys; place++) {
            int digit = place > size ? InputState.ERASER : place;
            int count = place > size ? 0 : left.applyAsInt(digit);
            pad.add(cached(
                    new Look(inputState, digit, count, inputState.paints(), inputState.isChosen(digit)),
                    () -> digit == InputState.ERASER
                            ? eraser(inputState)
                            : digit(digit, puzzle.values().text(digit), count, inputState)));
        }
        return pad;
    }

    private Node digit(int digit, String shown, int left, InputState inputState) {
        return key(digit, inputState, left == 0 ? "button spent" : "button")
                .add(element("b", "", shown))
                .named(shown)
                .attr("aria-description", PlayWords.left(shown, left));
    }

    private Node eraser(InputState inputState) {
        return key(InputState.ERASER, inputState, "button eraser")
                .add(Icon.ERASE.node())
                .named(translated(PlayWords.ERASE));
    }

    /** A tap counts on release rather than on click, which comes late, and not at all where two taps overlap. */
    private Node key(int digit, InputState inputState, String classes) {
        Node key = element("button", classes)
                .attr("type", "button")
                .onQuietly("pointerdown", event -> press(event, digit, inputState))
                .on("pointerup", event -> release(event, digit))
                .hear("pointercancel", this::end)
                .hear("pointerleave", this::end)
                // The digit may have finished the board, and the touch's click would press whatever then lies there.
                .quick()
                .hear("click", event -> {
                    if (event.isBare()) {
                        tap(event, digit);
                    }
                    return event.isBare();
                });
        if (inputState.paints() && inputState.isChosen(digit)) {
            key.add(element("span", "brush", Icon.BRUSH.node()));
        }
        return inputState.paints() || inputState.isChosen(digit)
                ? key.state("aria-pressed", inputState.isChosen(digit))
                : key;
    }

    private void press(DomEvent event, int digit, InputState inputState) {
        if (event.getButton() != 0) {
            return;
        }
        end(event);
        Press press = new Press(digit);
        presses.put(event.getPointerId(), press);
        // A brush enters nothing anyway, so a slow tap may as well choose it.
        if (digit != InputState.ERASER && !inputState.paints()) {
            press.timer = Dom.later(
                    () -> {
                        press.held = true;
                        sink.accept(new Command.Hold(digit));
                        host.redraw();
                    },
                    HOLD_MILLIS);
        }
    }

    private void release(DomEvent event, int digit) {
        Press press = presses.get(event.getPointerId());
        end(event);
        if (press != null && !press.held && press.digit == digit) {
            tap(event, digit);
        }
    }

    /** Returns whether a highlight ended. */
    private boolean end(DomEvent event) {
        Press press = presses.remove(event.getPointerId());
        if (press == null) {
            return false;
        }
        Dom.cancel(press.timer);
        if (press.held) {
            sink.accept(new Command.Hold(0));
        }
        return press.held;
    }

    private void tap(DomEvent event, int digit) {
        if (digit == InputState.ERASER || !(event.isShiftKey() || event.isAltKey())) {
            sink.accept(new Command.Digit(digit, Command.Source.PAD));
        } else {
            sink.accept(event.isAltKey() ? new Command.Note(digit) : new Command.Lock(digit));
        }
    }
}
