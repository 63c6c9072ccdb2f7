package brassatlas.input;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which key or controller button gives which command. */
public final class Bindings {
    private Bindings() {}

    /** {@code letters} is false where the player has turned single-key shortcuts off. */
    public static Optional<Command> of(Key key, boolean letters) {
        if (key.alt()) {
            return Optional.empty();
        }
        if (key.control()) {
            return Optional.ofNullable(history(key));
        }
        Optional<Direction> direction = key.direction();
        if (direction.isPresent()) {
            return Optional.of(new Command.Step(direction.get()));
        }
        if (key.digit().isPresent()) {
            int digit = key.digit().getAsInt();
            Command command = key.isShifted() && digit != 0
                    ? new Command.Lock(digit)
                    : new Command.Digit(digit, Command.Source.KEY);
            return Optional.of(command);
        }
        return Optional.ofNullable(
                switch (key.name()) {
                    case "Delete", "Backspace" -> Command.Tool.ERASE;
                    case "Enter" -> Command.Tool.APPLY_BRUSH;
                    case " " -> Command.Tool.APPLY_HIGHLIGHT;
                    default -> letters ? shortcut(key) : null;
                });
    }

    /** The keys of every board, and those of the tools that only the play screen has. */
    public static Optional<Command> inPlay(Key key, boolean letters) {
        Command command = key.control() ? null : playTool(key, letters);
        return command == null ? of(key, letters) : Optional.of(command);
    }

    /** B means the same as Escape on every screen, and the right stick only moves the focus, so both are missing. */
    public static Optional<Command> of(ControllerButton button) {
        return switch (button) {
            case A -> Optional.of(Command.Tool.APPLY_BRUSH);
            case X -> Optional.of(Command.Tool.NEXT_BRUSH);
            case Y -> Optional.of(Command.Tool.ERASE);
            case LEFT_SHOULDER -> Optional.of(Command.Tool.UNDO);
            case RIGHT_SHOULDER -> Optional.of(Command.Tool.REDO);
            case LEFT_TRIGGER -> Optional.of(Command.Tool.NOTES);
            case RIGHT_TRIGGER -> Optional.of(Command.Tool.INSPECT);
            case BACK -> Optional.of(Command.Tool.RULES);
            case START -> Optional.of(Command.Tool.SETTINGS);
            case LEFT_STICK -> Optional.of(Command.Tool.SELECT_CLUE);
            case B, RIGHT_STICK, UP, DOWN, LEFT, RIGHT -> button.direction().map(Command.Step::new);
        };
    }

    /** Holding a key may walk the cursor or the history; anything else would flicker on and off. */
    public static boolean mayRepeat(Command command) {
        return command instanceof Command.Step
                || command instanceof Command.Extend
                || command == Command.Tool.UNDO
                || command == Command.Tool.REDO;
    }

    private static @Nullable Command playTool(Key key, boolean letters) {
        if (key.alt()) {
            return key.digit().orElse(0) == 0
                    ? null
                    : new Command.Note(key.digit().getAsInt());
        } else if (key.shift() && key.direction().isPresent()) {
            return new Command.Extend(key.direction().get());
        }
        return switch (letters ? key.letter() : 0) {
            case 'a' -> Command.Tool.SELECT_CLUE;
            case 'l' -> Command.Tool.COMBINATIONS;
            case 't' -> Command.Tool.NOTE_THESE;
            case 'o' -> Command.Tool.NEXT_COLOUR;
            case 's' -> Command.Tool.SUPPOSE;
            case 'k' -> Command.Tool.KEEP;
            case 'd' -> Command.Tool.DROP;
            case 'm' -> Command.Tool.ENLARGE;
            case 'f' -> Command.Tool.FILL_NOTES;
            case 'e' -> key.shift() ? Command.Tool.ENTER_SINGLE_NOTES : Command.Tool.ENTER_LONE_NOTE;
            default -> null;
        };
    }

    private static @Nullable Command history(Key key) {
        return switch (key.letter()) {
            case 'z' -> key.shift() ? Command.Tool.REDO : Command.Tool.UNDO;
            case 'y' -> Command.Tool.REDO;
            default -> null;
        };
    }

    private static @Nullable Command shortcut(Key key) {
        return switch (key.letter()) {
            case 'n' -> Command.Tool.NOTES;
            case 'r' -> Command.Tool.RESTART;
            case 'h' -> Command.Tool.HINT;
            case 'c' -> Command.Tool.CHECK;
            case 'i' -> Command.Tool.INSPECT;
            case 'p' -> Command.Tool.PAUSE;
            default -> history(key);
        };
    }
}
