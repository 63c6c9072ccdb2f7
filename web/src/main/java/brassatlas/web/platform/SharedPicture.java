package brassatlas.web.platform;

import brassatlas.web.dom.Dom;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;

/** In the service worker: carries a picture from another app's Share to the page, in memory only. */
final class SharedPicture {
    /** A browser ends an idle service worker, so it is kept busy for this long. */
    private static final int PATIENCE_MILLIS = 60_000;

    private @Nullable JSObject held;

    /** Answers the form that the manifest describes, by leading to the scan screen. */
    JSPromise<JSObject> take(FileCache.Request form) {
        return pictureIn(form).then(picture -> {
            held = picture;
            return redirect("./#/scan/" + ServiceWorkerMain.SHARE);
        });
    }

    /** Ends once a page has had time to ask for the picture. */
    JSPromise<JSObject> expiry() {
        return new JSPromise<>((resolve, reject) -> Dom.later(
                () -> {
                    held = null;
                    resolve.accept(null);
                },
                PATIENCE_MILLIS));
    }

    /** Gives it up, or answers that there is none. */
    JSPromise<JSObject> give() {
        JSObject picture = held;
        held = null;
        return JSPromise.resolve(response(picture));
    }

    @JSBody(
            params = "form",
            script =
                    "return form.formData().then(function(fields) { return fields.get('picture'); }, function() { return null; });")
    private static native JSPromise<JSObject> pictureIn(FileCache.Request form);

    @JSBody(params = "address", script = "return Response.redirect(address, 303);")
    private static native JSObject redirect(String address);

    @JSBody(params = "picture", script = "return new Response(picture, {status: picture ? 200 : 204});")
    private static native JSObject response(@Nullable JSObject picture);
}
