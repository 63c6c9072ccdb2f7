package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Game;
import brassatlas.text.ControlsWords;
import brassatlas.text.Passage;
import java.util.List;

/** What a player works the board with. */
public enum InputDevice {
    TOUCH,
    KEYBOARD,
    CONTROLLER;

    public String label() {
        return translated(
                switch (this) {
                    case TOUCH -> ControlsWords.TOUCH;
                    case KEYBOARD -> ControlsWords.KEYBOARD;
                    case CONTROLLER -> ControlsWords.CONTROLLER;
                });
    }

    /** Each passage's title is a gesture, a key or a button. */
    public List<Passage> controls(Game game) {
        return switch (this) {
            case TOUCH -> ControlsWords.byTouch(game);
            case KEYBOARD -> ControlsWords.byKeyboard(game);
            case CONTROLLER -> ControlsWords.byController();
        };
    }
}
