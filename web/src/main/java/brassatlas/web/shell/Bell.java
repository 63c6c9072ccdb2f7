package brassatlas.web.shell;

import brassatlas.app.Chime;
import org.teavm.jso.JSBody;

/** Makes a small bell's sound from an oscillator, so that there is nothing to download. */
final class Bell {
    private static final int MILLIS_APART = 90;

    private Bell() {}

    static void ring(Chime chime) {
        int count = chime.pitches().size();
        for (int i = 0; i < count; i++) {
            strike(chime.pitches().get(i), i * MILLIS_APART, count * 160);
        }
    }

    @JSBody(
            params = {"hertz", "delay", "millis"},
            script = """
            if (!window.AudioContext) return;
            var audio = window.bell || (window.bell = new AudioContext());
            var tone = audio.createOscillator(), volume = audio.createGain(), at = audio.currentTime + delay / 1000;
            audio.resume();
            tone.frequency.value = hertz;
            volume.gain.setValueAtTime(0, at);
            volume.gain.linearRampToValueAtTime(0.05, at + 0.004);
            volume.gain.exponentialRampToValueAtTime(0.0001, at + millis / 1000);
            tone.connect(volume).connect(audio.destination);
            tone.start(at);
            tone.stop(at + millis / 1000);""")
    private static native void strike(int hertz, int delay, int millis);
}
