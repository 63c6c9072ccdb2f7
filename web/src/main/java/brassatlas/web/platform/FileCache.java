package brassatlas.web.platform;

import org.teavm.jso.JSMethod;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;

/** The parts of the browser's {@code Cache} that we use. */
interface FileCache extends JSObject {
    interface Request extends JSObject {
        @JSProperty
        String getUrl();

        @JSProperty
        String getMethod();
    }

    interface Response extends JSObject {
        @JSProperty
        boolean isOk();

        @JSMethod("clone")
        Response copy();

        JSPromise<JSString> text();
    }

    /** Gives undefined where there is no such entry. */
    JSPromise<JSObject> match(String key);

    JSPromise<JSObject> put(String key, Response response);

    JSPromise<JSObject> delete(Request key);

    JSPromise<JSArray<Request>> keys();
}
