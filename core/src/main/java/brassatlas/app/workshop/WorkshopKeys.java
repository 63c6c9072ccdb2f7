package brassatlas.app.workshop;

import brassatlas.input.Bindings;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.puzzle.Operation;
import org.jspecify.annotations.Nullable;

/** What keys and controller buttons do in the workshop. */
public final class WorkshopKeys {
    private WorkshopKeys() {}

    /** Returns whether the key was used. Away from the board, Enter and Space belong to the control in focus. */
    public static boolean press(WorkshopPresenter workshop, Key key, boolean boardHasFocus) {
        boolean shortcuts = workshop.allowsShortcuts();
        if (key.alt() || (!boardHasFocus && !shortcuts && !key.control())) {
            return false;
        }
        Command command = Bindings.of(key, shortcuts).orElse(null);
        if (command instanceof Command.Step step) {
            workshop.step(step.direction(), key.shift());
            return true;
        }
        Runnable action =
                command == Command.Tool.UNDO ? workshop::undo : command == Command.Tool.REDO ? workshop::redo : null;
        if (action == null && !key.control()) {
            action = typing(workshop, key, boardHasFocus);
            action = action == null && shortcuts ? shortcut(workshop, key) : action;
        }
        if (action != null && (!key.repeat() || (command != null && Bindings.mayRepeat(command)))) {
            action.run();
        }
        return action != null;
    }

    /** Returns whether the button was used. The D-pad passes over the board's edge to the pad. */
    public static boolean press(WorkshopPresenter workshop, ControllerButton button, boolean boardHasFocus) {
        int cursor = workshop.cursor().cell();
        if (button == ControllerButton.LEFT_SHOULDER) {
            workshop.undo();
        } else if (button == ControllerButton.RIGHT_SHOULDER) {
            workshop.redo();
        } else if (button == ControllerButton.X) {
            workshop.toggleJoining();
        } else if (button == ControllerButton.Y) {
            workshop.erase();
        } else if (boardHasFocus && button == ControllerButton.A) {
            workshop.confirm();
        } else {
            button.direction().filter(any -> boardHasFocus).ifPresent(direction -> workshop.step(direction, false));
            return workshop.cursor().cell() != cursor;
        }
        return true;
    }

    /** Signs come before digits, because many keyboards print them on the digits' keys. */
    private static @Nullable Runnable typing(WorkshopPresenter workshop, Key key, boolean boardHasFocus) {
        Operation sign = sign(key.letter());
        if (sign != null) {
            return () -> workshop.type(sign);
        }
        if (key.digit().isPresent()) {
            return () -> workshop.type(key.digit().getAsInt());
        }
        return switch (key.name()) {
            case "Backspace", "Delete" -> workshop::erase;
            case "Enter", " " -> boardHasFocus ? workshop::confirm : null;
            default -> null;
        };
    }

    private static @Nullable Runnable shortcut(WorkshopPresenter workshop, Key key) {
        return switch (key.letter()) {
            case 'c' -> () -> workshop.choose(Layer.CAGES);
            case 's' -> () -> workshop.choose(Layer.SEALS);
            case 'g' -> () -> workshop.choose(Layer.GIVENS);
            case 'j' -> workshop::toggleJoining;
            default -> null;
        };
    }

    /** Many keyboards print + above =, and it needs no Shift here. */
    private static @Nullable Operation sign(char printed) {
        return printed == '=' ? Operation.ADD : Operation.typedAs(printed);
    }
}
