package brassatlas.input;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * A key press as the browser reports it.
 *
 * @param name what the key prints or does
 * @param code where it lies on the keyboard; may be empty
 * @param control Ctrl or Cmd
 */
public record Key(String name, String code, boolean shift, boolean control, boolean alt, boolean repeat) {
    private static final int FIRST_NON_LATIN = 0x370;

    /** The digit 0 to 9. It goes by the key's place, so that AZERTY's top row needs no Shift. */
    public OptionalInt digit() {
        if (isDigitKey("Digit") || isDigitKey("Numpad")) {
            return OptionalInt.of(code.charAt(code.length() - 1) - '0');
        }
        char printed = letter();
        return printed >= '0' && printed <= '9' ? OptionalInt.of(printed - '0') : OptionalInt.empty();
    }

    /** Whether Shift is held. Windows hides it on the keypad, and names the key by its arrow or the like instead. */
    boolean isShifted() {
        return shift || (isDigitKey("Numpad") && name.length() > 1);
    }

    public Optional<Direction> direction() {
        return switch (isDigitKey("Numpad") ? "" : name) {
            case "ArrowUp" -> Optional.of(Direction.UP);
            case "ArrowDown" -> Optional.of(Direction.DOWN);
            case "ArrowLeft" -> Optional.of(Direction.LEFT);
            case "ArrowRight" -> Optional.of(Direction.RIGHT);
            default -> Optional.empty();
        };
    }

    /**
     * What the key prints, in lower case; 0 for a key with a name. On a layout with no Latin letters, such as Greek or
     * Russian, it is the Latin letter of the key's place.
     */
    public char letter() {
        char printed = name.length() == 1 ? name.charAt(0) : 0;
        if (printed >= FIRST_NON_LATIN && code.length() == 4 && code.startsWith("Key")) {
            printed = code.charAt(3);
        }
        return printed >= 'A' && printed <= 'Z' ? (char) (printed - 'A' + 'a') : printed;
    }

    private boolean isDigitKey(String group) {
        return code.length() == group.length() + 1 && code.startsWith(group);
    }
}
