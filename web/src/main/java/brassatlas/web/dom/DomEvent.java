package brassatlas.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The parts of pointer, key and form events that we use. */
public interface DomEvent extends JSObject {
    void preventDefault();

    void stopImmediatePropagation();

    /** When the player acted, which on a stalled page is well before the event arrives. */
    @JSProperty
    double getTimeStamp();

    /** Whether a click came with no pointer's release before it, as from a key, a controller or a screen reader. */
    @JSProperty
    boolean isBare();

    @JSProperty
    void setBare(boolean bare);

    @JSProperty
    String getPointerType();

    @JSProperty
    boolean isCancelable();

    @JSProperty
    DomElement getTarget();

    @JSProperty
    DomElement getCurrentTarget();

    @JSProperty
    double getClientX();

    @JSProperty
    double getClientY();

    @JSProperty
    double getDeltaX();

    @JSProperty
    double getDeltaY();

    /** The buttons that are held, a bit each. */
    @JSProperty
    int getButtons();

    @JSProperty
    int getPointerId();

    @JSProperty("isPrimary")
    boolean isPrimary();

    @JSProperty
    int getButton();

    /** The click count, which is 0 for a click made by a key or a program. */
    @JSProperty
    int getDetail();

    @JSProperty
    @Nullable
    String getKey();

    @JSProperty
    @Nullable
    String getCode();

    @JSProperty
    boolean isShiftKey();

    @JSProperty
    boolean isCtrlKey();

    @JSProperty
    boolean isMetaKey();

    @JSProperty
    boolean isAltKey();

    @JSProperty
    boolean isRepeat();
}
