package brassatlas.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;

/** The parts of an element, or of the window, that we use. TeaVM's own overlay rounds rectangles and lacks dialogs. */
public interface DomElement extends JSObject {
    /** Hears a DOM event. */
    @JSFunctor
    interface Handler extends JSObject {
        void handle(DomEvent event);
    }

    /** A place on screen, in CSS pixels. */
    interface Rect extends JSObject {
        @JSProperty
        double getLeft();

        @JSProperty
        double getTop();

        @JSProperty
        double getWidth();

        @JSProperty
        double getHeight();
    }

    void addEventListener(String type, Handler handler);

    @JSProperty
    @Nullable
    DomElement getParentNode();

    void appendChild(DomElement child);

    void replaceWith(DomElement other);

    void remove();

    boolean hasAttribute(String name);

    void removeAttribute(String name);

    @JSProperty
    void setTextContent(String text);

    @JSProperty
    String getValue();

    @JSProperty
    void setValue(String value);

    @JSProperty
    boolean isChecked();

    @JSProperty
    void setChecked(boolean checked);

    boolean matches(String selector);

    @Nullable
    DomElement closest(String selector);

    @Nullable
    DomElement querySelector(String selector);

    JSArray<DomElement> querySelectorAll(String selector);

    Rect getBoundingClientRect();

    void focus();

    void click();

    void close();
}
