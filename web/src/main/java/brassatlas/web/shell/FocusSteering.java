package brassatlas.web.shell;

import brassatlas.input.Box;
import brassatlas.input.ControllerButton;
import brassatlas.input.Direction;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSArray;

/** Lets the controller work any screen or dialog: the D-pad moves the focus, and A clicks. */
final class FocusSteering {
    private static final String CONTROLS =
            "a[href], button:not(:disabled), summary, input:not([type=file]), textarea, [tabindex='0']";

    private static final String SCROLLING_TEXT = "textarea, [tabindex='0']:not([role=gridcell])";

    private FocusSteering() {}

    static void press(ControllerButton button) {
        if (button == ControllerButton.A) {
            Dom.focused().click();
        }
        button.direction().ifPresent(FocusSteering::move);
    }

    private static void move(Direction direction) {
        if (Dom.focused().matches(SCROLLING_TEXT) && scroll(Dom.focused(), direction.dy())) {
            return;
        }
        DomElement dialog = Dom.topDialog();
        List<DomElement> controls = new ArrayList<>();
        List<Box> boxes = new ArrayList<>();
        JSArray<DomElement> found = (dialog == null ? Dom.root() : dialog).querySelectorAll(CONTROLS);
        for (int i = 0; i < found.getLength(); i++) {
            Box box = boxOf(found.get(i));
            if (box.width() > 1) {
                controls.add(found.get(i));
                boxes.add(box);
            }
        }
        OptionalInt next = boxOf(Dom.focused()).nearest(boxes, direction);
        if (next.isEmpty() && !controls.isEmpty() && !Dom.focused().matches(CONTROLS)) {
            next = OptionalInt.of(0);
        }
        // Long text between two controls must be scrolled through, or it could never be read.
        boolean far = next.isEmpty() || isFarOutOfSight(boxes.get(next.getAsInt()), direction);
        boolean scrolled = far && scroll(dialog == null ? Dom.root() : dialog, direction.dy());
        if (!scrolled && next.isPresent()) {
            controls.get(next.getAsInt()).focus();
        }
    }

    private static boolean isFarOutOfSight(Box box, Direction direction) {
        double height = viewportHeight();
        return direction == Direction.DOWN
                ? box.top() > 1.3 * height
                : direction == Direction.UP && box.top() < -0.3 * height;
    }

    private static Box boxOf(DomElement element) {
        DomElement.Rect rect = element.getBoundingClientRect();
        return new Box(rect.getLeft(), rect.getTop(), rect.getWidth(), rect.getHeight());
    }

    @JSBody(script = "return innerHeight;")
    private static native double viewportHeight();

    /** Returns whether there was anywhere to scroll. */
    @JSBody(
            params = {"area", "way"},
            script =
                    "var from = area.scrollTop; area.scrollTop += way * area.clientHeight / 3; return area.scrollTop !== from;")
    private static native boolean scroll(DomElement area, int way);
}
