package brassatlas.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The parts of pointer, key and form events that we use. */
public interface DomEvent extends JSObject {
    void preventDefault();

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
