package brassatlas.input;

import java.util.Optional;

/** The buttons of a controller that we use, with their numbers in the standard mapping. */
public enum ControllerButton {
    A(0),
    B(1),
    X(2),
    Y(3),
    LEFT_SHOULDER(4),
    RIGHT_SHOULDER(5),
    LEFT_TRIGGER(6),
    RIGHT_TRIGGER(7),
    BACK(8),
    START(9),
    UP(12),
    DOWN(13),
    LEFT(14),
    RIGHT(15),
    LEFT_STICK(10),
    RIGHT_STICK(11);

    private final int number;

    ControllerButton(int number) {
        this.number = number;
    }

    /** This button's bit in a set of pressed buttons. */
    public int bit() {
        return 1 << number;
    }

    public Optional<Direction> direction() {
        return switch (this) {
            case UP -> Optional.of(Direction.UP);
            case DOWN -> Optional.of(Direction.DOWN);
            case LEFT -> Optional.of(Direction.LEFT);
            case RIGHT -> Optional.of(Direction.RIGHT);
            default -> Optional.empty();
        };
    }
}
