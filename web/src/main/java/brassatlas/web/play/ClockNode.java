package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.element;

import brassatlas.app.play.PlayPresenter;
import brassatlas.text.PlayWords;
import brassatlas.text.RecordWords;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.Node;
import org.teavm.jso.JSBody;

/** The clock of a board. It writes its own text, so that a tick draws nothing else. */
final class ClockNode {
    private ClockNode() {}

    static Node of(PlayPresenter play) {
        return element("span", "clock")
                .role("timer")
                .named(translated(PlayWords.CLOCK))
                .key("clock")
                .afterDraw(clock -> play.showTimeBy(millis -> write(clock, RecordWords.time(millis))));
    }

    /** A browser's translator may have put an element of its own in place of the text. */
    @JSBody(
            params = {"clock", "time"},
            script = """
            var text = clock.firstChild;
            if (!(text instanceof Text)) clock.textContent = time;
            else if (text.data !== time) text.data = time;""")
    private static native void write(DomElement clock, String time);
}
